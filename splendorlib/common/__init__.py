"""What the base game, its variants and Duel share. No rule of just one of them is here."""
