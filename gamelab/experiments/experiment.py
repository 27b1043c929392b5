"""The plan of a run. It fixes every game by its number, so games can be played in any order, anywhere.

deal, rotation = divmod(number, players if rotate else 1)
seed of the deal = derive(seed, "deal", deal) >> 11
stream of a seat = SplitMix(derive(seed of the deal, "bot", rotation, seat))
"""

import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from gamelab.bots import simple
from gamelab.core.chance import Dealer, SplitMix, derive
from gamelab.core.errors import GameError, IllegalMove
from gamelab.core.spelling import quoted
from gamelab.core.state import State
from gamelab.core.values import CHANCE
from gamelab.experiments.choices import Choices, places
from gamelab.experiments.lineup import Entrant, is_built_in
from gamelab.i18n import _
from gamelab.matches.match import Match

CAP, FORFEIT = "cap", "forfeit"
MAX_TURNS = 500
MOVES_PER_TURN = 200
"""Far more than any game averages. It caps a game in which a single turn never ends."""


class BotError(GameError):
    """A bot raised an exception, or answered with an illegal move."""

    bot: str
    game: int
    seat: int
    turn: int
    position: str


class Ending(NamedTuple):
    """What the tables keep of a game."""

    turns: int
    reason: str
    scores: tuple[float | None, ...]
    wins: tuple[float, ...]

    @classmethod
    def of(cls, state: State) -> "Ending":
        game, outcome = state.game, state.outcome
        if outcome:
            reason, scores, wins = str(outcome.reason), outcome.scores, outcome.shares(game.players)
        else:
            reason, scores, wins = CAP, game.scores(state.position), (0.0,) * game.players
        if len(scores) not in (0, game.players):
            message = _("{game} must give a score for each seat, not {scores}.")
            raise GameError(message.format(game=game.name, scores=scores))
        return cls(state.turn, reason, tuple(map(float, scores)) or (None,) * game.players, wins)


@dataclass(frozen=True)
class Experiment:
    start: State
    entrants: tuple[Entrant, ...]
    seed: int
    rotate: bool
    max_turns: int
    tables: tuple[str, ...] = ()
    measures: tuple[tuple[str, Callable[[Match], Any]], ...] = ()
    forfeit: bool = False
    """A bot's fault loses it the game, instead of stopping the run."""

    @property
    def watched(self) -> bool:
        """Whether more is wanted of a game than how it ended."""
        return bool(self.tables or self.measures)

    @property
    def players(self) -> int:
        return len(self.entrants)

    @property
    def rotations(self) -> int:
        """How many games in a row share a deal."""
        return self.players if self.rotate else 1

    def whole_deals(self, games: int) -> int:
        """That many games, and the rest of the last deal: a part of one would favour the first seating."""
        return games + -games % self.rotations

    def deal_seed(self, number: int) -> int:
        """The seed of a game's `Match`. It has 53 bits, which every JSON reader keeps exactly."""
        return derive(self.seed, "deal", number // self.rotations) >> 11

    def seating(self, number: int) -> tuple[Entrant, ...]:
        """Who sits where. Each rotation moves every bot one seat on."""
        rotation = number % self.rotations
        return self.entrants[-rotation:] + self.entrants[:-rotation]

    def play(self, number: int, choices: Choices | None = None) -> State:
        """Play a game to its end or its cap. The bots' moves are added to `choices`."""
        seed, seating, max_turns = self.deal_seed(number), self.seating(number), self.max_turns
        streams = [
            SplitMix(derive(seed, "bot", number % self.rotations, seat)) for seat in range(self.players)
        ]

        def choose(state: State) -> Any:
            seat, moves = state.to_move or 0, state.moves()
            if seating[seat].bot is simple.random:  # the same choice, without making a view
                place = streams[seat].choice(range(len(moves)))
            else:
                place = moves.index(self._ask(seating[seat], state, streams[seat], number))
            if choices is not None:
                choices.add(moves, place)
            return moves[place]

        most_moves = min(max_turns * MOVES_PER_TURN + 1, sys.maxsize)
        for state in islice(Dealer(seed).play(self.start, choose), most_moves):
            if state.turn >= max_turns and state.to_move != CHANCE:
                break
        return state

    def finish(self, number: int, choices: Choices | None = None) -> tuple[Ending, str | None]:
        """How a game ends, and the fault if it was forfeited. The other bots share that win."""
        try:
            return Ending.of(self.play(number, choices)), None
        except BotError as error:
            others = [entrant.name != error.bot for entrant in self.seating(number)]
            if not (self.forfeit and any(others)):
                raise
            wins = tuple(other / sum(others) for other in others)
            return Ending(error.turn, FORFEIT, (None,) * self.players, wins), str(error)

    def match(self, number: int, data: Iterable[int]) -> Match:
        """The game that the data of a `Choices` describes."""
        seated = [entrant.name for entrant in self.seating(number)]
        names = [
            f"{name} ({seat + 1})" if seated.count(name) > 1 else name for seat, name in enumerate(seated)
        ]
        match = Match(self.start, self.deal_seed(number), names=names)
        for place in places(data):
            match.play(match.state.moves()[place])
        return match

    def _ask(self, entrant: Entrant, state: State, rng: SplitMix, number: int) -> Any:
        view = state.view(state.to_move)
        try:
            answer = entrant.bot(view, rng)
        except (Exception, SystemExit) as error:
            fault = _("It raised {error}").format(error=f"{type(error).__name__}: {error}")
            raise self._blame(entrant, state, number, fault) from error
        try:
            return state.legal(answer)
        except IllegalMove as error:
            fault = _("It answered {move}.").format(move=quoted(answer)) + f" {error}"
            if answer is None:
                fault = _("It answered None. Is a return missing?")
            raise self._blame(entrant, state, number, fault) from None

    def _blame(self, entrant: Entrant, state: State, number: int, fault: str) -> BotError:
        who = _("The bot {name} failed in game {number} (seat {seat}, seed {seed}).").format(
            name=quoted(entrant.name), number=number, seat=state.to_move, seed=self.seed
        )
        again = _("To see it again: {code}").format(code=self._replay_code(number))
        where = _("The position, which game.setup() reads:")
        error = BotError(f"{who} {fault}\n{again}\n{where}\n{state.to_text()}")
        vars(error).update(
            bot=entrant.name, game=number, seat=state.to_move, turn=state.turn, position=state.to_text()
        )
        return error

    def _replay_code(self, number: int) -> str:
        """One line of Python. What has no spelling, such as a lambda, is left as `game` or `bots`."""
        game, spelt = self.start.game, [self._spelling(entrant) for entrant in self.entrants]
        arguments = [
            repr(game) if self.start == game.start() and "<" not in repr(game) else "game",
            f"[{', '.join(spelt)}]" if all(spelt) else "bots",
            f"{number}, seed={self.seed}",
            *(["rotate=True"] if self.rotate else []),
            *([f"max_turns={self.max_turns}"] if self.max_turns != MAX_TURNS else []),
        ]
        return f"from gamelab.experiments import replay; replay({', '.join(arguments)})"

    def _spelling(self, entrant: Entrant) -> str:
        if is_built_in(entrant, self.start):
            return repr(entrant.name)
        name = getattr(entrant.bot, "__qualname__", "")
        return name if name.isidentifier() else ""
