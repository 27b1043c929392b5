"""Playing a run: what is ordered next, what a worker does, and what it notes about a game."""
