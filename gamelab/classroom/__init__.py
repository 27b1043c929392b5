"""A class with no server and no accounts: a seed for each student, hand-ins, and a league of bots."""

from typing import TYPE_CHECKING

from gamelab.classroom.handing_in import hand_in, keep, keep_bot, note_answer
from gamelab.classroom.names import seed_for
from gamelab.core.lazy import on_first_use

if TYPE_CHECKING:
    from gamelab.classroom.collecting import collect
    from gamelab.classroom.leagues import League, league
    from gamelab.classroom.sample_class import rehearsal
    from gamelab.classroom.work import ClassWork

__all__ = [
    "ClassWork",
    "League",
    "collect",
    "hand_in",
    "keep",
    "keep_bot",
    "league",
    "note_answer",
    "rehearsal",
    "seed_for",
]

# The teacher's side is loaded on first use, so that a student's board need not wait for Polars.
__getattr__ = on_first_use(
    __name__,
    ClassWork="work",
    League="leagues",
    collect="collecting",
    league="leagues",
    rehearsal="sample_class",
)
