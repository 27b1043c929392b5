"""A game of a hand-in. An installed game is replayed; a student's own comes with a summary."""

import json
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import accumulate
from types import NoneType
from typing import Any, NamedTuple

from gamelab.classroom.file_format import Shape, TooLarge, shaped, wrong_field
from gamelab.classroom.names import printable, tidy
from gamelab.core.chance import MASK
from gamelab.core.errors import GameError, InvalidRecord
from gamelab.core.game import Game
from gamelab.core.installed import installed_game
from gamelab.core.options import plain
from gamelab.core.spelling import quoted
from gamelab.experiments.experiment import Ending
from gamelab.i18n import _
from gamelab.matches import json_format
from gamelab.matches.match import Match
from gamelab.matches.record import Record

Rules = Game[Any] | type[Game[Any]]
MAX_MOVES = 20_000
"""Of one game, with its variations."""
_OWN: Shape = {
    "source": (str,),
    "story": (str,),
    "turns": (int,),
    "reason": (str, NoneType),
    "scores": (list,),
    "wins": (list,),
}


class Summary(NamedTuple):
    """How a game went. Where nobody knows, there is `None`."""

    turns: int | None
    reason: str | None
    """`None` for an unfinished game too."""
    scores: tuple[float | None, ...]
    wins: tuple[float | None, ...]


class PlayedGame(NamedTuple):
    """One game that was handed in. It holds the record, since a class's matches would fill the memory."""

    id: str | None
    key: int
    """The same for two games with the same moves, whatever their names, comments and side lines."""
    reached: frozenset[int]
    """The key of every beginning of every line."""
    record: str
    title: str
    rules: Game[Any] | None
    """`None` for a game that was written in a cell, and so could not be replayed."""
    seed: int | None
    from_position: bool
    summary: Summary
    aids: str
    names: tuple[str, ...]
    bots: dict[int, str] | None
    comments: tuple[str, ...]
    source: str
    story: str
    time: datetime

    @property
    def finished(self) -> bool:
        """Whether it was played to its end."""
        return self.summary.reason is not None

    def is_version_of(self, other: "PlayedGame") -> bool:
        """Whether both are saves of one game: by their ids or, in format 1, by their moves."""
        if self.id and other.id:
            return self.id == other.id
        return self.key in other.reached or other.key in self.reached


def read_game(fields: dict[str, Any], given: Sequence[Rules]) -> PlayedGame:
    """The game in a hand-in's fields, replayed if its rules are known. A bad one raises `GameError`.

    `given` has the students' own games, or their classes, that the teacher allows to be run.
    """
    text = json.dumps(fields["record"])
    record = json_format.read(text)
    if sum(len(line.moves) or 1 for line in record.lines) > MAX_MOVES:
        raise TooLarge(_("A game has at most {count} moves.").format(count=MAX_MOVES))
    own = None if fields["own"] is None else shaped(fields["own"], _OWN)
    # A student's game may have the name of one of ours, or of a classmate's.
    kind = _given_for(record, given) or (None if own else installed_game(record.game))
    try:
        match = _replayed(text, kind) if kind else None
    except GameError:
        if not own:
            raise
        match = None
    if match:
        text, title, summary = match.to_json(), repr(match.game), _summary(match)
        record = json_format.read(text)  # spelt as we spell it
    else:
        title, summary = _call(record), _reported(own, len(record.names))
    if abs(record.seed or 0) > MASK:
        raise wrong_field("seed", record.seed)
    names = (*map(tidy, record.names), *[""] * len(summary.wins))[: len(summary.wins)]
    lines = list(_keys(record))
    return PlayedGame(
        id=fields["record"].get("id"),
        key=lines[0][-1],
        reached=frozenset(key for line in lines for key in line),
        record=text,
        title=printable(title),
        rules=match.game if match else None,
        seed=record.seed,
        from_position=record.start is not None,
        summary=summary,
        aids=tidy(", ".join(sorted(record.aids))),
        names=names,
        bots=_bots(fields["bots"], len(names)),
        comments=tuple(printable(text) for line in record.lines for text in line.comments.values()),
        source=printable(own["source"]) if own else "",
        story=printable(own["story"] if own else "; ".join(record.lines[0].moves)),
        time=fields["time"],
    )


def _given_for(record: Record, given: Sequence[Rules]) -> Rules | None:
    """A game with the record's very options, since a record only names a module. Or else a class."""
    found: Rules | None = None
    for each in given:
        kind = each if isinstance(each, type) else type(each)
        if kind.__name__.casefold() == record.game.casefold():
            if not isinstance(each, type) and plain(each.options) == record.options:
                return each
            found = kind
    return found


def _replayed(text: str, kind: Rules) -> Match:
    try:
        return Match.from_text(text, kind)
    except GameError:
        raise
    except Exception as error:  # options that the rules were never written for
        raise InvalidRecord(f"{type(error).__name__}: {quoted(error)}") from None


def _summary(match: Match) -> Summary:
    last = match.line[-1]
    turns, reason, scores, wins = Ending.of(last)
    if last.outcome:
        return Summary(turns, reason, scores, wins)
    return Summary(turns, None, scores, (None,) * len(wins))


def _reported(own: dict[str, Any] | None, players: int) -> Summary:
    """The student's computer replayed it, and we take its word."""
    unknown = (None,) * players
    if own is None:
        return Summary(None, None, unknown, unknown)
    if not 0 <= own["turns"] <= 10**9:
        raise wrong_field("turns", own["turns"])
    for name in ("scores", "wins"):
        if len(own[name]) not in (0, players):
            raise wrong_field(name, own[name])
    scores, wins = (tuple(map(_number, own[name])) or unknown for name in ("scores", "wins"))
    return Summary(own["turns"], own["reason"] and tidy(own["reason"]), scores, wins)


def _number(value: Any) -> float | None:
    """A student's game may score a bust as minus infinity. That is no reason to refuse it."""
    return float(value) if type(value) in (int, float) and abs(value) < 1e300 else None


def _call(record: Record) -> str:
    return f"{record.game}({', '.join(f'{name}={value!r}' for name, value in record.options.items())})"


def _keys(record: Record) -> Iterator[list[int]]:
    """For each line, a key for where it starts and for each move, which stands for all the moves so far."""
    lines: list[list[int]] = []
    for number, line in enumerate(record.lines):
        if not number:
            start = hash(json.dumps([record.game, record.options, record.start], sort_keys=True))
        elif 0 <= line.parent < number and 0 <= line.after < len(lines[line.parent]):
            start = lines[line.parent][line.after]
        else:
            raise wrong_field("variations", [])
        lines.append(list(accumulate(line.moves, lambda key, move: hash((key, move)), initial=start)))
        yield lines[-1]


def _bots(bots: dict[str, Any] | None, players: int) -> dict[int, str] | None:
    if bots is None:
        return None
    seats = {str(seat): seat for seat in range(players)}
    if not all(seat in seats and isinstance(bot, str) for seat, bot in bots.items()):
        raise InvalidRecord(_('The field "bots" should give a name for some seats of the game.'))
    return {seats[seat]: tidy(bot) for seat, bot in bots.items()}
