"""Which games the core can play, and how large a number each of its fields can hold."""

from collections import Counter
from math import comb, prod
from typing import Any

from gamelab import CHANCE, InvalidOption, State, View
from gamelab.core.errors import BeyondTheCore, NoCore
from gamelab.i18n import _
from splendorlib.base.position import Position
from splendorlib.base.rules import Rules
from splendorlib.compiled import twins

BYTE = 127
"""Of a colour's eight bits, the top one catches a borrow."""
DECK = 63
RESERVE = 16
PAYMENTS = 512
TARGET = 1_000_000
HOUSE_RULES = {
    *("players", "target", "token_limit", "reserve_limit", "gems", "gold"),
    *("auto_pay", "noble_tiebreak", "cards", "extra_nobles", "edition"),
}


def check_game(game: Rules) -> None:
    """Raise `NoCore`, with the reason, unless the core plays this game exactly."""
    changed = [name for name in game.options if name not in HOUSE_RULES and _is_changed(game, name)]
    if changed or type(game) not in twins.GAMES:
        message = _("The compiled core knows only base Splendor and its house rules, not {variant}.")
        raise NoCore(
            message.format(variant=f"{changed[0]}={game.options[changed[0]]!r}" if changed else game.name)
        )
    twins.check_rules()
    if (len(game.palette), *(row.size for row in game.rows())) != (6, 4, 4, 4):
        raise twins.edited("splendorlib.base.components")
    cards, costs = game.card.values(), [game.cost[card] for card in game.card]
    for card in cards:  # a subclass of Card can ask more of the rules
        if game.bonus[card.id][1] != 1 or card.steps() or card.payment_step != "pay":
            message = _("The compiled core knows only base Splendor and its house rules, not {variant}.")
            raise NoCore(message.format(variant=type(card).__name__))
    _fits(_("the target"), game.target, TARGET)
    _fits(_("the reserve limit"), game.reserve_limit, RESERVE)
    _fits(_("the cards of one level"), max(Counter(card.level for card in cards).values()), DECK)
    _fits(_("a card's whole cost"), max(map(sum, costs)), BYTE)
    bonuses = max(Counter(card.bonus for card in cards).values())
    _fits(_("the gems and bonuses of one colour"), game.full_bank()[0] + bonuses, BYTE)
    if not game.auto_pay:  # gold can stand in for any part of a cost
        splits = max(prod(1 + min(amount, game.gold) for amount in cost) for cost in costs)
        _fits(_("the ways to pay for a card"), min(splits, comb(game.gold + 5, 5)), PAYMENTS)


def check_position(position: Position) -> None:
    """A position written by hand may have a player far above the token limit, about to give tokens back."""
    _fits(_("a player's tokens"), sum(position.me.tokens), BYTE)


def check_decision(moment: State | View[Any]) -> None:
    """Compiled code checks no bounds, so it must never be asked to choose among no moves."""
    if moment.to_move == CHANCE or not moment.moves():
        raise InvalidOption(_("A bot searches only where it is to move."))


def fits(game: Rules) -> bool:
    try:
        check_game(game)
    except NoCore:
        return False
    return True


def _is_changed(game: Rules, option: str) -> bool:
    return bool(game.options[option] != getattr(type(game), option, ...))


def _fits(what: str, value: int, most: int) -> None:
    if value > most:
        message = _("The compiled core allows at most {most} for {what}, and here that is {value}.")
        raise BeyondTheCore(message.format(most=most, what=what, value=value))
