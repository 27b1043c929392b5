"""The card language: the rulebook's icons, read into a tree that the rules carry out."""
