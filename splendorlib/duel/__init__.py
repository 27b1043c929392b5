"""Splendor Duel. Start with `rules.py`; `game.py` puts the parts together."""
