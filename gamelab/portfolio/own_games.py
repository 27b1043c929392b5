"""A game that was written in a cell, told so that a teacher can read it without running its code."""

from functools import lru_cache
from itertools import groupby
from typing import Any

from gamelab.core.game import Game
from gamelab.core.installed import installed_game
from gamelab.core.options import own_values
from gamelab.core.presentation import Words
from gamelab.i18n import naming
from gamelab.matches.match import Match
from gamelab.sources import code_of


def summary_of(match: Match) -> dict[str, Any] | None:
    """The field `own` of a hand-in's game, up to its first ending. `None` for a game that is installed."""
    game = match.game
    if installed_game(game.name) is type(game) and not own_values(game):
        return None
    counted = match.counted()
    last = counted.line[-1]
    try:
        story = _story(counted)
    except Exception:  # its author never thought of a spectator, and that must not lose the game
        story = "; ".join(str(node.move) for node in counted.nodes[1:])
    scores = (last.outcome and last.outcome.scores) or game.scores(last.position)
    return {
        "source": _source(*_classes(game)),
        "story": story,
        "turns": int(last.turn),
        "reason": str(last.outcome.reason) if last.outcome else None,
        "scores": [float(score) for score in scores] if len(scores) == game.players else [],
        "wins": list(last.outcome.shares(game.players)) if last.outcome else [],
    }


@lru_cache(maxsize=16)
def _source(*kinds: type) -> str:
    return code_of(*kinds)


def _classes(game: Game[Any]) -> list[type]:
    """The game's class, and the parts of each module that the student wrote."""
    fields = (field for value in own_values(game) for field in vars(value).values())
    parts = (each for field in fields for each in (field if isinstance(field, tuple) else [field]))
    return [type(game), *(part for part in parts if isinstance(part, type))]


def _story(match: Match) -> str:
    """A line for each turn, in the game's own words, as a spectator saw it."""
    game, told = match.game, []
    with naming(match.names):
        for before, node in zip(match.nodes, match.nodes[1:], strict=False):
            was, now = before.state, node.state
            words = Words.of(game).narrate(
                was.view(None), game.seen_as(was.position, node.move, None), now.view(None)
            )
            if words:
                told.append((was.turn, words))
        turns = groupby(told, key=lambda event: event[0])
        return "\n".join(
            f"{turn + 1}. {Words.of(game).retell([words for _turn, words in events])}"
            for turn, events in turns
        )
