"""A class with no server and no accounts: a seed for each student, hand-ins, and a league of bots."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from gamelab.classroom.names import seed_for
from gamelab.classroom.portfolio import hand_in, keep, keep_bot, note_answer

if TYPE_CHECKING:
    from gamelab.classroom.collecting import collect
    from gamelab.classroom.leagues import League, league
    from gamelab.classroom.stand_ins import rehearsal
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
_HOMES = {
    "ClassWork": "work",
    "League": "leagues",
    "collect": "collecting",
    "league": "leagues",
    "rehearsal": "stand_ins",
}


def __getattr__(name: str) -> Any:
    if name in _HOMES:
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
