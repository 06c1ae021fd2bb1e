"""What the referee finds in a deck. `runner.py` runs every check, and gives a `Report`."""
