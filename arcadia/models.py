from django.db import models


class Heartbeat(models.Model):
    """One row, saying when the scheduler last reached a worker."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Heartbeat at {self.at}"


class Receipt(models.Model):
    """For a form or a call that has been sent, so that sending it again does nothing. See `arcadia.writes`."""

    key = models.CharField(max_length=64, primary_key=True)
    at = models.DateTimeField(auto_now_add=True, db_index=True)
    #: Encrypted, and empty until there is one.
    answer = models.BinaryField(default=b"")

    def __str__(self) -> str:
        return f"Receipt of {self.at}"
