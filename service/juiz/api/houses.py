"""Which house a request is answered for."""

from fastapi import Request


def house_of(request: Request, named: str | None) -> str | None:
    """The one `named` in the body, else in the query, as for the language."""
    return named or (request.query_params.get("house") if request.scope["query_string"] else None)
