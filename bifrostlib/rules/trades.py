"""The exchanges that cannot be refused: of the received card, all round the table, and with one partner."""

from collections.abc import Sequence

from bifrostlib.cards.deck import ANY, any_of
from bifrostlib.language.tree import Action
from bifrostlib.rules.battle import Battle
from bifrostlib.rules.position import Seats, pair
from bifrostlib.rules.steps import PASS, Actor, Manner, Other, Seat, Wish, always, automatic, each, question
from gamelab.core.values import Move

MANNERS = ("fixed", "named", "like")
"""How a trade settles the type that the partner gives: by the card, by the trader, or by what is offered."""


def moves_meeting(battle: Battle, verb: str, seat: int, wish: str) -> tuple[Move, ...]:
    """A move for each card of a hand that meets a wish."""
    fitting = battle.game.deck.fitting[wish]
    return each(verb, [card for card in battle.hands[seat] if card in fitting])


def _types_held(battle: Battle, seat: int) -> tuple[str, ...]:
    deck = battle.game.deck
    held = {deck[card].type for card in battle.hands[seat]}
    return tuple(kind for kind in deck.types if kind in held)


def with_actor(battle: Battle, seat: int, *_arguments: object) -> Seats:
    """The witnesses of a card that passes between a seat and the active warrior."""
    return pair(seat, battle.actor)


def alone(_battle: Battle, seat: int, *_arguments: object) -> Seats:
    """The one witness of a card that a seat lays face down."""
    return (seat,)


@automatic
def swap(battle: Battle) -> None:
    """Every side has picked, so the cards change hands."""
    battle.deliver()


# The received card: Thurisaz, Algiz and Uruz


def give_back(battle: Battle, kind: str) -> None:
    """Have the sender of the received card replace it with one of a type, or of any type for ""."""
    if battle.received:
        battle.next(("replace", battle.received.sender, any_of(kind)))


def _replacements(battle: Battle, seat: int, wish: str) -> Sequence[Move]:
    if not (battle.received and battle.hands[seat]):
        return ()
    same = Move("give", battle.received.card) if wish == ANY else None
    return [move for move in moves_meeting(battle, "give", seat, wish) if move != same] or (PASS,)


@question(_replacements, seen_by=with_actor)
def replace(battle: Battle, move: Move, seat: Other, wish: Wish) -> None:
    """The sender picks a card of the type, or one with another name, before taking the first one back."""
    if move != PASS:
        returned = battle.take_received()
        resend(battle, move, seat)
        battle.add(seat, returned.card, returned.witnesses)


def pass_on(battle: Battle, seat: int) -> None:
    """The received card is this turn's send, if that is still to come and has somewhere to go."""
    recipient = battle.recipient(seat)
    if battle.received and recipient is not None and ("send", seat) in battle.steps:
        transfer = battle.take_received()
        battle.waiting += (transfer._replace(sender=seat, recipient=recipient),)
        battle.cancel("send")
        battle.next(("resend", transfer.sender))
        battle.worked = True


def _holds_a_card(battle: Battle, seat: int) -> bool:
    return bool(battle.hands[seat])


def _any_card(battle: Battle, seat: int) -> Sequence[Move]:
    return each("give", battle.hands[seat])


@question(_any_card, when=_holds_a_card, seen_by=with_actor)
def resend(battle: Battle, move: Move, seat: Other) -> None:
    """The sender gives the active warrior a new received card."""
    battle.receive(battle.lift(move.args[0], seat, battle.actor, with_actor(battle, seat)))
    battle.worked = True


# Raido


def all_pass(battle: Battle, seat: int) -> None:
    """The active warrior picks last: giving the card kept apart would show their choice to the others."""
    if pickers := [each_seat for each_seat in (*battle.others(seat), seat) if battle.hands[each_seat]]:
        battle.next(*[("pick", picker) for picker in pickers], ("swap",))


def _pick_witnesses(battle: Battle, seat: int) -> Seats:
    """The last pick arrives at once. The others stay secret until it is made."""
    is_last = not any(step[0] == "pick" and step[1] != seat for step in battle.steps)
    return pair(seat, battle.others(seat)[0]) if is_last else (seat,)


@question(_any_card, when=_holds_a_card, seen_by=_pick_witnesses)
def pick(battle: Battle, move: Move, seat: Seat) -> None:
    """Pick a card for the next warrior."""
    battle.offered += (
        battle.lift(move.args[0], seat, battle.others(seat)[0], _pick_witnesses(battle, seat)),
    )


# Ehwaz, Gebo and Tiwaz


def can_trade(battle: Battle, seat: int, partner: int) -> bool:
    """Whether both sides hold a card."""
    return bool(battle.hands[seat] and battle.hands[partner])


def open_trade(battle: Battle, seat: int, partner: int, action: Action) -> None:
    """Start the action's kind of trade with the chosen partner."""
    manner = "fixed" if action.type or action.verb == "blind trade" else action.verb.split()[0]
    battle.next(("offer", seat, partner, manner, any_of(action.type)))


def _offers(battle: Battle, seat: int, *_arguments: object) -> Sequence[Move]:
    if not battle.told:
        return each("offer", battle.hands[seat])
    deck, types = battle.game.deck, battle.told[1]
    return (*each("offer", [card for card in battle.hands[seat] if deck[card].type in types]), PASS)


@question(_offers, seen_by=alone)
def offer(battle: Battle, move: Move, seat: Actor, partner: Other, manner: Manner, wish: Wish) -> None:
    """Lay a card face down for the partner, or drop the trade once their types are told."""
    if move == PASS:
        _drop(battle)
        return
    card = move.args[0]
    battle.offered += (battle.lift(card, seat, partner, (seat,)),)
    if manner == "named":
        battle.next(("ask", seat, partner))
    else:
        battle.next(
            ("give", partner, manner, any_of(battle.game.deck[card].type) if manner == "like" else wish)
        )


def _types(battle: Battle, _seat: int, _partner: int) -> Sequence[Move]:
    return (*each("ask", battle.told[1]), PASS) if battle.told else each("ask", battle.game.deck.types)


@question(_types, public=True)
def ask(battle: Battle, move: Move, seat: Actor, partner: Other) -> None:
    """Name the type that the partner must give, or drop the trade once their types are told."""
    if move == PASS:
        _drop(battle)
    else:
        battle.next(("give", partner, "named", any_of(move.args[0])))


def _givable(battle: Battle, seat: int, _manner: str, wish: str) -> Sequence[Move]:
    return moves_meeting(battle, "give", seat, wish) or (Move("tell", *_types_held(battle, seat)),)


@question(_givable, when=always, seen_by=with_actor)
def give(battle: Battle, move: Move, seat: Other, manner: Manner, wish: Wish) -> None:
    """A partner without the type tells which types they hold, and the trader may ask once more."""
    if move.verb == "give":
        battle.offered += (battle.lift(move.args[0], seat, battle.actor, with_actor(battle, seat)),)
        battle.deliver()
    elif manner == "fixed" or battle.told:
        _drop(battle)
    elif manner == "named":
        battle.told = seat, move.args
        battle.next(("ask", battle.actor, seat))
    else:
        battle.told = seat, move.args
        battle.withdraw()
        battle.next(("offer", battle.actor, seat, manner, ANY))


def _drop(battle: Battle) -> None:
    battle.withdraw()
    battle.told = None
