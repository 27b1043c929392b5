"""The `expert`: it counts cards, and weighs what a move brings it against what it gives the others."""

from collections.abc import Sequence
from dataclasses import dataclass

from bifrostlib.bots.appraisal import Appraisal
from bifrostlib.bots.forecast import Forecast
from bifrostlib.bots.styles import LAST_COPY, Style
from bifrostlib.language.tree import Action
from bifrostlib.rules.battle import Battle
from bifrostlib.rules.steps import PASS, seat_in
from gamelab import Move


@dataclass(frozen=True)
class Expert(Style):
    """Chooses its plays, its targets and the cards that it parts with. Otherwise it plays as `greedy`."""

    name: str = "expert"

    def rate(self, battle: Battle, moves: Sequence[Move]) -> list[float]:
        """How good each legal move looks. The battle must be a view's, since every card in it is counted."""
        # Warriors who each withhold a god that another needs would wait for ever, so it relents.
        if battle.turn > len(battle.game.deck.pile):
            return super().rate(battle, moves)
        name, seat, *arguments = battle.steps[0]
        match name:
            case "act":
                appraisal = Appraisal(battle, seat)
                return [Forecast(appraisal, None if move == PASS else move.args[0]).worth() for move in moves]
            case "aim":
                appraisal, action = Appraisal(battle, seat), battle.card.tree.parts[arguments[0]]
                assert isinstance(action, Action)
                return [appraisal.aimed(action, seat_in(move), appraisal.hand) for move in moves]
            case "send":
                return _parting(battle, seat, moves, to=battle.recipient(seat) or 0)
            case "pick":
                return _parting(battle, seat, moves, to=battle.others(seat)[0])
            case "give" | "replace" | "resend":
                return _parting(battle, seat, moves, to=battle.actor)
            case "offer":
                return _parting(battle, seat, moves, to=arguments[0], like_for_like=arguments[1] == "like")
        return super().rate(battle, moves)


def _parting(
    battle: Battle, seat: int, moves: Sequence[Move], to: int, like_for_like: bool = False
) -> list[float]:
    """Moves that give a card to another warrior. Dropping a trade beats losing a god."""
    appraisal = Appraisal(battle, seat)

    def rating(card: str) -> float:
        gets_a_god = like_for_like and card in appraisal.gods and appraisal.hand.count(card) > 1
        return gets_a_god * LAST_COPY / 2 - appraisal.cost(card, appraisal.hand, to)

    return [-LAST_COPY / 2 if move == PASS else rating(move.args[0]) for move in moves]
