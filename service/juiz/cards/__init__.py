"""Decks of cards: their files, their checks and their printing."""
