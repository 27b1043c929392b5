"""What The Counterfeiters adds to the box: glass, 17 counterfeiter cards and 8 royals."""

from dataclasses import dataclass, field
from typing import ClassVar

from gamelab import InvalidOption
from gamelab.core.options import choice
from gamelab.decks.columns import Column, Option
from gamelab.i18n import _
from splendorlib.common import columns
from splendorlib.common.art import faces
from splendorlib.common.colours import Palette
from splendorlib.common.reach import Means
from splendorlib.common.tables import from_row, shipped
from splendorlib.duel.cards import ModuleCard, Royal
from splendorlib.duel.counterfeiters import art
from splendorlib.duel.counterfeiters.glass import TOKENS
from splendorlib.duel.counterfeiters.powers import POWERS, ROYAL_POWERS, CounterfeiterPower

_ROWS = {row["ability"]: row for row in shipped("duel/counterfeiters/cards.csv")}


@dataclass(frozen=True, kw_only=True, repr=False)
class Counterfeiter(ModuleCard):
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
        object.__setattr__(self, "timing", self.power.timing)
        object.__setattr__(self, "crowns", self.power.crowns)

    @property
    def power(self) -> CounterfeiterPower:
        return POWERS[self.ability]

    @classmethod
    def kind_title(cls) -> Option:
        return Option("counterfeiter", _("Counterfeiters"), "falsario")

    @classmethod
    def columns(cls) -> list[Column]:
        return [columns.ability(POWERS[name].option() for name in _ROWS)]

    def obstacle(self, means: Means) -> str:
        return means.obstacle({**self.cost, "gold": 0}, self.cost["gold"])

    def name_in_play(self) -> str:
        return _("a counterfeiter")

    def describe(self) -> str:
        message = _("A counterfeiter. {power} It costs {cost}.")
        return message.format(power=self.power.tell(), cost=self.palette.tell(self.cost.values()))

    def face(self) -> str:
        return art.counterfeiter(self.power.icon, self.cost)

    def _repr_svg_(self) -> str:
        return faces.alone(self.face(), self.describe(), faces.TILE)


Royal.powers.update(ROYAL_POWERS)
NEW_ROYALS = tuple(from_row(Royal, row) for row in shipped("duel/royals.csv") if row["set"] != "base")
COUNTERFEITER = {row["id"]: from_row(Counterfeiter, row) for row in _ROWS.values()}
"""Every counterfeiter card as it is printed, by id. A game's own may cost otherwise."""
WITH_POWER = {card.ability: card.id for card in COUNTERFEITER.values()}
"""The id of the one card that has each power."""
POWER_OF = {card.id: card.power for card in COUNTERFEITER.values()}
DISCOUNT_OF = {card: power.discount for card, power in POWER_OF.items() if power.discount}
