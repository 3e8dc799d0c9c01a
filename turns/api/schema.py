"""Joins the game's own structs to the OpenAPI schema, so that each is defined once."""

from typing import Any

import msgspec
from django.core.exceptions import ImproperlyConfigured
from drf_spectacular.authentication import TokenScheme
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from arcadia.engine.calendar import Date
from arcadia.engine.events import Entry
from turns.models.edition import Edition
from turns.rules import sheets


class BearerScheme(TokenScheme):  # type: ignore[no-untyped-call]
    target_class = "turns.api.base.BearerToken"
    name = "token"


@extend_schema_field({"type": "string", "pattern": "^[0-9]{4}-(0[1-9]|1[0-2])$", "examples": ["1625-09"]})
class MonthField(serializers.Field):
    def to_representation(self, value: int) -> str:
        return Date(value).iso

    def to_internal_value(self, data: Any) -> Date:
        try:
            return Date.parse(str(data))
        except ValueError as error:
            raise serializers.ValidationError(str(error)) from None


class StructField(serializers.Field):
    def to_representation(self, value: Any) -> Any:
        return msgspec.to_builtins(value, enc_hook=int)

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        if not isinstance(data, dict):
            raise serializers.ValidationError("This should be an object.")
        return data


def struct_field(name: str, **options: Any) -> StructField:
    field: StructField = extend_schema_field({"$ref": f"#/components/schemas/{name}"})(type(name, (StructField,), {}))(
        **options
    )
    return field


def add_structs(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """A postprocessing hook of drf-spectacular."""
    structs = [sheets.whole_sheet(), Edition, Entry]
    components = msgspec.json.schema_components(structs, ref_template="#/components/schemas/{name}")[1]
    if shared := components.keys() & result["components"]["schemas"].keys():
        raise ImproperlyConfigured(f"A struct and a serializer share a name in the schema: {', '.join(shared)}.")
    # JSON Schema's patterns are JavaScript's, which spell the two ends of a string differently.
    text = msgspec.json.encode(components).replace(rb"\\A", b"^").replace(rb"\\Z", b"$")
    result["components"]["schemas"] |= msgspec.json.decode(text)
    return result
