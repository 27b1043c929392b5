"""Splendor Marvel. Start with `rules.py`."""
