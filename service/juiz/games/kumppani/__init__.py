"""Kumppani, the game of pairs. `moves` and `views` describe it for whoever writes a door."""
