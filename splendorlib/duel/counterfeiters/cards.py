"""What The Counterfeiters adds to the box: glass, 17 counterfeiter cards and 8 royals."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from gamelab import InvalidOption
from gamelab.core.options import choice
from gamelab.decks.columns import Column, Option
from gamelab.words import N_, _
from splendorlib.art import faces
from splendorlib.duel.cards import Royal
from splendorlib.duel.counterfeiters import art
from splendorlib.duel.counterfeiters.glass import TOKENS
from splendorlib.pieces import columns
from splendorlib.pieces.cards import Piece
from splendorlib.pieces.colours import GEMS, Palette
from splendorlib.pieces.reach import Means
from splendorlib.pieces.tables import from_row, shipped

_ROWS = {row["ability"]: row for row in shipped("counterfeiter_cards")}
_FAKE_GEM = N_("When buying, pay 1 glass for 2 {colour}, up to twice.")
POWERS = {f"fake_{colour}": _FAKE_GEM for colour in GEMS.names} | {
    "fake_pearl": N_("When buying, pay 1 glass for 1 pearl."),
    "fake_any": N_("When buying, pay 1 glass for any 1 gem, up to twice."),
    "fake_triple": N_("When buying, pay 2 glass for 3 gems of one colour."),
    "buy_royal": N_("After your action, take a royal for 1 glass, plus 1 for each royal that you own."),
    "buy_extra_turn": N_("After your action, pay 1 glass and 1 privilege for another turn."),
    "buy_steal": N_("After your action, pay 1 glass and 1 privilege to steal a token."),
    "buy_deck_pick": N_("After your action, pay 2 glass to see the top 3 cards of a deck and reserve one."),
    "double_privilege": N_("Your first privilege of each turn brings 2 tokens."),
    "better_matching": N_("A card that takes a token of its colour takes 2, or any 1 but gold."),
    "big_reserve": N_("Your reserve holds 2 more cards, and one gold may reserve 2."),
    "glass_off_limit": N_("Your glass does not count towards the token limit."),
    "two_crowns": N_("It is worth 2 crowns."),
}


@dataclass(frozen=True, kw_only=True, repr=False)
class Counterfeiter(Piece):
    """A card that gives its owner a lasting power. Its id fixes the power: only the cost can change."""

    ability: str
    timing: str = field(init=False)
    crowns: int = field(init=False)

    palette: ClassVar[Palette] = TOKENS

    def __post_init__(self) -> None:
        super().__post_init__()
        row = _ROWS[choice(_("ability"), self.ability, _ROWS)]
        if (self.id, self.points) != (row["id"], 0):
            message = _("The power {ability} belongs to {id}. Of a counterfeiter, only the cost can change.")
            raise InvalidOption(message.format(ability=self.ability, id=row["id"]))
        object.__setattr__(self, "timing", row["timing"])
        object.__setattr__(self, "crowns", int(row["crowns"]))

    @classmethod
    def kind_title(cls) -> Option:
        return Option("counterfeiter", _("Counterfeiters"), "falsario")

    @classmethod
    def columns(cls) -> list[Column]:
        return [columns.ability(Option(card.ability, card.power()) for card in COUNTERFEITER.values())]

    def obstacle(self, means: Means) -> str:
        return means.obstacle({**self.cost, "gold": 0}, self.cost["gold"])

    def power(self) -> str:
        colour = GEMS.named.get(self.ability.removeprefix("fake_"))
        return _(POWERS[self.ability]).format(colour=colour and colour.word(2))

    def describe(self) -> str:
        message = _("A counterfeiter. {power} It costs {cost}.")
        return message.format(power=self.power(), cost=self.palette.tell(self.cost.values()))

    def face(self) -> str:
        return art.counterfeiter(self.ability, self.cost)

    def _repr_svg_(self) -> str:
        return faces.alone(self.face(), self.describe(), faces.TILE)


@dataclass(frozen=True, kw_only=True, repr=False)
class NewRoyal(Royal):
    abilities: ClassVar[Mapping[str, str]] = {
        "free_reserve": N_("Reserve a card, without gold."),
        "take_gold": N_("Take a gold from the board."),
        "take_one_kind": N_("Take up to 4 tokens of one kind from the board, but no gold."),
        "draw_two": N_("Draw 2 tokens from the bag."),
        "free_counterfeiter": N_("Take a counterfeiter for nothing."),
        "win_nine_colour": N_("You need 1 point fewer in one colour to win."),
        "win_nine_crowns": N_("You need 1 crown fewer to win."),
        "take_any_three": N_("Take up to 3 tokens from the board, but no gold."),
    }

    def emblem(self) -> str:
        return art.royal_emblem(self.ability)


NEW_ROYALS = tuple(from_row(NewRoyal, row) for row in shipped("duel_royals") if row["set"] != "base")
COUNTERFEITER = {row["id"]: from_row(Counterfeiter, row) for row in _ROWS.values()}
"""Every counterfeiter card as it is printed, by id. A game's own `counterfeiter` may cost otherwise."""
WITH_POWER = {card.ability: card.id for card in COUNTERFEITER.values()}
"""The id of the one card that has each power."""
