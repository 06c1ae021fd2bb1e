"""Line drawings, as cards print them and players draw them."""

CANVAS = 1000
"""The side of the square on which they are drawn."""

Stroke = tuple[tuple[int, int], ...]
