"""Kumppani at one keyboard, with paper for writing and drawing."""
