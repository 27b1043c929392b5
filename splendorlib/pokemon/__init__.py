"""Splendor Pokémon. Start with `rules.py`."""
