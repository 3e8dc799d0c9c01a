"""The OpenAPI schema, and a page drawn from it. Neither changes while the server runs."""

from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from drf_spectacular.generators import SchemaGenerator


@cache
def openapi() -> dict[str, Any]:
    generated: dict[str, Any] = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return generated


@require_safe
def schema(request: HttpRequest) -> HttpResponseBase:
    return JsonResponse(openapi(), content_type="application/vnd.oai.openapi+json")


def names_in(node: Any) -> list[str]:
    """The schemas that a part of the document refers to."""
    if isinstance(node, dict):
        return [node["$ref"].rpartition("/")[2]] if "$ref" in node else names_in(list(node.values()))
    return list(dict.fromkeys(name for part in node for name in names_in(part))) if isinstance(node, list) else []


def type_of(field: dict[str, Any]) -> str:
    if "enum" in field:
        return ", ".join(map(str, field["enum"]))
    kinds = field.get("type") or [each["type"] for each in field.get("anyOf", []) if "type" in each]
    return kinds if isinstance(kinds, str) else " or ".join(kinds)


@require_safe
def reference(request: HttpRequest) -> HttpResponseBase:
    operations = [
        (method.upper(), path, each.get("description"), names_in(each.get("requestBody")), names_in(each["responses"]))
        for path, methods in openapi()["paths"].items()
        for method, each in methods.items()
    ]
    shapes = [
        (
            name,
            shape.get("description") or ("" if "properties" in shape else type_of(shape)),
            [(key, type_of(f), names_in(f), f.get("description")) for key, f in shape.get("properties", {}).items()],
        )
        for name, shape in sorted(openapi()["components"]["schemas"].items())
    ]
    return render(request, "turns/api/reference.html", {"operations": operations, "shapes": shapes})
