"""A Pokémon card: what is printed on it."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import ClassVar

from gamelab import InvalidOption
from gamelab.core.options import choice, whole_number
from gamelab.decks.columns import Choice, Column, in_column
from gamelab.decks.layout import Worth
from gamelab.i18n import _, ngettext
from splendorlib.common import columns
from splendorlib.common.art import faces
from splendorlib.common.card_powers import CardPower, powers_but
from splendorlib.common.cards import LARGEST, UnseenCard
from splendorlib.common.colours import Colour, Palette
from splendorlib.common.named import NamedCard
from splendorlib.pokemon import art
from splendorlib.pokemon.colours import BALLS, MASTER_BALL

SPECIAL_DECKS = ("rare", "legendary")
_WITH_MASTER_BALL = Palette([*BALLS, MASTER_BALL])


@dataclass(frozen=True, kw_only=True, repr=False)
class PokemonCard(NamedCard):
    """Level 4 is the rare deck, and level 5 the legendary one."""

    bonus_count: int = 1
    purple: int = 0
    """Master Balls that it costs, besides `cost`. Nothing stands in for them."""
    evolves_to: str = ""
    evolve_colour: str = ""
    evolve_count: int = 0

    palette: ClassVar[Palette] = BALLS
    top_level: ClassVar[int] = 5
    wild: ClassVar[Colour] = MASTER_BALL
    powers: ClassVar[Mapping[str, CardPower]] = powers_but(
        "double_gold", "discard_cost", "reserve_noble", "double_bonus"
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        for name, low, high in (("bonus_count", 1, 2), ("purple", 0, LARGEST), ("evolve_count", 0, LARGEST)):
            object.__setattr__(self, name, whole_number(name, getattr(self, name), low, high))
        if not isinstance(self.evolves_to, str):
            raise InvalidOption(_("evolves_to is the name of a species, or empty."))
        if self.evolves_to:
            with in_column("evolve_colour"):
                choice("evolve_colour", self.evolve_colour, self.palette.names)

    @classmethod
    def columns(cls) -> list[Column]:
        balls = [columns.none(""), *columns.colours(cls.palette)]
        return [
            *super().columns(),
            columns.bonus_count(1, 2),
            columns.amount(MASTER_BALL, _("Cost"), optional=True),
            Column("evolves_to", _("Evolves into"), "evolves_into evolui_para", default="", optional=True),
            Choice(
                "evolve_colour",
                _("Bonus to evolve"),
                "evolve_color cor_da_evolucao",
                default="",
                optional=True,
                options=balls,
            ),
            columns.count("evolve_count", _("Bonuses to evolve"), "bonus_para_evoluir"),
        ]

    def worth(self) -> Worth:
        """Cards evolve by species, so only those of one species can stand in for each other."""
        traits = self.name, self.deck, self.evolves_to, self.evolve_colour, super().worth().traits
        merits: dict[Hashable, int] = {"bonuses": self.bonus_count, "evolution": -self.evolve_count}
        return Worth(self.bonus, {**self.cost, "purple": self.purple}, self.points, merits, traits)

    def deck_label(self) -> str:
        return {"rare": _("Rare"), "legendary": _("Legendary")}.get(self.deck) or super().deck_label()

    @property
    def wild_named(self) -> int:
        return self.purple

    @property
    def deck(self) -> str:
        return ("1", "2", "3", *SPECIAL_DECKS)[self.level - 1]

    def kind(self) -> str:
        if self.deck not in SPECIAL_DECKS:
            return super().kind()
        message = (
            _("a rare card with {bonuses} and {points}")
            if self.deck == "rare"
            else _("a legendary card with {bonuses} and {points}")
        )
        bonuses = ngettext("{count} {colour} bonus", "{count} {colour} bonuses", self.bonus_count)
        return message.format(
            bonuses=bonuses.format(count=self.bonus_count, colour=self.colour.word(1)),
            points=ngettext("{count} point", "{count} points", self.points).format(count=self.points),
        )

    def tell_cost(self) -> str:
        return _WITH_MASTER_BALL.tell([*self.cost.values(), self.purple]) or _("nothing")

    def tell_evolution(self) -> str:
        bonuses = f"{self.evolve_count} {self.palette.named[self.evolve_colour].word(self.evolve_count)}"
        message = _("{name} evolves into {species} with these bonuses: {bonuses}.")
        return message.format(name=self.name, species=self.evolves_to, bonuses=bonuses)

    def describe(self) -> str:
        return f"{super().describe()} {self.tell_evolution()}" if self.evolves_to else super().describe()

    def face(self) -> str:
        drawn = [art.card(self.name, self.level, self.colour, self.bonus_count, self.points)]
        if self.evolves_to:
            drawn.append(
                art.evolution(self.evolves_to, self.palette.named[self.evolve_colour], self.evolve_count)
            )
        price = {**self.cost, "purple": self.purple}
        seal_at = (42, 20) if sum(map(bool, price.values())) > 4 else (70, 102)
        return "".join([*drawn, faces.price(_WITH_MASTER_BALL, price, tallest=2), self.overlay(*seal_at)])


class UnseenPokemon(UnseenCard):
    def deck_title(self) -> str:
        return {"rare": _("Rare"), "legendary": _("Legendary")}.get(self.deck, self.deck)

    def face(self) -> str:
        return art.back(self.level, self.deck_title() if self.deck in SPECIAL_DECKS else "")
