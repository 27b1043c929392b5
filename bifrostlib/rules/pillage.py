"""Pillage, and the defences against it. The thief is always the warrior whose turn it is."""

from collections.abc import Sequence

from bifrostlib.language.tree import Action, Defence
from bifrostlib.rules.steps import (
    PASS,
    Actor,
    CardId,
    Lottery,
    Other,
    chance,
    each,
    question,
    seat_in,
)
from bifrostlib.rules.table import Table, pair
from gamelab.core.values import Move


def can_be_pillaged(table: Table, seat: int) -> bool:
    return len(table.hands[seat]) > 1


def attack(table: Table, _thief: int, target: int, action: Action) -> None:
    table.next(("steal" if action.unstoppable else "defend", target))


def _richest_nearby(table: Table, seat: int) -> Sequence[Move]:
    rich = [other for other in table.others(seat) if len(table.hands[other]) > table.game.hand_size]
    return (*each("target", rich[:1]), PASS) if rich else ()


@question(_richest_nearby)
def forage(table: Table, move: Move, seat: Actor) -> None:
    """Valhalla is empty, so a rune may pillage the nearest warrior who holds more than a full hand."""
    if move != PASS:
        table.next(("defend", seat_in(move)))


def _usable(table: Table, seat: int, card: str) -> dict[str, Defence]:
    """The ways in which a card can answer the present attack, by verb."""
    return {
        defence.verb: defence
        for defence in reversed(table.game.deck[card].tree.defences)
        if defence.against in ("", table.card.type)
        and (defence.verb == "defend" or _bystanders(table, seat, defence))
    }


def _bystanders(table: Table, seat: int, defence: Defence) -> list[int]:
    nearby = table.within_reach(seat, defence.sides)
    return [other for other in nearby if other != table.active and can_be_pillaged(table, other)]


def _defences(table: Table, seat: int) -> Sequence[Move]:
    cards = dict.fromkeys(table.hands[seat])
    return (*[Move(verb, card) for card in cards for verb in sorted(_usable(table, seat, card))], PASS)


@question(_defences)
def defend(table: Table, move: Move, seat: Other) -> None:
    """The target is asked even with no defence in hand, or the question itself would tell the table."""
    if move == PASS:
        table.next(("steal", seat))
        return
    card = move.args[0]
    table.silence(seat, card)
    if move.verb == "deflect":
        table.next(("deflect", seat, card))
    else:
        table.next(*[("invoke", seat)] * _usable(table, seat, card)["defend"].reward)


def _new_targets(table: Table, seat: int, card: str) -> Sequence[Move]:
    defence = _usable(table, seat, card).get("deflect")
    return each("target", _bystanders(table, seat, defence)) if defence else ()


@question(_new_targets, public=True)
def deflect(table: Table, move: Move, seat: Other, card: CardId) -> None:
    table.next(("defend", seat_in(move)))


def _loot(table: Table, seat: int) -> Lottery:
    return Lottery("steal", table.hands[seat] if can_be_pillaged(table, seat) else ())


@chance("pillage", _loot, seen_by=lambda table, seat: pair(seat, table.actor))
def steal(table: Table, move: Move, seat: Other) -> None:
    card, thief = move.args[0], table.actor
    table.add(thief, card, table.take(seat, card, pair(seat, thief)))
    table.worked = True
