"""How a battle meets people: its art, its picture, its clicks and its words."""
