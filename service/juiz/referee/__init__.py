"""The rules of the game, one module each, and the `Referee` that applies them."""
