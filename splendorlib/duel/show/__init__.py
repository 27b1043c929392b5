"""How Duel meets people: its pictures, its clicks and its words."""
