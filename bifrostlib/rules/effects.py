"""The interpreter of the card language. It knows verbs, and no card by name.

A step names a part of the played card's tree by its number. `focus` is the revealed card that an
"if" or an "until" has just found, which is the one that "keep" and "silence" then mean.
"""

from collections.abc import Callable, Iterable, Sequence

from bifrostlib.cards.deck import any_of
from bifrostlib.language.tree import Action, Choice, Part, Repeat, Run, Test, Then, children
from bifrostlib.rules import bargain, pillage, trades
from bifrostlib.rules.battle import Battle
from bifrostlib.rules.position import without
from bifrostlib.rules.steps import (
    PASS,
    Actor,
    Focus,
    PartNumber,
    Wish,
    automatic,
    each,
    question,
    seat_in,
)
from bifrostlib.rules.turn import from_valhalla, invoke
from gamelab.core.steps import Pending
from gamelab.core.values import Move


@automatic
def do(battle: Battle, seat: Actor, number: PartNumber, focus: Focus) -> None:
    """Carry out one part of the effect, or queue the steps that will."""
    match part := battle.card.tree.parts[number]:
        case Action():
            battle.worked = False
            _perform(battle, seat, part, focus)
        case Repeat(body, times):
            battle.next(*_doing(battle, seat, [body], focus) * times)
        case Run(parts):
            battle.next(*_doing(battle, seat, parts, focus))
        case Then(first, second):
            battle.next(*_doing(battle, seat, [first], focus), ("then", seat, _number(battle, second), focus))
        case Choice():
            battle.next(("choose", seat, number, focus))
        case Test(subject):
            battle.revealed = ()
            battle.next(*_doing(battle, seat, [subject], ""), ("test", seat, number))


def _number(battle: Battle, part: Part) -> int:
    return battle.card.tree.parts.index(part)


def _doing(battle: Battle, seat: int, parts: Iterable[Part], focus: str) -> list[Pending]:
    return [("do", seat, _number(battle, part), focus) for part in parts]


@automatic
def then(battle: Battle, seat: Actor, number: PartNumber, focus: Focus) -> None:
    """Carry out the part after a "then", if the last action had an effect."""
    if battle.worked:
        do(battle, seat, number, focus)


def _choices(battle: Battle, _seat: int, number: int, _focus: str) -> Sequence[Move]:
    return each("choose", range(1, len(children(battle.card.tree.parts[number])) + 1))


@question(_choices)
def choose(battle: Battle, move: Move, seat: Actor, number: PartNumber, focus: Focus) -> None:
    """Carry out the side of an "or" that the move numbers, from 1."""
    option = children(battle.card.tree.parts[number])[int(move.args[0]) - 1]
    do(battle, seat, _number(battle, option), focus)


@automatic
def test(battle: Battle, seat: Actor, number: PartNumber) -> None:
    """Look at what an "if" or an "until" has revealed, and go on with each card of its type."""
    part = battle.card.tree.parts[number]
    if not isinstance(part, Test):
        return
    found = [card for card in battle.revealed if battle.game.deck[card].type == part.type]
    battle.worked, battle.revealed = bool(found), ()
    if found and part.then:
        battle.next(*[step for card in found for step in _doing(battle, seat, [part.then], card)])
    elif not found and part.until and (battle.valhalla or battle.shown < len(battle.top)):
        do(battle, seat, number, "")


