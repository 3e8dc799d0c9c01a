"""The pair of keys by which push services know this site (RFC 8292). It follows from `SECRET_KEY`."""

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode


def private_key() -> ec.EllipticCurvePrivateKey:
    digest = salted_hmac("turns.notices.push_keys", "", algorithm="sha256").digest()
    return ec.derive_private_key(int.from_bytes(digest) >> 1, ec.SECP256R1())  # Halved, it is below the curve's order.


def public_key() -> str:
    return urlsafe_base64_encode(private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))
