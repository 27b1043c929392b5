"""Pillage, and the defences against it. The thief is always the warrior whose turn it is."""

from collections.abc import Sequence

from bifrostlib.language.tree import Action, Defence
from bifrostlib.rules.battle import Battle
from bifrostlib.rules.position import pair
from bifrostlib.rules.steps import (
    PASS,
    Actor,
    CardId,
    Odds,
    Other,
    always,
    chance,
    each,
    question,
    seat_in,
)
from gamelab.core.values import Move


def can_be_pillaged(battle: Battle, seat: int) -> bool:
    """Whether a seat holds more than one card."""
    return len(battle.hands[seat]) > 1


def attack(battle: Battle, _thief: int, target: int, action: Action) -> None:
    """Start a pillage of the target, who may defend unless the action is unstoppable."""
    battle.next(("steal" if action.unstoppable else "defend", target))


def _nearest_with_extra(battle: Battle, seat: int) -> Sequence[Move]:
    with_extra = [other for other in battle.others(seat) if len(battle.hands[other]) > battle.game.hand_size]
    return (*each("target", with_extra[:1]), PASS) if with_extra else ()


@question(_nearest_with_extra)
def forage(battle: Battle, move: Move, seat: Actor) -> None:
    """Valhalla is empty, so a rune may pillage the nearest warrior who holds more than a full hand."""
    if move != PASS:
        battle.next(("defend", seat_in(move)))


def _usable(battle: Battle, seat: int, card: str) -> dict[str, Defence]:
    """The ways in which a card can answer the present attack, by verb."""
    return {
        defence.verb: defence
        for defence in reversed(battle.game.deck[card].tree.defences)
        if defence.against in ("", battle.card.type)
        and (defence.verb == "defend" or _deflection_targets(battle, seat, defence))
    }


def _deflection_targets(battle: Battle, seat: int, defence: Defence) -> list[int]:
    nearby = battle.within_reach(seat, defence.sides)
    return [other for other in nearby if other != battle.active and can_be_pillaged(battle, other)]


def _defences(battle: Battle, seat: int) -> Sequence[Move]:
    cards = dict.fromkeys(battle.hands[seat])
    return (*[Move(verb, card) for card in cards for verb in sorted(_usable(battle, seat, card))], PASS)


@question(_defences, when=always)
def defend(battle: Battle, move: Move, seat: Other) -> None:
    """The target is asked even with no defence in hand, or the question itself would tell the table."""
    if move == PASS:
        battle.next(("steal", seat))
        return
    card = move.args[0]
    battle.silence(seat, card)
    if move.verb == "deflect":
        battle.next(("deflect", seat, card))
    else:
        battle.next(*[("invoke", seat)] * _usable(battle, seat, card)["defend"].reward)


def _new_targets(battle: Battle, seat: int, card: str) -> Sequence[Move]:
    defence = _usable(battle, seat, card).get("deflect")
    return each("target", _deflection_targets(battle, seat, defence)) if defence else ()


@question(_new_targets, public=True)
def deflect(battle: Battle, move: Move, seat: Other, card: CardId) -> None:
    """Turn the pillage on the chosen warrior, who may defend in turn."""
    battle.next(("defend", seat_in(move)))


@chance(
    "pillage",
    lambda battle, seat: Odds("steal", battle.hands[seat]),
    when=can_be_pillaged,
    seen_by=lambda battle, seat: pair(seat, battle.actor),
)
def steal(battle: Battle, move: Move, seat: Other) -> None:
    """A random card of the seat's hand goes to the thief."""
    card, thief = move.args[0], battle.actor
    battle.add(thief, card, battle.take(seat, card, pair(seat, thief)))
    battle.worked = True
