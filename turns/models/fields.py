from typing import Any

from django.db import models
from isal import isal_zlib


def packed(text: str) -> bytes:
    # At the lowest level, packing costs less time than it saves in writing.
    return isal_zlib.compress(text.encode(), level=0) if text else b""


class PackedTextField(models.TextField):
    """Text in Python, forms and dumps; zlib in the database, where a query can ask only whether it is empty."""

    def db_type(self, connection: Any) -> str | None:
        return models.BinaryField().db_type(connection)

    def get_db_prep_value(self, value: Any, connection: Any, prepared: bool = False) -> Any:
        value = super().get_db_prep_value(value, connection, prepared)
        return packed(value) if isinstance(value, str) else value

    def from_db_value(self, value: bytes | None, *_: Any) -> str | None:
        return None if value is None else isal_zlib.decompress(value).decode() if value else ""
