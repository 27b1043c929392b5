"""Bots that may not make certain moves. What such a bot loses shows what those moves are worth."""

import copy
import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any

from gamelab import bots
from gamelab.bots import Bot, simple
from gamelab.bots.playouts import Playouts
from gamelab.bots.search import Search
from gamelab.core.chance import SplitMix
from gamelab.core.errors import IllegalMove, InvalidOption
from gamelab.core.game import Game
from gamelab.core.presentation import Words
from gamelab.core.spelling import quoted, suggestion
from gamelab.core.state import State, View
from gamelab.core.tabletop import Tabletop
from gamelab.i18n import _, one_of

Rule = Callable[[View[Any], Any], object]
TRIAL_MOVES = 3000


def restrict(bot: str | Bot, never: str | Iterable[str] | Rule) -> "Restricted":
    """Return a bot that plays as `bot`, but avoids some moves unless it has no others.

    `never` is how those moves begin, as in "reserve" or ["buy A07", "buy A08"], or a function `(view,
    move)` that is true for them.
    """
    listed = [never] if isinstance(never, str) else list(never) if isinstance(never, Iterable) else []
    if not (callable(never) or (listed and all(isinstance(text, str) and text.strip() for text in listed))):
        message = _('never must be a move, like "reserve", a list of moves or a function, not {value}.')
        raise InvalidOption(message.format(value=quoted(repr(never))))
    return Restricted(bot, never if callable(never) else tuple(listed))


@dataclass(frozen=True)
class Restricted:
    bot: str | Bot
    never: tuple[str, ...] | Rule

    @property
    def __name__(self) -> str:
        what = bots.label(self.never) if callable(self.never) else ", ".join(self.never)
        return f"{bots.label(self.bot)} (never {what})"

    def __call__(self, view: View[Any], rng: Random) -> Any:
        allowed = tuple(move for move in view.moves() if not self.forbids(view, move))
        bot = bots.get(self.bot, view.game)
        narrowed = copy.copy(view)
        narrowed._moves = allowed or view.moves()
        if isinstance(bot, Search | Playouts):
            narrowed._game = self._imagined(view.game, view.seat)
            return bot(narrowed, rng)
        if len(allowed) in (0, len(view.moves())):
            return bot(view, rng)
        answer = bot(narrowed, rng)
        if answer in allowed:
            return answer
        try:  # it did not choose from view.moves()
            answer = view.sample(rng).legal(answer)
        except IllegalMove:
            return answer  # for the caller to report
        return answer if answer in allowed else simple.greedy(narrowed, rng)

    def _imagined(self, game: Game[Any], seat: int | None) -> Game[Any]:
        """The game in which a search plans: there too, its seat avoids the moves."""

        def moves(position: Any) -> Iterable[Any]:
            if game.to_move(position) != seat:
                return game.moves(position)
            view = State(game, position).view(seat)
            return [move for move in view.moves() if not self.forbids(view, move)] or view.moves()

        twin = copy.copy(game)
        vars(twin).update(vars(game), moves=moves)
        return twin

    def forbids(self, view: View[Any], move: Any) -> bool:
        if callable(self.never):
            return bool(self.never(view, move))
        return any(_begins(view.game, str(move), start) for start in self.never)

    def check(self, start: State) -> None:
        """Warn of a verb that random play never meets, since a misspelt one would quietly forbid nothing."""
        bots.get(self.bot, start)
        game, rng, state, met = start.game, SplitMix(0), start, set[str]()
        unmet = (
            set()
            if callable(self.never)
            else {word for text in self.never for word in Words.of(game).spell(text)[:1]}
        )
        for _move in range(0 if start.outcome else TRIAL_MOVES):
            if unmet <= met:
                return
            met.update(word for move in state.moves() for word in _words(game, str(move))[:1])
            state = state.play(rng.choice(state.moves()))
            state = start if state.outcome else state
        if missing := sorted(unmet - met):
            message = _("No move that begins with {verbs} came up in a trial, so it may forbid nothing.")
            hint = suggestion(missing[0], sorted(met))
            logging.getLogger("gamelab").warning(
                "%s%s", message.format(verbs=one_of(map(quoted, missing))), hint
            )


@lru_cache(maxsize=50_000)
def _words(game: Game[Any], text: str) -> tuple[str, ...]:
    return Words.of(game).spell(Tabletop.of(game).with_ids(text, ()))


@lru_cache(maxsize=50_000)
def _begins(game: Game[Any], move: str, start: str) -> bool:
    words, wanted = _words(game, move), _words(game, start)
    if words and words[0] in Words.of(game).unordered_verbs:  # "take red" is any take that has a red
        return words[:1] == wanted[:1] and all(words.count(word) >= wanted.count(word) for word in wanted)
    return words[: len(wanted)] == wanted
