"""Cards: one kind of card, the printed ones as rows of data, and the deck of a battle."""
