"""An answer as a teacher would want to read it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from bifrostlib import Card
from gamelab import Game, GameError, Match
from gamelab.core.installed import installed_game
from gamelab.decks.changing import every_piece
from gamelab.lessons import Attempt
from gamelab.sources import code_of
from gems_and_runes.exercises.verdicts import Verdict

_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")


def as_text(answer: Any, verdict: Verdict) -> str:
    """Words as typed, a game's moves or a rule set's changes, and then any code that the student wrote."""
    if isinstance(answer, str):
        return answer
    played = getattr(answer, "attempt", None) or getattr(answer, "match", answer)
    if isinstance(played := played.to_match() if isinstance(played, Attempt) else played, Match):
        return f"{_moves(played)}\n\n{verdict!r}"  # moves alone say little without the board
    has_parts = isinstance(answer, tuple | list) and not all(isinstance(each, str) for each in answer)
    parts = [_game_of(part) for part in answer] if has_parts else [_game_of(answer)]
    code = code_of(*(part if callable(part) else type(part) for part in parts))
    if code and callable(answer):
        return code
    return "\n".join(
        [*map(briefly, parts), *(line for part in parts for line in _cards(part)), "", code]
    ).strip()


def briefly(answer: object) -> str:
    """As it was typed, as far as that can be told."""
    if isinstance(answer, str | int | float):
        return str(answer)
    if isinstance(answer, Card):  # its repr has only the letters of its effect
        return f"{answer.name} ×{answer.copies}: {answer.explain()}"
    return getattr(answer, "__name__", None) or _ADDRESS.sub("", repr(answer))


def _game_of(answer: Any) -> Any:
    """An editor stands for the game that it holds."""
    return answer.game if isinstance(getattr(answer, "game", None), Game) else answer


def _moves(match: Match) -> str:
    """The transcript's moves as running text, without its heading. A comment has a line to itself."""
    rows = [row.strip() for row in match.to_text().partition("\n\n")[2].splitlines()]
    text = " ".join(f"\n{row}\n" if row.startswith("#") else row for row in rows)
    return re.sub(r" ?\n\s*", "\n", text).strip()


def _cards(game: object) -> Iterator[str]:
    """A repr gives only the number of cards, so here are those that differ from the printed ones."""
    if isinstance(game, Game) and (kind := installed_game(game.name)) and isinstance(game, kind):
        options = {
            name: value for name, value in game.options.items() if name not in ("cards", "add", "remove")
        }
        with suppress(GameError):  # these rules may need their own cards
            printed, mine = list(every_piece(kind(**options))), list(every_piece(game))
            yield from (f"- {briefly(card)}" for card in printed if card not in mine)
            yield from (f"+ {briefly(card)}" for card in mine if card not in printed)