def _perform(battle: Battle, seat: int, action: Action, focus: str) -> None:
    match action.verb:
        case "invoke":
            invoke(battle, seat)
        case "reveal":
            _reveal(battle)
        case "keep" | "discard":
            _claim_revealed(battle, seat, action, focus)
        case "silence":
            battle.next(("silence", seat, any_of(action.type)))
        case "act":  # an extra action waits until this card is done
            place = battle.steps.index(("resolve",)) + 1
            battle.steps = (*battle.steps[:place], ("act", seat), *battle.steps[place:])
            battle.worked = True
        case "shuffle":
            battle.valhalla = tuple(sorted(battle.valhalla + battle.top + battle.silenced))
            battle.top, battle.silenced, battle.shown, battle.worked = (), (), 0, True
        case "reverse":
            battle.direction, battle.worked = -battle.direction, True
        case "give back":
            trades.give_back(battle, action.type)
        case "pass on":
            trades.pass_on(battle, seat)
        case "all pass":
            trades.all_pass(battle, seat)
        case "bargain":
            battle.next(("bargain", seat, _number(battle, action), bargain.OFFERS))
        case _:
            battle.next(("aim", seat, _number(battle, action)))


# Revealing


def _reveal(battle: Battle) -> None:
    """Show the topmost card that this effect has not shown yet. It may be face up already."""
    if battle.shown < len(battle.top):
        battle.revealed += (battle.top[battle.shown],)
        battle.shown += 1
        battle.worked = True
    else:
        battle.restock()
        battle.next(("flip",))


@from_valhalla()
def flip(battle: Battle, move: Move) -> None:
    """Turn a face-down card of Valhalla face up."""
    battle.valhalla = without(battle.valhalla, move.args[0])
    battle.top += move.args
    _reveal(battle)


def _claim_revealed(battle: Battle, seat: int, action: Action, focus: str) -> None:
    """Keep or silence the card in focus; without one, every revealed card that still lies on Valhalla."""
    cards = [
        card for card in battle.top[: battle.shown] if card in battle.game.deck.fitting[any_of(action.type)]
    ]
    if focus:
        cards = [focus] if focus in cards else []
    for card in cards:
        battle.take_top(card)
        battle.worked = True
        if action.verb == "keep":
            battle.add(seat, card, battle.game.everyone)
        else:
            battle.silenced += (card,)


def _silenceable(battle: Battle, seat: int, wish: str) -> Sequence[Move]:
    return (trades.moves_meeting(battle, "silence", seat, wish) or (PASS,)) if battle.hands[seat] else ()


@question(_silenceable)
def silence(battle: Battle, move: Move, seat: Actor, wish: Wish) -> None:
    """Silence a card from the hand. Only a hand without the type may pass."""
    if move != PASS:
        battle.silence(seat, move.args[0])
        battle.worked = True


# Verbs that are aimed at another warrior


def _freeze(battle: Battle, _seat: int, target: int, _action: Action) -> None:
    battle.frozen, battle.worked = tuple(sorted({*battle.frozen, target})), True


def _look(battle: Battle, seat: int, target: int, _action: Action) -> None:
    battle.show_hand(target, (seat,))
    battle.worked = True


_AIMED: dict[str, tuple[Callable[[Battle, int, int], bool], Callable[[Battle, int, int, Action], None]]] = {
    "freeze": (lambda battle, seat, target: True, _freeze),
    "look": (lambda battle, seat, target: bool(battle.hands[target]), _look),
    "pillage": (lambda battle, seat, target: pillage.can_be_pillaged(battle, target), pillage.attack),
    **dict.fromkeys(("blind trade", "named trade", "like trade"), (trades.can_trade, trades.open_trade)),
}
"""For each verb: who may be its target, and what happens to them."""


def _targets(battle: Battle, seat: int, number: int) -> Sequence[Move]:
    action = battle.card.tree.parts[number]
    if not (isinstance(action, Action) and action.verb in _AIMED):
        return ()
    allowed = _AIMED[action.verb][0]
    return each(
        "target", [other for other in battle.within_reach(seat, action.sides) if allowed(battle, seat, other)]
    )


@question(_targets, public=True)
def aim(battle: Battle, move: Move, seat: Actor, number: PartNumber) -> None:
    """Apply an aimed verb to the chosen warrior."""
    action = battle.card.tree.parts[number]
    assert isinstance(action, Action)
    _AIMED[action.verb][1](battle, seat, seat_in(move), action)
