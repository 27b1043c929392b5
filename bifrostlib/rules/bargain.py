"""Othala's open bargaining: a few offers, each built a card at a time, which the partner may turn down."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from bifrostlib.cards.deck import ANY, Deck, any_of
from bifrostlib.language.tree import Action
from bifrostlib.rules.battle import Battle
from bifrostlib.rules.position import Position
from bifrostlib.rules.steps import (
    PASS,
    Actor,
    Count,
    Other,
    PartNumber,
    Wish,
    always,
    each,
    question,
    seat_in,
)
from bifrostlib.rules.trades import alone, moves_meeting, with_actor
from gamelab.core.values import Move

OFFERS = 3
PROPOSE, ACCEPT, DECLINE = Move("propose"), Move("accept"), Move("decline")


def wish_in(move: Move) -> str:
    """The wish of `want thor`, `want any god` or `want any`."""
    return "-".join(move.args)


@lru_cache(maxsize=1024)
def want(wish: str) -> Move:
    """The move that names a wish."""
    return Move("want", *(wish.split("-") if wish.startswith(f"{ANY}-") else [wish]))


def wishes_in(position: Position) -> tuple[str, ...] | None:
    """What the offer on the table asks for; `None` if nobody is bargaining."""
    match position.steps[:1]:
        case [("haggle", _, _, *wishes)] | [("reply", _, *wishes)]:
            return tuple(wishes)
    return None


def every_wish(deck: Deck) -> tuple[str, ...]:
    """All that can be asked for: each card, each type, and any card."""
    return (*deck, *map(any_of, deck.types), ANY)


def unmet(deck: Deck, hand: Iterable[str], wishes: Iterable[str]) -> list[str]:
    """The wishes that a hand cannot meet. Narrow ones must come first, so that none takes another's card."""
    cards, left = list(hand), []
    for wish in wishes:
        if card := next((card for card in cards if card in deck.fitting[wish]), None):
            cards.remove(card)
        else:
            left.append(wish)
    return left


def _partners(battle: Battle, seat: int, number: int, offers: int) -> Sequence[Move]:
    action = battle.card.tree.parts[number]
    sides = action.sides if isinstance(action, Action) else ()
    partners = [
        other for other in battle.within_reach(seat, sides) if battle.hands[seat] or battle.hands[other]
    ]
    return (*each("target", partners), PASS) if offers and partners else ()


@question(_partners)
def bargain(battle: Battle, move: Move, seat: Actor, number: PartNumber, offers: Count) -> None:
    """Choose the partner for one of the offers that are left, or stop bargaining."""
    if move != PASS:
        battle.next(("haggle", seat, seat_in(move)), ("bargain", seat, number, offers - 1))


def _terms(battle: Battle, seat: int, partner: int, *wishes: str) -> Sequence[Move]:
    deck, hand = battle.game.deck, battle.hands[seat]
    moves = [*each("offer", hand), *each("show", hand)]
    if len(wishes) < len(battle.hands[partner]):
        moves += map(want, every_wish(deck))
    return [*moves, PROPOSE, PASS] if wishes or battle.offered else [*moves, PASS]


@question(_terms, when=always, seen_by=alone)
def haggle(battle: Battle, move: Move, seat: Actor, partner: Other, *wishes: Wish) -> None:
    """Add a card face down (`offer`) or face up (`show`), add a wish, put the offer, or give it up."""
    if move == PASS:
        battle.withdraw()
        return
    if move.verb == "want":
        wishes = tuple(sorted((*wishes, wish_in(move)), key=list(battle.game.deck.fitting).index))
    elif move != PROPOSE:
        witnesses = battle.game.everyone if move.verb == "show" else (seat,)
        battle.offered += (battle.lift(move.args[0], seat, partner, witnesses),)
    battle.next(("reply", partner, *wishes) if move == PROPOSE else ("haggle", seat, partner, *wishes))


def _replies(battle: Battle, seat: int, *wishes: str) -> Sequence[Move]:
    return (DECLINE,) if unmet(battle.game.deck, battle.hands[seat], wishes) else (ACCEPT, DECLINE)


@question(_replies, when=always)
def reply(battle: Battle, move: Move, seat: Other, *wishes: Wish) -> None:
    """The partner accepts the offer, and must then meet each wish, or declines it."""
    if move == ACCEPT:
        battle.next(*[("pay", seat, wish) for wish in wishes], ("swap",))
    else:
        battle.withdraw()


@question(lambda battle, seat, wish: moves_meeting(battle, "give", seat, wish), seen_by=with_actor)
def pay(battle: Battle, move: Move, seat: Other, wish: Wish) -> None:
    """The partner picks a card for one wish."""
    battle.offered += (battle.lift(move.args[0], seat, battle.actor, with_actor(battle, seat)),)
