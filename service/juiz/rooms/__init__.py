"""Rooms: who sits where, and the stored log of what they did."""
