"""An Orient card: what is printed on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from gamelab import InvalidOption
from gamelab.core.options import choice, whole_number
from gamelab.core.steps import Pending
from gamelab.decks.columns import Choice, Column, Option, in_column
from gamelab.decks.layout import Worth
from gamelab.i18n import _, ngettext, one_of
from splendorlib.common import columns
from splendorlib.common.art import faces
from splendorlib.common.cards import Card, UnseenCard
from splendorlib.common.reach import Means
from splendorlib.modules.orient import art
from splendorlib.modules.orient.powers import POWERS, OrientPower

GOLD_CARD = "goldcard"
"""In a payment, one card that stands for two gold. Once owned, they are all alike."""
MOST_DISCARDS = 4


@dataclass(frozen=True, kw_only=True, repr=False)
class OrientCard(Card):
    """Its `bonus` is a colour, or "copy" for one that takes its colour when gained, or "none"."""

    ability: str
    bonus_count: int = field(init=False)
    discard_colour: str = "none"
    discard_count: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        power, colours = POWERS[choice(_("ability"), self.ability, POWERS)], self.palette.names
        object.__setattr__(self, "bonus_count", power.bonuses)
        whole_number("discard_count", self.discard_count, 0, MOST_DISCARDS)
        self._must_have("bonus", [power.bonus] if power.bonus else colours)
        if power.gold:  # the rules take one gold card for any other
            self._must_have("points", [0])
        in_cards = power.paid_in_cards
        self._must_have("discard_colour", colours if in_cards else ["none"])
        self._must_have("discard_count", range(1, MOST_DISCARDS + 1) if in_cards else [0])
        for colour in colours if in_cards else ():
            self._must_have(colour, [0])

    def _must_have(self, column: str, allowed: Sequence[object]) -> None:
        if (self.cost[column] if column in self.cost else getattr(self, column)) not in allowed:
            message = _("With the ability {ability}, {column} must be {allowed}.")
            with in_column(column):
                raise InvalidOption(
                    message.format(ability=self.ability, column=column, allowed=one_of(map(str, allowed)))
                )

    @classmethod
    def bonuses_allowed(cls) -> tuple[str, ...]:
        return (*cls.palette.names, "copy", "none")

    @classmethod
    def bonus_options(cls) -> list[Option]:
        return [*super().bonus_options(), Option("copy", _("copy"), "copia"), columns.none()]

    @classmethod
    def kind_title(cls) -> Option:
        return Option("orient", _("Orient"), "oriente")

    @classmethod
    def columns(cls) -> list[Column]:
        colours = [columns.none(), *columns.colours(cls.palette)]
        return [
            *super().columns(),
            columns.ability(power.option() for power in POWERS.values()),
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

    def worth(self) -> Worth:
        if self.discard_count:
            return Worth(
                self.bonus, None, self.points, {"discards": -self.discard_count}, self.discard_colour
            )
        return super().worth()._replace(traits=self.ability)

    def best_bonuses(self) -> Mapping[str, int]:
        """Under a house rule, the copy of a double bonus is double."""
        return (
            dict.fromkeys(self.palette.names, 2) if self.bonus == "copy" else {self.bonus: self.bonus_count}
        )

    def obstacle(self, means: Means) -> str:
        if self.bonus == "copy" and not means.bonuses.total():
            return _("It needs a card to copy, and none can be had.")
        if self.discard_count > means.bonuses[self.discard_colour]:
            return _("It asks for more cards of a colour than can be had.")
        return super().obstacle(means)

    def deck_label(self) -> str:
        return _("Orient {level}").format(level=self.level)

    @property
    def power(self) -> OrientPower:
        return POWERS[self.ability]

    @property
    def payment_step(self) -> str:
        return "discard" if self.power.paid_in_cards else "pay"

    def steps(self) -> tuple[Pending, ...]:
        return self.power.steps_for(self.id)

    def note(self) -> str:
        return _(self.power.note or self.power.text)

    @property
    def has_colour(self) -> bool:
        return self.bonus in self.palette.number

    @property
    def deck(self) -> str:
        return f"orient{self.level}"

    def name_in_play(self) -> str:
        if self.has_colour:
            return _("{card} from the Orient").format(card=super().name_in_play())
        if self.bonus == "none":
            return _("a gold card")
        return _("a level {level} copy card").format(level=self.level)

    def describe(self) -> str:
        if self.discard_count:
            name, colour = (
                self.name_in_play(),
                self.palette.named[self.discard_colour].word(self.discard_count),
            )
            message = _("{card}. It costs no tokens: discard {count} {colour} from your own cards.")
            return message.format(card=name[:1].upper() + name[1:], count=self.discard_count, colour=colour)
        told = [super().describe(), _(self.power.text)]
        if self.points and not self.has_colour:
            worth = ngettext("It is worth {points} point.", "It is worth {points} points.", self.points)
            told.append(worth.format(points=self.points))
        return " ".join(told)

    def face(self) -> str:
        named = self.palette.named
        discard = (named[self.discard_colour], self.discard_count) if self.discard_count else None
        crowded = sum(map(bool, self.cost.values())) > 3
        return art.card(
            self.id, self.level, named.get(self.bonus), self.points, self.power, discard, crowded
        ) + faces.price(self.palette, self.cost)


class UnseenOrientCard(UnseenCard):
    def deck_title(self) -> str:
        return _("Orient {level}").format(level=self.level)

    def describe(self) -> str:
        return _("A face-down level {level} Orient card.").format(level=self.level)

    def face(self) -> str:
        return art.back(self.level)
