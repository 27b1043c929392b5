"""An Orient card: what is printed on it."""

from dataclasses import dataclass, field
from functools import cached_property

from gamelab.core.options import whole_number
from gamelab.decks.columns import Choice, Column, Option
from gamelab.i18n import _
from splendorlib.common import columns
from splendorlib.common.card_powers import MOST_DISCARDS, NO_POWER, OWN, CardPower
from splendorlib.common.cards import Card, UnseenCard
from splendorlib.modules.orient import art

PRINTED_POWERS = (
    *("double_gold", "copy", "double_bonus", "copy_free_level1"),
    *("reserve_noble", "free_level2", "discard_cost"),
)


@dataclass(frozen=True, kw_only=True, repr=False)
class OrientCard(Card):
    """It always has an ability. A price in cards has two fields of its own."""

    ability: str = field()
    bonus_count: int = field(init=False, default=1)
    discard_colour: str = "none"
    discard_count: int = 0

    def fit_power(self) -> None:
        in_cards = self.powers[self.ability].paid_in_cards
        whole_number("discard_count", self.discard_count, 0, MOST_DISCARDS)
        self.must_have("ability", [name for name in self.powers if name != NO_POWER.name])
        self.must_have("discard_colour", self.palette.names if in_cards else ["none"])
        self.must_have("discard_count", range(1, MOST_DISCARDS + 1) if in_cards else [0])
        if in_cards:
            self.must_have("ability_count", [1])
            self.must_have("ability_colour", [OWN])
        super().fit_power()

    @cached_property
    def power(self) -> CardPower:
        if self.discard_count:
            return self.powers[self.ability].given(
                self.discard_count, self.palette.named[self.discard_colour]
            )
        return super().power

    @classmethod
    def kind_title(cls) -> Option:
        return Option("orient", _("Orient"), "oriente")

    @classmethod
    def columns(cls) -> list[Column]:
        colours = [columns.none(), *columns.colours(cls.palette)]
        _optional_ability, *number_and_colour = cls.power_columns()
        return [
            *cls.plain_columns(),
            columns.ability(power.option() for power in cls.powers.values() if power is not NO_POWER),
            *number_and_colour,
            Choice(
                "discard_colour",
                _("Colour to discard"),
                "discard_color cor_do_descarte",
                default="none",
                optional=True,
                options=colours,
            ),
            columns.count("discard_count", _("Cards to discard"), "descartes", MOST_DISCARDS),
        ]

    def deck_label(self) -> str:
        return _("Orient {level}").format(level=self.level)

    @property
    def deck(self) -> str:
        return f"orient{self.level}"

    def name_in_play(self) -> str:
        name = super().name_in_play()
        return _("{card} from the Orient").format(card=name) if self.bonus in self.palette.named else name

    def caption(self) -> str:
        return "" if self.ability in PRINTED_POWERS else super().caption()

    def face(self) -> str:
        crowded = sum(map(bool, self.cost.values())) > 3
        return (
            art.frame(self.id, self.level, self.colour) + self.markings() + art.seal(self.power.icon, crowded)
        )


class UnseenOrientCard(UnseenCard):
    def deck_title(self) -> str:
        return _("Orient {level}").format(level=self.level)

    def describe(self) -> str:
        return _("A face-down level {level} Orient card.").format(level=self.level)

    def face(self) -> str:
        return art.back(self.level)
