"""The interpreter of the card language. It knows verbs, and no card by name.

A step names a part of the played card's tree by its number. `focus` is the revealed card that an
"if" or an "until" has just found, which is the one that "keep" and "silence" then mean.
"""

from collections.abc import Callable, Iterable, Sequence

from bifrostlib.cards.deck import any_of
from bifrostlib.language.tree import Action, Choice, Part, Repeat, Run, Test, Then, children
from bifrostlib.rules import bargain, pillage, trades
from bifrostlib.rules.position import without
from bifrostlib.rules.steps import (
    PASS,
    Actor,
    Focus,
    PartNumber,
    Wish,
    automatic,
    chance,
    each,
    question,
    seat_in,
)
from bifrostlib.rules.table import Table
from bifrostlib.rules.turn import from_valhalla
from gamelab.core.steps import Pending
from gamelab.core.values import Move


@automatic
def do(table: Table, seat: Actor, number: PartNumber, focus: Focus) -> None:
    match part := table.card.tree.parts[number]:
        case Action():
            table.worked = False
            _perform(table, seat, part, focus)
        case Repeat(body, times):
            table.next(*_doing(table, seat, [body], focus) * times)
        case Run(parts):
            table.next(*_doing(table, seat, parts, focus))
        case Then(first, second):
            table.next(*_doing(table, seat, [first], focus), ("then", seat, _number(table, second), focus))
        case Choice():
            table.next(("choose", seat, number, focus))
        case Test(subject):
            table.revealed = ()
            table.next(*_doing(table, seat, [subject], ""), ("test", seat, number))


def _number(table: Table, part: Part) -> int:
    return table.card.tree.parts.index(part)


def _doing(table: Table, seat: int, parts: Iterable[Part], focus: str) -> list[Pending]:
    return [("do", seat, _number(table, part), focus) for part in parts]


@automatic
def then(table: Table, seat: Actor, number: PartNumber, focus: Focus) -> None:
    if table.worked:
        do(table, seat, number, focus)


def _choices(table: Table, _seat: int, number: int, _focus: str) -> Sequence[Move]:
    return each("choose", range(1, len(children(table.card.tree.parts[number])) + 1))


@question(_choices)
def choose(table: Table, move: Move, seat: Actor, number: PartNumber, focus: Focus) -> None:
    option = children(table.card.tree.parts[number])[int(move.args[0]) - 1]
    do(table, seat, _number(table, option), focus)


@automatic
def test(table: Table, seat: Actor, number: PartNumber) -> None:
    part = table.card.tree.parts[number]
    if not isinstance(part, Test):
        return
    found = [card for card in table.revealed if table.game.deck[card].type == part.type]
    table.worked, table.revealed = bool(found), ()
    if found and part.then:
        table.next(*[step for card in found for step in _doing(table, seat, [part.then], card)])
    elif not found and part.until and (table.valhalla or table.shown < len(table.top)):
        do(table, seat, number, "")


def _perform(table: Table, seat: int, action: Action, focus: str) -> None:
    match action.verb:
        case "invoke":
            table.next(("invoke", seat))
        case "reveal":
            _reveal(table)
        case "keep" | "discard":
            _claim_revealed(table, seat, action, focus)
        case "silence":
            table.next(("silence", seat, any_of(action.type)))
        case "act":  # an extra action waits until this card is done
            place = table.steps.index(("resolve",)) + 1
            table.steps = (*table.steps[:place], ("act", seat), *table.steps[place:])
            table.worked = True
        case "shuffle":
            table.valhalla = tuple(sorted(table.valhalla + table.top + table.silenced))
            table.top, table.silenced, table.shown, table.worked = (), (), 0, True
        case "reverse":
            table.direction, table.worked = -table.direction, True
        case "give back":
            trades.give_back(table, action.type)
        case "pass on":
            trades.pass_on(table, seat)
        case "all pass":
            trades.all_pass(table, seat)
        case "bargain":
            table.next(("bargain", seat, _number(table, action), bargain.OFFERS))
        case _:
            table.next(("aim", seat, _number(table, action)))


# Revealing


def _reveal(table: Table) -> None:
    """Show the topmost card that this effect has not shown yet. It may be face up already."""
    if table.shown < len(table.top):
        table.revealed += (table.top[table.shown],)
        table.shown += 1
        table.worked = True
    else:
        table.restock()
        table.next(("flip",))


@chance("valhalla", from_valhalla)
def flip(table: Table, move: Move) -> None:
    table.valhalla = without(table.valhalla, move.args[0])
    table.top += move.args
    _reveal(table)


def _claim_revealed(table: Table, seat: int, action: Action, focus: str) -> None:
    """Keep or silence the card in focus; without one, every revealed card that still lies on Valhalla."""
    cards = [
        card for card in table.top[: table.shown] if card in table.game.deck.fitting[any_of(action.type)]
    ]
    for card in [focus] * (focus in cards) if focus else cards:
        table.take_top(card)
        table.worked = True
        if action.verb == "keep":
            table.add(seat, card, table.game.everyone)
        else:
            table.silenced += (card,)


def _silenceable(table: Table, seat: int, wish: str) -> Sequence[Move]:
    return (trades.meeting(table, "silence", seat, wish) or (PASS,)) if table.hands[seat] else ()


@question(_silenceable)
def silence(table: Table, move: Move, seat: Actor, wish: Wish) -> None:
    if move != PASS:
        table.silence(seat, move.args[0])
        table.worked = True


# Verbs that are aimed at another warrior


def _freeze(table: Table, _seat: int, target: int, _action: Action) -> None:
    table.frozen, table.worked = tuple(sorted({*table.frozen, target})), True


def _look(table: Table, seat: int, target: int, _action: Action) -> None:
    table.show_hand(target, (seat,))
    table.worked = True


_AIMED: dict[str, tuple[Callable[[Table, int, int], bool], Callable[[Table, int, int, Action], None]]] = {
    "freeze": (lambda table, seat, target: True, _freeze),
    "look": (lambda table, seat, target: bool(table.hands[target]), _look),
    "pillage": (lambda table, seat, target: pillage.can_be_pillaged(table, target), pillage.attack),
    **dict.fromkeys(("blind trade", "named trade", "like trade"), (trades.can_trade, trades.open_trade)),
}
"""For each verb: who may be its target, and what happens to them."""


def _targets(table: Table, seat: int, number: int) -> Sequence[Move]:
    action = table.card.tree.parts[number]
    if not (isinstance(action, Action) and action.verb in _AIMED):
        return ()
    allowed = _AIMED[action.verb][0]
    return each(
        "target", [other for other in table.within_reach(seat, action.sides) if allowed(table, seat, other)]
    )


@question(_targets, public=True)
def aim(table: Table, move: Move, seat: Actor, number: PartNumber) -> None:
    action = table.card.tree.parts[number]
    assert isinstance(action, Action)
    _AIMED[action.verb][1](table, seat, seat_in(move), action)
