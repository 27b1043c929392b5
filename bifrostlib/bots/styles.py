"""Rules of thumb for every decision. A style is a few numbers that bend them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Real
from random import Random
from typing import Any

from bifrostlib.bots.estimates import estimate_effect, estimate_part
from bifrostlib.language.tree import children, verbs
from bifrostlib.rules.bargain import wish_in
from bifrostlib.rules.battle import Battle
from bifrostlib.rules.position import HIDDEN
from bifrostlib.rules.steps import PASS, seat_in
from gamelab import InvalidOption, Move, View
from gamelab.bots.simple import best
from gamelab.i18n import NC_, _

NEVER = -100.0
LAST_COPY = 10.0
"""What a god is worth to a hand that has no other copy of it."""

_TYPE_TO_ASK = {"god": 0.5, "rune": 0.0}
_USES_RECEIVED = frozenset({"give back", "pass on"})
_NEEDS_SPARE = frozenset({"blind trade", "named trade", "like trade", "all pass"})


@dataclass(frozen=True)
class Style:
    """A bot that keeps different gods, plays its spare cards to keep invoking, defends and trades."""

    name: str = "greedy"
    spare_god: float = 0.5
    """What a second copy of a god is worth. Other cards are worth from 1 to about 3."""
    raiding: float = 0.0
    """How much more it likes a card for being able to pillage."""
    caution: float = 0.5
    """How much it would rather hold a defence than spend it as an action."""

    def __post_init__(self) -> None:
        for setting in ("spare_god", "raiding", "caution"):
            value = getattr(self, setting)
            if not (isinstance(value, Real) and math.isfinite(value)):
                message = _("The setting {name} must be a finite number, not {value!r}.")
                raise InvalidOption(message.format(name=setting, value=value))

    @property
    def __name__(self) -> str:
        return self.name

    def __call__(self, view: View[Any], rng: Random) -> Any:
        moves = view.moves()
        if len(moves) == 1:
            return moves[0]
        return best(moves, self.rate(Battle.of(view), moves), rng)

    def rate(self, battle: Battle, moves: Sequence[Move]) -> list[float]:
        """How good each legal move looks. It reads only what the mover knows, even if nothing is hidden."""
        # Under some house rules it goes round in circles, and only moves by lot end the battle.
        if len(moves) == 1 or battle.turn > 2 * len(battle.game.deck.pile):
            return [0] * len(moves)
        name, seat, *arguments = battle.steps[0]
        decision = _Decision(self, battle, seat)
        match name:
            case "act":
                return [0 if move == PASS else decision.play(move.args[0]) for move in moves]
            case "aim" | "deflect" | "forage":
                return [0 if move == PASS else decision.target(seat_in(move)) for move in moves]
            case "defend":
                return [decision.defence(move) for move in moves]
            case "ask":
                return [-1 if move == PASS else _TYPE_TO_ASK.get(move.args[0], -0.5) for move in moves]
            case "choose":
                return [
                    estimate_part(option).appeal for option in children(battle.card.tree.parts[arguments[0]])
                ]
            case "bargain":
                return [decision.partner(move, offers_left=arguments[1]) for move in moves]
            case "haggle":
                return [decision.term(move, arguments[0], wishes=arguments[1:]) for move in moves]
            case "reply":
                return [(move == "accept") == decision.likes_offer(wishes=arguments) for move in moves]
            case "offer" if arguments[1] == "like":
                return [decision.like_for_like(move) for move in moves]
        return [decision.parting(move) for move in moves]


class _Decision:
    """One decision, seen from one seat. A method that takes a move or a card rates it: higher is better."""

    def __init__(self, style: Style, battle: Battle, seat: int) -> None:
        self.style, self.battle, self.seat, self.deck = style, battle, seat, battle.game.deck
        self.hand = battle.hands[seat]
        self.gods = self.deck.gods.intersection(self.hand)

    def worth(self, card: str) -> float:
        """What a card of the hand is worth to keep."""
        if card in self.gods:
            return LAST_COPY if self.hand.count(card) == 1 else self.style.spare_god
        kind = self.deck[card]
        estimate = estimate_effect(kind.effect)
        raiding = self.style.raiding if "pillage" in estimate.verbs else 0
        return 1 + estimate.appeal + raiding + (self.style.caution if kind.tree.defences else 0)

    def parting(self, move: Move) -> float:
        """A move that gives up a card: the less it is worth, the better. Passing beats losing a god."""
        if move == PASS:
            return -LAST_COPY / 2
        return -self.worth(move.args[0])

    def like_for_like(self, move: Move) -> float:
        """An offer for a card of the same type, so that a spare god gets a god."""
        return self.parting(move) + (5 if move != PASS and move.args[0] in self.gods else 0)

    def defence(self, move: Move) -> float:
        """Defend, or better deflect, unless the hand has no god to lose."""
        if move == PASS:
            return 0.5
        return {"defend": 1, "deflect": 2}[move.verb] if self.gods else 0

    def play(self, card: str) -> float:
        """Above 0, the card is better played than held. Even a useless one makes room to invoke."""
        battle, kind = self.battle, self.deck[card]
        appeal, gain, verbs = estimate_effect(kind.effect)
        spare = len(self.hand) - len(self.gods) - 1
        if verbs & _USES_RECEIVED:
            if not battle.received or battle.is_received(self.seat, card):
                appeal = gain = 0
            elif self.worth(battle.received.card) == LAST_COPY:
                return NEVER
        if gain > 0 and "invoke" in verbs and not (battle.valhalla or battle.top):
            appeal = gain = 0
        if (verbs & _NEEDS_SPARE and spare < 1) or (spare + gain < 1 and ("send", self.seat) in battle.steps):
            return NEVER  # it would cost a god
        if "pillage" in verbs:
            appeal += self.style.raiding
        if "shuffle" in verbs:
            appeal += 2 if len(battle.valhalla) < len(battle.hands) else 0
        return max(0.1, 1 + appeal - (self.style.caution if kind.tree.defences else 0))

    def known_gods(self, other: int) -> list[str]:
        """The gods that the seat knows to be in another's hand."""
        known = self.battle.known
        return [
            card
            for who, holder, card in known
            if (who, holder) == (self.seat, other) and card in self.deck.gods
        ]

    def target(self, other: int) -> float:
        """Aim at whoever is likeliest to yield a missing god, and else at whoever seems to be ahead."""
        known, size = self.known_gods(other), len(self.battle.hands[other])
        if "look" in verbs(self.battle.card.tree.action):
            return 1 + size - len(known)
        missing = sum(card not in self.gods for card in known)
        return 1 + (missing - 0.2 * len(known)) / max(size, 1) + 0.01 * len(set(known))

    def spare_gods(self) -> list[str]:
        """The gods of which the hand has more than one."""
        return [god for god in self.gods if self.hand.count(god) > 1]

    def partner(self, move: Move, offers_left: int) -> float:
        """Bargain only with a spare god to offer, and try another warrior with each offer."""
        if move == PASS:
            return 0
        if not self.spare_gods() or self.style.spare_god > 1:
            return NEVER
        others = self.battle.others(self.seat)
        return self.target(seat_in(move)) + (seat_in(move) == others[offers_left % len(others)])

    def term(self, move: Move, partner: int, wishes: Sequence[str]) -> float:
        """Show one spare god, ask for one missing god, and put the offer."""
        if not self.battle.offered:
            return 1 if move.verb == "show" and move.args[0] in self.spare_gods() else -(move != PASS)
        if wishes:
            return move == "propose"
        if move.verb == "want" and wish_in(move) in self.deck.gods - self.gods:
            return 1 + (wish_in(move) in self.known_gods(partner))
        return -(move != PASS)

    def likes_offer(self, wishes: Sequence[str]) -> bool:
        """Accept what brings more different gods, or more cards for no god."""
        offered = [
            transfer.card if self.seat in transfer.witnesses else HIDDEN for transfer in self.battle.offered
        ]
        kept = list(self.hand)
        for wish in wishes:
            fitting = [card for card in kept if card in self.deck.fitting[wish]]
            kept.remove(min(fitting, key=lambda card: (card in self.gods, -kept.count(card))))
        gods_gained = len(self.deck.gods.intersection(kept + offered)) - len(self.gods)
        gives_a_god = any(kept.count(god) < self.hand.count(god) for god in self.gods)
        return gods_gained > 0 or (not gives_a_god and len(offered) > len(wishes))


STYLES = (
    Style(),
    Style(NC_("bot", "hoarder"), spare_god=6),
    Style(NC_("bot", "pillager"), raiding=3, caution=0),
)
"""The hoarder keeps every god, to deny it to the others. The pillager puts raids before all else."""
