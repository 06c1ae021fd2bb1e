"""Turn the bytes of a user's file into text."""

WINDOWS_ENCODING = "cp1252"


def decode_text(data: bytes, legacy: str = WINDOWS_ENCODING) -> str | None:
    """UTF-8, UTF-16 with its BOM, or else the legacy encoding. None for what is no such text."""
    from charset_normalizer import from_bytes

    # A table of odd words is not prose, so no amount of "mess" rules an encoding out.
    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", legacy], threshold=100).best()
    return None if best is None or "\0" in str(best) else str(best)
