"""How the bots judge cards, moves and positions. They read a card's tree, so invented cards need no help."""
