"""The course as a whole: its command, its exercises and its launcher. It may import every game."""
