"""The deal, and the four steps of a turn: receive, act, send, invoke."""

from collections.abc import Callable, Sequence

from bifrostlib.rules.battle import Battle
from bifrostlib.rules.position import Seats, pair, without
from bifrostlib.rules.race import check
from bifrostlib.rules.steps import PASS, Actor, Do, Odds, Seat, Witnesses, automatic, chance, each, question
from gamelab.core.steps import Pending
from gamelab.core.values import Move

MAX_PLAYS = 20
"""The printed deck allows 4 cards in a turn. Invented cards could feed one another for ever."""


def opening(seats: Sequence[int], hand_size: int, first: int) -> tuple[Pending, ...]:
    """The steps that deal the hands, one card at a time round the table, and start the battle."""
    return (*[("draw", seat) for seat in seats] * hand_size, ("check",), ("begin", first))


def rest_of_turn(seat: int) -> tuple[Pending, ...]:
    """The steps of a seat's turn that follow receiving."""
    return ("act", seat), ("send", seat), ("refill", seat), ("end", seat)


@automatic
def begin(battle: Battle, seat: Seat) -> None:
    """Step 1: receive every card that waits. The latest is kept apart."""
    battle.active, battle.plays, battle.steps = seat, 0, rest_of_turn(seat)
    if seat in battle.frozen:  # only when Isa takes just the action
        _thaw(battle, seat)
        battle.cancel("act")
    waiting, battle.waiting = battle.waiting, ()
    for transfer in waiting:
        if transfer.recipient == seat:
            battle.receive(transfer)
        else:
            battle.waiting += (transfer,)
    check(battle)


def _actions(battle: Battle, seat: int) -> Sequence[Move]:
    gods = battle.game.deck.gods
    return (*each("play", [card for card in battle.hands[seat] if card not in gods]), PASS)


@question(_actions, when=lambda battle, seat: battle.plays < MAX_PLAYS)
def act(battle: Battle, move: Move, seat: Actor) -> None:
    """Step 2: play any card but a god, even one that can do nothing. A pass gives up extra actions too."""
    if move == PASS:
        battle.cancel("act")
        return
    battle.playing = move.args[0]
    battle.plays += 1
    battle.take(seat, battle.playing, battle.game.everyone)
    if battle.card.tree.action:
        battle.next(("do", seat, 0, ""), ("resolve",))
    else:
        battle.next(("resolve",))


@automatic
def resolve(battle: Battle) -> None:
    """The effect is over. Only now does the card reach the silenced pile."""
    if battle.card.silence_rest:
        battle.silenced += battle.top[: battle.shown]
        battle.top = battle.top[battle.shown :]
    battle.silenced += (battle.playing,)
    battle.playing, battle.worked, battle.shown, battle.revealed = "", False, 0, ()
    check(battle)


def _can_send(battle: Battle, seat: int) -> bool:
    return bool(battle.hands[seat]) and battle.recipient(seat) is not None


def _both_ends(battle: Battle, seat: int) -> Seats:
    return pair(seat, battle.recipient(seat) or 0)


@question(lambda battle, seat: each("send", battle.hands[seat]), when=_can_send, seen_by=_both_ends)
def send(battle: Battle, move: Move, seat: Actor) -> None:
    """Step 3: send a card face down. The received one is picked up first, so nobody sees if it goes."""
    battle.pick_up()
    recipient = battle.recipient(seat) or 0
    battle.waiting += (battle.lift(move.args[0], seat, recipient, pair(seat, recipient)),)


@automatic
def refill(battle: Battle, seat: Actor) -> None:
    """Step 4: invoke up to a full hand."""
    if (missing := battle.game.hand_size - len(battle.hands[seat])) > 0:
        battle.next(*[("invoke", seat)] * (missing - 1))
        invoke(battle, seat)


@automatic
def end(battle: Battle, seat: Actor) -> None:
    """Hand the turn on, past any frozen warriors, who thaw. If all the others are frozen, it comes back."""
    battle.pick_up()
    if battle.winners():
        check(battle)
        return
    battle.turn += 1
    following = battle.recipient(seat)
    if battle.frozen:
        for other in battle.others(seat):
            if other == following:
                break
            _thaw(battle, other)
    begin(battle, seat if following is None else following)


def _thaw(battle: Battle, seat: int) -> None:
    battle.frozen = tuple(other for other in battle.frozen if other != seat)


@automatic
def invoke(battle: Battle, seat: Seat) -> None:
    """Take Valhalla's top card. With none left, a rune may pillage instead."""
    if battle.top:
        battle.add(seat, battle.top[0], battle.game.everyone)
        battle.take_top(battle.top[0])
        battle.worked = bool(battle.playing) and seat == battle.active
        return
    battle.restock()
    if battle.valhalla:
        battle.next(("draw", seat))
    elif battle.playing and battle.card.type == "rune" and seat == battle.active:
        battle.next(("forage", seat))


def from_valhalla(seen_by: Witnesses | None = None) -> Callable[[Do], Do]:
    """Register a step in which chance deals a face-down card of Valhalla, if there is one."""
    return chance(
        "valhalla",
        lambda battle, *_seat: Odds("deal", battle.valhalla),
        when=lambda battle, *_seat: battle.valhalla,
        seen_by=seen_by,
    )


@from_valhalla(seen_by=lambda battle, seat: (seat,))
def draw(battle: Battle, move: Move, seat: Seat) -> None:
    """A face-down card of Valhalla goes to a hand, in the deal or when it is invoked."""
    battle.valhalla = without(battle.valhalla, move.args[0])
    battle.add(seat, move.args[0])
    battle.worked = bool(battle.playing) and seat == battle.active
