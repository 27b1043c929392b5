"""Splendor itself: the base game, with its modules and its compiled core."""
