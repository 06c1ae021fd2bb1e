"""Passa Palavras at one keyboard, which is handed from player to player."""
