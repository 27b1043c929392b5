"""Our own artwork, all of it simple geometry: gems, tokens, cards and tiles."""
