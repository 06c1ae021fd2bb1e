"""The HTTP door: it parses, calls the referee and renders. No rule lives here."""
