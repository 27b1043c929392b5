"""Base Splendor, on which the modules, Marvel and Pokémon build. Start with `rules.py`."""
