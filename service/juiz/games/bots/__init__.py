"""Players for empty seats of Passa Palavras. They know the lexicon, and their own view."""
