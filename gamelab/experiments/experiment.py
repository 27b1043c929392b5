"""The plan of a run. It fixes every game by its number, so games can be played in any order, anywhere.

deal, rotation = divmod(number, players if rotate else 1)
seed of the deal = derive(seed, "deal", deal) >> 11
stream of a seat = SplitMix(derive(seed of the deal, "bot", rotation, seat))
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

from gamelab.bots import simple
from gamelab.core.chance import Dealer, SplitMix, derive
from gamelab.core.errors import GameError, IllegalMove
from gamelab.core.spelling import quoted
from gamelab.core.state import State
from gamelab.core.values import CHANCE
from gamelab.experiments.lineup import Entrant
from gamelab.words import _

CAP = "cap"
MOVES_PER_TURN = 200
"""Far more than any game averages. It caps a game in which a single turn never ends."""


class BotError(GameError):
    """A bot raised an exception, or answered with an illegal move."""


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

    @property
    def players(self) -> int:
        return len(self.entrants)

    @property
    def rotations(self) -> int:
        """How many games in a row share a deal."""
        return self.players if self.rotate else 1

    def deal_seed(self, number: int) -> int:
        """The seed of a game's `Match`. It has 53 bits, which every JSON reader keeps exactly."""
        return derive(self.seed, "deal", number // self.rotations) >> 11

    def seating(self, number: int) -> tuple[Entrant, ...]:
        """Who sits where. Each rotation moves every bot one seat on."""
        rotation = number % self.rotations
        return self.entrants[-rotation:] + self.entrants[:-rotation]

    def play(self, number: int, decisions: list[Any] | None = None) -> State:
        """Play a game to its end or its cap. The bots' moves are appended to `decisions`."""
        state, game, max_turns = self.start, self.start.game, self.max_turns
        seed, seating = self.deal_seed(number), self.seating(number)
        streams = [
            SplitMix(derive(seed, "bot", number % self.rotations, seat)) for seat in range(self.players)
        ]
        dealer, draws = Dealer(seed), dict[str, int]()
        for _move in range(max_turns * MOVES_PER_TURN):
            seat, turn = state.to_move, state.turn
            if seat == CHANCE:
                source = game.source(state.position)
                earlier = draws.get(source.name, 0)
                draws[source.name] = earlier + 1
                move = dealer.draw(state, source, earlier)
            elif seat is None or turn >= max_turns:
                break
            else:
                if seating[seat].bot is simple.random:  # the same choice, without making a view
                    move = streams[seat].choice(state.moves())
                else:
                    move = self._ask(seating[seat], state, streams[seat], number)
                turn += 1
                if decisions is not None:
                    decisions.append(move)
            state = State(game, game.play(state.position, move), turn)  # the move is known to be legal
        return state

    def _ask(self, entrant: Entrant, state: State, rng: SplitMix, number: int) -> Any:
        view = state.view(state.to_move)
        try:
            answer = entrant.bot(view, rng)
        except Exception as error:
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
        where = _("The position, which game.setup() reads:")
        return BotError(f"{who} {fault}\n{where}\n{state.to_text()}")
