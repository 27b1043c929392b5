"""The exchanges that cannot be refused: of the received card, all round the table, and with one partner."""

from collections.abc import Sequence

from bifrostlib.cards.deck import ANY, any_of
from bifrostlib.language.tree import Action
from bifrostlib.rules.position import Seats
from bifrostlib.rules.steps import PASS, Actor, Manner, Other, Seat, Wish, automatic, each, question
from bifrostlib.rules.table import Table, pair
from gamelab.core.values import Move

MANNERS = ("fixed", "named", "like")
"""How a trade settles the type that the partner gives: by the card, by the trader, or by what is offered."""


def meeting(table: Table, verb: str, seat: int, wish: str) -> tuple[Move, ...]:
    """A move for each card of a hand that meets a wish."""
    fitting = table.game.deck.fitting[wish]
    return each(verb, [card for card in table.hands[seat] if card in fitting])


def types_held(table: Table, seat: int) -> tuple[str, ...]:
    deck = table.game.deck
    held = {deck[card].type for card in table.hands[seat]}
    return tuple(kind for kind in deck.types if kind in held)


def with_actor(table: Table, seat: int, *_arguments: object) -> Seats:
    return pair(seat, table.actor)


def alone(_table: Table, seat: int, *_arguments: object) -> Seats:
    return (seat,)


@automatic
def swap(table: Table) -> None:
    table.deliver()


# The received card: Thurisaz, Algiz and Uruz


def give_back(table: Table, kind: str) -> None:
    if table.received:
        table.next(("replace", table.received.sender, any_of(kind)))


def _replacements(table: Table, seat: int, wish: str) -> Sequence[Move]:
    if not (table.received and table.hands[seat]):
        return ()
    same = Move("give", table.received.card) if wish == ANY else None
    return [move for move in meeting(table, "give", seat, wish) if move != same] or (PASS,)


@question(_replacements, seen_by=with_actor)
def replace(table: Table, move: Move, seat: Other, wish: Wish) -> None:
    """The sender picks a card of the type, or one with another name, before taking the first one back."""
    if move != PASS:
        returned = table.take_received()
        resend(table, move, seat)
        table.add(seat, returned.card, returned.witnesses)


def pass_on(table: Table, seat: int) -> None:
    """The received card is this turn's send, if that is still to come and has somewhere to go."""
    recipient = table.recipient(seat)
    if table.received and recipient is not None and ("send", seat) in table.steps:
        parcel = table.take_received()
        table.waiting += (parcel._replace(sender=seat, recipient=recipient),)
        table.cancel("send")
        table.next(("resend", parcel.sender))
        table.worked = True


def _any_card(table: Table, seat: int) -> Sequence[Move]:
    return each("give", table.hands[seat])


@question(_any_card, seen_by=with_actor)
def resend(table: Table, move: Move, seat: Other) -> None:
    table.receive(table.lift(move.args[0], seat, table.actor, with_actor(table, seat)))
    table.worked = True


# Raido


def all_pass(table: Table, seat: int) -> None:
    """The active warrior picks last: giving the card kept apart would show their choice to the others."""
    if pickers := [each_seat for each_seat in (*table.others(seat), seat) if table.hands[each_seat]]:
        table.next(*[("pick", picker) for picker in pickers], ("swap",))


def _pick_witnesses(table: Table, seat: int) -> Seats:
    """The last pick arrives at once. The others stay secret until it is made."""
    is_last = not any(step[0] == "pick" and step[1] != seat for step in table.steps)
    return pair(seat, table.others(seat)[0]) if is_last else (seat,)


@question(_any_card, seen_by=_pick_witnesses)
def pick(table: Table, move: Move, seat: Seat) -> None:
    table.offered += (table.lift(move.args[0], seat, table.others(seat)[0], _pick_witnesses(table, seat)),)


# Ehwaz, Gebo and Tiwaz


def can_trade(table: Table, seat: int, partner: int) -> bool:
    return bool(table.hands[seat] and table.hands[partner])


def open_trade(table: Table, seat: int, partner: int, action: Action) -> None:
    manner = "fixed" if action.type or action.verb == "blind trade" else action.verb.split()[0]
    table.next(("offer", seat, partner, manner, any_of(action.type)))


def _offers(table: Table, seat: int, *_arguments: object) -> Sequence[Move]:
    if not table.told:
        return each("offer", table.hands[seat])
    deck, types = table.game.deck, table.told[1]
    return (*each("offer", [card for card in table.hands[seat] if deck[card].type in types]), PASS)


@question(_offers, seen_by=alone)
def offer(table: Table, move: Move, seat: Actor, partner: Other, manner: Manner, wish: Wish) -> None:
    if move == PASS:
        _drop(table)
        return
    card = move.args[0]
    table.offered += (table.lift(card, seat, partner, (seat,)),)
    if manner == "named":
        table.next(("ask", seat, partner))
    else:
        table.next(
            ("give", partner, manner, any_of(table.game.deck[card].type) if manner == "like" else wish)
        )


def _types(table: Table, _seat: int, _partner: int) -> Sequence[Move]:
    return (*each("ask", table.told[1]), PASS) if table.told else each("ask", table.game.deck.types)


@question(_types, public=True)
def ask(table: Table, move: Move, seat: Actor, partner: Other) -> None:
    if move == PASS:
        _drop(table)
    else:
        table.next(("give", partner, "named", any_of(move.args[0])))


def _gifts(table: Table, seat: int, _manner: str, wish: str) -> Sequence[Move]:
    return meeting(table, "give", seat, wish) or (Move("tell", *types_held(table, seat)),)


@question(_gifts, seen_by=with_actor)
def give(table: Table, move: Move, seat: Other, manner: Manner, wish: Wish) -> None:
    """A partner without the type tells which types they hold, and the trader may ask once more."""
    if move.verb == "give":
        table.offered += (table.lift(move.args[0], seat, table.actor, with_actor(table, seat)),)
        table.deliver()
    elif manner == "fixed" or table.told:
        _drop(table)
    elif manner == "named":
        table.told = seat, move.args
        table.next(("ask", table.actor, seat))
    else:
        table.told = seat, move.args
        table.withdraw()
        table.next(("offer", table.actor, seat, manner, ANY))


def _drop(table: Table) -> None:
    table.withdraw()
    table.told = None
