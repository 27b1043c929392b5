"""My games: the saved games, as the start page and every board list them."""
