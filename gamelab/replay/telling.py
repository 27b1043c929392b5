"""A match in words and pictures, one decision at a time. A board shares some of the words."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from gamelab.core.presentation import Words
from gamelab.core.state import View
from gamelab.core.values import CHANCE, Outcome
from gamelab.i18n import _, all_of, name_of
from gamelab.matches.match import Match


class Frame(NamedTuple):
    picture: str
    turn: str
    status: str
    story: str
    """What happened since the frame before."""
    comment: str
    marks: list[str]


def frames(match: Match, seat: int | None) -> Iterator[Frame]:
    """One for each state of `match.states` in which chance is not to move, and for the last."""
    game, states, history, comments = match.game, match.states, match.history, match.comments
    views = [state.view(seat) for state in states]
    told: list[str] = []
    said: list[str] = []
    marks: list[str] = []
    for place, view in enumerate(views):
        if place:
            seen = views[place - 1], game.seen_as(states[place - 1].position, history[place - 1], seat), view
            told += filter(None, [Words.of(game).narrate(*seen)])
            marks += Words.of(game).marks(*seen)
        said += filter(None, [comments.get(place)])
        if view.to_move != CHANCE or place == len(history):
            story = Words.of(game).retell(told) if told else ""
            yield Frame(view.picture(), turn_label(view), _status(view), story, "\n".join(said), marks)
            told, said, marks = [], [], []


def _status(view: View[Any]) -> str:
    if view.outcome:
        return f"{result(view.outcome)} {Words.of(view.game).verdict(view)}".strip()
    if view.to_move == CHANCE:
        return _("Chance is to move.")
    return _("{who} is to move.").format(who=name_of(view.to_move or 0))


def result(outcome: Outcome) -> str:
    winners = [name_of(seat) for seat in outcome.winners]
    if not winners:
        return _("It is a draw.")
    return (_("{who} wins!") if len(winners) == 1 else _("{who} share the win.")).format(who=all_of(winners))


def turn_label(view: View[Any]) -> str:
    return _("The end") if view.outcome else _("Turn {number}").format(number=view.turn + 1)


def aids_taken(match: Match) -> str:
    """The mark of a game that was played with help; empty if it was not."""
    aids = [words for aid, words in (("hint", _("hints")), ("undo", _("undo"))) if aid in match.aids]
    return _("Played with {aids}").format(aids=all_of(aids)) if aids else ""
