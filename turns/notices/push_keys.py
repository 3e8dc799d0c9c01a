"""The pair of keys by which push services know this site (RFC 8292). It follows from `SECRET_KEY`."""

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode


def secret_number() -> int:
    digest = salted_hmac("turns.notices.push_keys", "", algorithm="sha256").digest()
    return int.from_bytes(digest) >> 1  # Halved, it is below the curve's order.


def private_key() -> str:
    return urlsafe_base64_encode(secret_number().to_bytes(32))


def public_key() -> str:
    point = ec.derive_private_key(secret_number(), ec.SECP256R1()).public_key()
    return urlsafe_base64_encode(point.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))
