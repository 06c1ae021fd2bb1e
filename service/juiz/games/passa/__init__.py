"""The three modes of Passa Palavras."""
