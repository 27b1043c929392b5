"""The deal, and the four steps of a turn: receive, act, send, invoke."""

from collections.abc import Sequence

from bifrostlib.rules.position import Seats, without
from bifrostlib.rules.race import check
from bifrostlib.rules.steps import PASS, Actor, Lottery, Seat, automatic, chance, each, question
from bifrostlib.rules.table import Table, pair
from gamelab.core.steps import Pending
from gamelab.core.values import Move

MAX_PLAYS = 20
"""The printed deck allows 4 cards in a turn. Invented cards could feed one another for ever."""


def opening(seats: Sequence[int], hand_size: int, first: int) -> tuple[Pending, ...]:
    """The steps that deal the hands, one card at a time round the table, and start the battle."""
    return (*[("draw", seat) for seat in seats] * hand_size, ("check",), ("begin", first))


def rest_of_turn(seat: int) -> tuple[Pending, ...]:
    return ("act", seat), ("send", seat), ("refill", seat), ("end", seat)


@automatic
def begin(table: Table, seat: Seat) -> None:
    """Step 1: receive every card that waits. The latest is kept apart."""
    table.active, table.plays, table.steps = seat, 0, rest_of_turn(seat)
    if seat in table.frozen:  # only when Isa takes just the action
        _thaw(table, seat)
        table.cancel("act")
    waiting, table.waiting = table.waiting, ()
    for parcel in waiting:
        if parcel.recipient == seat:
            table.receive(parcel)
        else:
            table.waiting += (parcel,)
    check(table)


def _actions(table: Table, seat: int) -> Sequence[Move]:
    if table.plays >= MAX_PLAYS:
        return ()
    gods = table.game.deck.gods
    return (*each("play", [card for card in table.hands[seat] if card not in gods]), PASS)


@question(_actions)
def act(table: Table, move: Move, seat: Actor) -> None:
    """Step 2: play any card but a god, even one that can do nothing. A pass gives up extra actions too."""
    if move == PASS:
        table.cancel("act")
        return
    table.playing = move.args[0]
    table.plays += 1
    table.take(seat, table.playing, table.game.everyone)
    table.next(("resolve",))
    if table.card.tree.action:
        table.next(("do", seat, 0, ""))


@automatic
def resolve(table: Table) -> None:
    """The effect is over. Only now does the card reach the silenced pile."""
    if table.card.silence_rest:
        table.silenced += table.top[: table.shown]
        table.top = table.top[table.shown :]
    table.silenced += (table.playing,)
    table.playing, table.shown, table.revealed = "", 0, ()
    check(table)


def _sends(table: Table, seat: int) -> Sequence[Move]:
    return () if table.recipient(seat) is None else each("send", table.hands[seat])


def _both_ends(table: Table, seat: int) -> Seats:
    return pair(seat, table.recipient(seat) or 0)


@question(_sends, seen_by=_both_ends)
def send(table: Table, move: Move, seat: Actor) -> None:
    """Step 3: send a card face down. The received one is picked up first, so nobody sees if it goes."""
    table.pick_up()
    table.waiting += (table.lift(move.args[0], seat, table.recipient(seat) or 0, _both_ends(table, seat)),)


@automatic
def refill(table: Table, seat: Actor) -> None:
    """Step 4: invoke up to a full hand."""
    table.next(*[("invoke", seat)] * (table.game.hand_size - len(table.hands[seat])))


@automatic
def end(table: Table, seat: Actor) -> None:
    """Hand the turn on, past any frozen warriors, who thaw. If all the others are frozen, it comes back."""
    table.pick_up()
    if check(table):
        return
    table.turn += 1
    following = table.recipient(seat)
    if table.frozen:
        for other in table.others(seat):
            if other == following:
                break
            _thaw(table, other)
    begin(table, seat if following is None else following)


def _thaw(table: Table, seat: int) -> None:
    table.frozen = tuple(other for other in table.frozen if other != seat)


@automatic
def invoke(table: Table, seat: Seat) -> None:
    """Take Valhalla's top card. With none left, a rune may pillage instead."""
    if table.top:
        table.add(seat, table.top[0], table.game.everyone)
        table.take_top(table.top[0])
        table.worked = seat == table.active
        return
    table.restock()
    if table.valhalla:
        table.next(("draw", seat))
    elif table.playing and table.card.type == "rune" and seat == table.active:
        table.next(("forage", seat))


def from_valhalla(table: Table, *_seat: int) -> Lottery:
    return Lottery("deal", table.valhalla)


@chance("valhalla", from_valhalla, seen_by=lambda table, seat: (seat,))
def draw(table: Table, move: Move, seat: Seat) -> None:
    table.valhalla = without(table.valhalla, move.args[0])
    table.add(seat, move.args[0])
    table.worked = seat == table.active
