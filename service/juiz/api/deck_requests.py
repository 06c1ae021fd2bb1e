"""A request that carries decks: their files in a form, or one file as the whole body."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from fastapi import Request
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException

from juiz.api.openapi import BINARY
from juiz.cards.draft import Draft, read_draft
from juiz.cards.errors import shorten
from juiz.referee.requests import InvalidRequestError

_MOST_FILES = 12
_MOST_FIELDS = 20
_EXAMPLE = {"animal": ["Gato", "Rato", "Girafa", "Baleia", "Coruja", "Jacaré", "Sapo", "Abelha"]}


@dataclass
class DeckRequest:
    settings: dict[str, Any]
    """The query's fields, which a form may override."""
    uploads: dict[str, list[tuple[bytes, str]]]
    """The content and name of each file, by field."""

    async def read(self, request: Request) -> None:
        if not request.headers.get("content-type", "").lower().startswith("multipart/form-data"):
            self.uploads["file"].append((await request.body(), "deck"))
            return
        try:
            async with request.form(max_files=_MOST_FILES, max_fields=_MOST_FIELDS) as form:
                for name, value in form.multi_items():
                    await self._take(name, value)
        except HTTPException as error:
            if error.status_code != 400:
                raise
            raise InvalidRequestError("body", "bad_form", limit=_MOST_FILES) from error
        if not self.uploads["file"]:
            raise InvalidRequestError("file", "missing")

    def drafts(self, field: str) -> list[Draft]:
        return [read_draft(*upload, self.settings["encoding"]) for upload in self.uploads[field]]

    def choice(self, field: str, choices: Sequence[str]) -> str | None:
        chosen = (self.settings[field] or "").strip().lower()
        if chosen and chosen not in choices:
            raise InvalidRequestError(field, "unknown_choice", choices=", ".join(choices))
        return chosen or None

    async def _take(self, name: str, value: UploadFile | str) -> None:
        if isinstance(value, UploadFile) and name in self.uploads:
            # A browser sends a file input that was left empty.
            if (data := await value.read()) or value.filename:
                self.uploads[name].append((data, shorten(value.filename or "deck")))
        elif name == "file":
            raise InvalidRequestError("file", "wrong_type")
        elif name in self.settings and isinstance(value, str):
            self.settings[name] = value
        else:
            raise InvalidRequestError("body", "unknown_field")


def file_body(*fields: str) -> dict[str, Any]:
    """For OpenAPI. If the body may be a form, `fields` are those of its files."""
    content: dict[str, Any] = {
        "application/json": {
            "schema": {"type": "object", "additionalProperties": True},
            "example": _EXAMPLE,
        },
        "application/octet-stream": {"schema": BINARY},
    }
    if fields:
        files = {name: {"type": "array", "items": BINARY} for name in fields}
        form = {"type": "object", "required": ["file"], "properties": files}
        content["multipart/form-data"] = {"schema": form}
    return {"requestBody": {"required": True, "content": content}}
