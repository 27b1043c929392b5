"""An Orient card: what is printed on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from gamelab import InvalidOption
from gamelab.core.options import choice, whole_number
from gamelab.decks.columns import Choice, Column, Option, in_column
from gamelab.decks.layout import Worth
from gamelab.words import N_, _, ngettext, one_of
from splendorlib.art import faces
from splendorlib.modules.orient import art
from splendorlib.pieces import columns
from splendorlib.pieces.cards import Card, UnseenCard
from splendorlib.pieces.reach import Means

ABILITIES = {
    "double_gold": N_("Discard it in a later purchase for 2 gold."),
    "copy": N_("It takes the colour of one of your cards."),
    "double_bonus": N_("It gives two bonuses."),
    "copy_free_level1": N_("It takes the colour of one of your cards, and brings a free level 1 card."),
    "reserve_noble": N_("It sets a noble aside for you alone."),
    "free_level2": N_("It brings a free level 2 card."),
    "discard_cost": N_("It is paid for with cards."),
}
_COLOURLESS = {"double_gold": "none", "copy": "copy", "copy_free_level1": "copy"}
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
        ability, colours = choice(_("ability"), self.ability, ABILITIES), self.palette.names
        object.__setattr__(self, "bonus_count", {"double_gold": 0, "double_bonus": 2}.get(ability, 1))
        whole_number("discard_count", self.discard_count, 0, MOST_DISCARDS)
        self._must_have("bonus", [_COLOURLESS[ability]] if ability in _COLOURLESS else colours)
        if ability == "double_gold":  # the rules take one gold card for any other
            self._must_have("points", [0])
        in_cards = ability == "discard_cost"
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
            columns.ability(Option(name, _(told)) for name, told in ABILITIES.items()),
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
        told = [super().describe(), _(ABILITIES[self.ability])]
        if self.points and not self.has_colour:
            worth = ngettext("It is worth {points} point.", "It is worth {points} points.", self.points)
            told.append(worth.format(points=self.points))
        return " ".join(told)

    def face(self) -> str:
        named = self.palette.named
        discard = (named[self.discard_colour], self.discard_count) if self.discard_count else None
        return art.card(
            self.id, self.level, named.get(self.bonus), self.points, self.ability, discard
        ) + faces.price(self.palette, self.cost)


class UnseenOrientCard(UnseenCard):
    def describe(self) -> str:
        return _("A face-down level {level} Orient card.").format(level=self.level)

    def face(self) -> str:
        return art.back(self.level)
