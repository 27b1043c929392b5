"""What every game of the family is made of: colours, cards and payments."""
