"""All that the browser is told about a match. It is built from the viewer's view, and nothing else."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from gamelab import CHANCE, Match, Outcome, State, View, language
from gamelab.replay.telling import aids_taken, result, turn_label
from gamelab.words import _, name_of, naming
from widgets import race
from widgets.table import Table

FOLLOW_UP_PACE = 0.5
"""A bot that carries on with its own turn waits only this share of the usual pause."""


class Event(NamedTuple):
    turn: int
    words: str
    marks: tuple[str, ...]


def build_scene(table: Table, pace: float, earlier: Sequence[Match] = ()) -> dict[str, Any]:
    match, names = table.match, tuple(table.names())
    game, view, states = match.game, match.state.view(table.viewer()), match.states
    steps = zip(states, match.history, states[1:], strict=False)
    wording = language(), type(game)  # a cell that is run again makes a new class, which may tell it anew
    events = [_event(before, move, after, view.seat, names, wording) for before, move, after in steps]
    turns = [list(turn) for _number, turn in groupby(events, key=lambda event: event.turn)]
    stops = table.stops()
    with naming(names):
        told = ((turn[0].turn + 1, [event.words for event in turn if event.words]) for turn in turns)
        story = [(number, game.retell(sentences)) for number, sentences in told if sentences]
        moves = view.moves() if table.viewer_to_move() else ()
        return {
            "picture": game.picture(view),
            "viewer": view.seat,
            "status": _status(table, view, earlier),
            "over": view.outcome is not None,
            "moves": [
                {
                    "text": str(m),
                    "inPublic": str(game.seen_as(match.state.position, m, None)),
                    "label": game.label(view, m),
                    "parts": [*game.clicks(view, m)],
                }
                for m in moves
            ],
            "marks": [part for turn in turns[-1:] for event in turn for part in event.marks],
            "story": story,
            "handOver": _hand_over(view) if table.awaits_hand_over() else None,
            "keys": race.keys(table),
            "race": race.describe(table),
            "botDelay": _bot_delay(table, pace),
            "playing": table.playing if table.bots and not view.outcome else None,
            "strengths": table.strengths(),
            "canUndo": table.undo_place() is not None,
            "canRedo": table.redo_place() is not None,
            "stop": sum(place < len(match.history) for place in stops),
            "stops": len(stops),
            "turn": turn_label(view),
            "aids": aids_taken(match),
            "comment": match.comments.get(len(match.history), ""),
            "labels": _labels(),
            "language": language(),
        }


@lru_cache(maxsize=4096)
def _event(
    before: State, move: Any, after: State, seat: int | None, names: tuple[str, ...], _wording: object
) -> Event:
    game = before.game
    seen = before.view(seat), game.seen_as(before.position, move, seat), after.view(seat)
    with naming(names):
        return Event(before.turn, game.narrate(*seen), tuple(game.marks(*seen)))


def _status(table: Table, view: View[Any], earlier: Sequence[Match]) -> tuple[str, str]:
    """Whose turn it is, and what to do now."""
    if view.outcome:
        return result(view.outcome), view.game.verdict(view) + _tally(earlier, view.outcome)
    if race.racers(table):
        return _("A race is on."), _("Press your key as soon as you see the table.")
    if view.to_move is None or view.to_move == CHANCE:
        return _("Chance is to move."), _("The match leaves this move to the code that made it.")
    who = name_of(view.to_move)
    if table.viewer_to_move():
        return _("Your turn, {who}.").format(who=who), view.game.prompt(view)
    if view.to_move in table.bots:
        task = _("Thinking…") if table.playing else _("Press Play to let the bots move.")
    else:
        task = _("Pass the screen on.") if table.awaits_hand_over() else _("Waiting for their move.")
    return _("{who} is to move.").format(who=who), task


def _tally(earlier: Sequence[Match], latest: Outcome) -> str:
    """The wins of a series, as a sentence with its leading space."""
    outcomes = [*(outcome for match in earlier if (outcome := match.state.outcome)), latest]
    wins = Counter(seat for outcome in outcomes for seat in outcome.winners)
    each = ", ".join(f"{name_of(seat)} {count}" for seat, count in wins.most_common())
    return " " + _("Wins so far: {wins}.").format(wins=each) if earlier and wins else ""


def _hand_over(view: View[Any]) -> dict[str, str]:
    who = name_of(view.to_move or 0)
    return {
        "text": _("Only {who} may look at the screen now.").format(who=who),
        "button": _("I am {who}").format(who=who),
    }


def _bot_delay(table: Table, pace: float) -> float | None:
    state = table.match.state
    if not (table.playing and state.to_move in table.bots):
        return None
    carrying_on = any((s.turn, s.to_move) == (state.turn, state.to_move) for s in table.match.states[:-1])
    return 1000 * pace * (FOLLOW_UP_PACE if carrying_on else 1)


def _labels() -> dict[str, str]:
    return {
        "undo": _("Undo my turn"),
        "redo": _("Redo"),
        "play": _("Play"),
        "pause": _("Pause"),
        "strength": _("The bots' strength"),
        "history": _("History"),
        "story": _("Story"),
        "new": _("New game"),
        "download": _("Download"),
        "upload": _("Upload"),
        "hint": _("Hint"),
        "follow": _("Play this move. The figure is your chance of winning after it."),
        "review": _("Review"),
        "back": _("Back to the real game"),
        "page": _("Save as a page"),
        "resume": _("Resume your last game"),
        "race": _("Keys for the race:"),
        "ready": _("Everyone is ready"),
        "go": _("Race!"),
        "tooSoon": _("Too soon! That key is dead for a second."),
        "cancel": _("Cancel"),
        "open": _("You can choose this."),
        "noStory": _("Nothing has happened yet."),
        "keys": _("Click what is outlined, or use the arrow keys and Enter. Escape cancels."),
        "silent": _("Python is busy or has stopped. If this lasts, run the cell again and resume your game."),
        "tooLarge": _("That file is too large to be a record."),
    }
