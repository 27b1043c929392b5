"""Othala's open bargaining: a few offers, each built a card at a time, which the partner may turn down."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from bifrostlib.cards.deck import ANY, Deck, any_of
from bifrostlib.language.tree import Action
from bifrostlib.rules.steps import PASS, Actor, Count, Other, PartNumber, Wish, each, question, seat_in
from bifrostlib.rules.table import Table
from bifrostlib.rules.trades import alone, meeting, with_actor
from gamelab.core.values import Move

OFFERS = 3
PROPOSE, ACCEPT, DECLINE = Move("propose"), Move("accept"), Move("decline")


def wish_in(move: Move) -> str:
    """The wish of `want thor`, `want any god` or `want any`."""
    return "-".join(move.args)


@lru_cache(maxsize=1024)
def want(wish: str) -> Move:
    return Move("want", *(wish.split("-") if wish.startswith(f"{ANY}-") else [wish]))


def unmet(deck: Deck, hand: Iterable[str], wishes: Iterable[str]) -> list[str]:
    """The wishes that a hand cannot meet. Narrow ones must come first, so that none takes another's card."""
    cards, left = list(hand), []
    for wish in wishes:
        if card := next((card for card in cards if card in deck.fitting[wish]), None):
            cards.remove(card)
        else:
            left.append(wish)
    return left


def _partners(table: Table, seat: int, number: int, offers: int) -> Sequence[Move]:
    action = table.card.tree.parts[number]
    sides = action.sides if isinstance(action, Action) else ()
    partners = [other for other in table.within_reach(seat, sides) if table.hands[seat] or table.hands[other]]
    return (*each("target", partners), PASS) if offers and partners else ()


@question(_partners)
def bargain(table: Table, move: Move, seat: Actor, number: PartNumber, offers: Count) -> None:
    if move != PASS:
        table.next(("haggle", seat, seat_in(move)), ("bargain", seat, number, offers - 1))


def _terms(table: Table, seat: int, partner: int, *wishes: str) -> Sequence[Move]:
    deck, hand = table.game.deck, table.hands[seat]
    moves = [*each("offer", hand), *each("show", hand)]
    if len(wishes) < len(table.hands[partner]):
        moves += map(want, (*deck, *map(any_of, deck.types), ANY))
    return [*moves, PROPOSE, PASS] if wishes or table.offered else [*moves, PASS]


@question(_terms, seen_by=alone)
def haggle(table: Table, move: Move, seat: Actor, partner: Other, *wishes: Wish) -> None:
    """Add a card face down (`offer`) or face up (`show`), add a wish, put the offer, or give it up."""
    if move == PASS:
        table.withdraw()
        return
    if move.verb == "want":
        wishes = tuple(sorted((*wishes, wish_in(move)), key=list(table.game.deck.fitting).index))
    elif move != PROPOSE:
        witnesses = table.game.everyone if move.verb == "show" else (seat,)
        table.offered += (table.lift(move.args[0], seat, partner, witnesses),)
    table.next(("reply", partner, *wishes) if move == PROPOSE else ("haggle", seat, partner, *wishes))


def _replies(table: Table, seat: int, *wishes: str) -> Sequence[Move]:
    return (DECLINE,) if unmet(table.game.deck, table.hands[seat], wishes) else (ACCEPT, DECLINE)


@question(_replies)
def reply(table: Table, move: Move, seat: Other, *wishes: Wish) -> None:
    if move == ACCEPT:
        table.next(*[("pay", seat, wish) for wish in wishes], ("swap",))
    else:
        table.withdraw()


@question(lambda table, seat, wish: meeting(table, "give", seat, wish), seen_by=with_actor)
def pay(table: Table, move: Move, seat: Other, wish: Wish) -> None:
    table.offered += (table.lift(move.args[0], seat, table.actor, with_actor(table, seat)),)
