"""Base Splendor once more, in numba, for bulk simulation and search. `docs/compiled-core.md` is the map.

This file imports nothing, so that `limits` can be read without loading numba.
"""
