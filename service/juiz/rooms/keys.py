"""The code that finds a room, and the token that proves a seat."""

import secrets
from hashlib import sha256

# No vowels, so that a code spells no word and has no I or O to misread.
_ALPHABET = "BCDFGHJKLMNPQRSTVWXZ"
_LENGTH = 5


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))


def read_code(typed: str) -> str | None:
    code = "".join(typed.upper().replace("-", " ").split())
    return code if len(code) == _LENGTH and set(code) <= set(_ALPHABET) else None


def new_token() -> str:
    return secrets.token_urlsafe(32)


def key_of(token: str) -> str:
    """What is stored in a token's place. The token is random, so a fast hash is enough."""
    return sha256(token.encode()).hexdigest()
