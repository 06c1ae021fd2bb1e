"""From the bytes of a designer's file to records, whatever its format and layout."""
