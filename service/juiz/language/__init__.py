"""What Portuguese text says: words, lemmas, families, names and meanings. No game rule."""
