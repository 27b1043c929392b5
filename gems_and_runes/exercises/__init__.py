"""The course's exercises, which check themselves by playing and measuring.

Exercise "6.1" is the function `exercise_1` in `notebook_06.py`. See docs/exercises.md.
"""

from gamelab.i18n import add_catalogues
from gems_and_runes.exercises.checking import check
from gems_and_runes.exercises.verdicts import Verdict

__all__ = ["Verdict", "check"]

add_catalogues(__file__)
