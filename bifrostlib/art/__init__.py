"""The drawings of cards, icons and emblems. They know nothing of a battle."""
