"""A class with no server and no accounts: a seed for each student, hand-ins, and a league of bots."""

from gamelab.classroom.portfolio import keep, note_answer

__all__ = ["keep", "note_answer"]
