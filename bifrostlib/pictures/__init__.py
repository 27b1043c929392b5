"""The picture of a battle, as one seat sees it. Start with `artist`."""
