"""The twin of Splendor, its modules, Marvel and Pokémon."""
