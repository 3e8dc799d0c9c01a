import secrets
from hashlib import sha256

from django.conf import settings
from django.db import models

MOST_TOKENS = 20


def fingerprint(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


class Token(models.Model):
    """A personal key to the API. Only its hash is kept, and deleting it revokes it."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=60, help_text="What it is for, such as “my bot”.")
    fingerprint = models.CharField(max_length=64, unique=True, editable=False)
    made_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    def issue(self) -> str:
        """Save it, and return the secret, which cannot be had again."""
        secret = f"arcadia_{secrets.token_urlsafe(30)}"
        self.fingerprint = fingerprint(secret)
        self.save()
        return secret
