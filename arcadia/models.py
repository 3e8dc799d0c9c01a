from django.db import models


class Heartbeat(models.Model):
    """One row, saying when the scheduler last reached a worker."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Heartbeat at {self.at}"
