"""The modules of Splendor, a folder each. A module names no other. `splendor/game.py` lists them."""
