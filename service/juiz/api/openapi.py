"""Finish FastAPI's schema, so that the clients generated from it work and read well."""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from fastapi import FastAPI

Schema = dict[str, Any]

BINARY = {"type": "string", "format": "binary"}
_GENERIC_NAME = re.compile(r'(?<=["/])(?:(Batch|Results)_(\w+?)_|(RoomView)_\w+)(?=")')
_LANGUAGE = {
    "name": "language",
    "in": "query",
    "description": "Default: the one that `Accept-Language` prefers, else the server's.",
    "schema": {"$ref": "#/components/schemas/Language"},
}


def file_reply(*media_types: str) -> dict[int | str, Schema]:
    """Generators know few media types, and drop a reply that names none of those."""
    names = ("application/octet-stream", *media_types)
    return {200: {"description": "The file.", "content": {n: {"schema": BINARY} for n in names}}}


def finish_schema(app: FastAPI) -> None:
    generate = app.openapi

    @cache
    def finished() -> Schema:
        schema: Schema = json.loads(_GENERIC_NAME.sub(r"\1\2\3", json.dumps(generate())))
        for operation in _operations(schema):
            if "operations" not in operation["tags"]:
                others = [p for p in operation.get("parameters", ()) if p["name"] != "language"]
                operation["parameters"] = [*others, _LANGUAGE]
        components = schema["components"]["schemas"]
        for part in (schema["paths"], *components.values()):
            _refer_by_name(part, components)
        for component in components.values():
            _settle_defaults(component)
        return schema

    app.openapi = finished  # type: ignore[method-assign]


def _operations(schema: Schema) -> Iterator[Schema]:
    return (operation for path in schema["paths"].values() for operation in path.values())


def _refer_by_name(part: Any, components: Schema) -> None:
    """Pydantic repeats some enums and models in place, and each copy would become a type."""
    for key, inner in list(part.items() if isinstance(part, dict) else enumerate(part)):
        if not isinstance(inner, dict | list):
            continue
        _refer_by_name(inner, components)
        if isinstance(inner, dict) and _is_named_type(inner):
            named = components.setdefault(inner["title"], inner)
            if named.get("enum") == inner.get("enum"):
                part[key] = {"$ref": f"#/components/schemas/{inner['title']}"}


def _is_named_type(part: Schema) -> bool:
    is_enum = part.get("type") == "string" and "enum" in part
    return (is_enum or "properties" in part) and part.get("title", "").isidentifier()


def _settle_defaults(component: Schema) -> None:
    """Given a default, one generator always sends it, and another makes its field required."""
    fields = component.get("properties", {})
    is_request = component.get("additionalProperties") is False
    if fields and not is_request:
        component["required"] = list(fields)
    for field in fields.values():
        if (default := field.pop("default", None)) not in (None, "", []) and is_request:
            said = f"{field.get('description', '')} Default: `{json.dumps(default)}`."
            field["description"] = said.lstrip()
