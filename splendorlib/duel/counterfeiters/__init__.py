"""The Counterfeiters, Duel's expansion. Start with `rules.py`."""
