"""The spreadsheet columns that several kinds of piece have."""

from collections.abc import Iterable

from gamelab.decks.columns import Choice, Number, Option, Rank
from gamelab.i18n import _
from splendorlib.common.art import gems
from splendorlib.common.colours import Colour

NONE_SPELT = "null nenhum nenhuma nada"
_LEVELS = (
    "low cheap easy baixo barato facil",
    "mid middle medium medio",
    "high expensive hard alto caro dificil",
    "rare raro",
    "legendary lendario",
)
_TILES = "noble nobletile nobre aristocrat royal royalcard location"


def level(high: int) -> Rank:
    return Rank("level", _("Level"), "nivel tier lv lvl", low=1, high=high, words=_LEVELS, unranked=_TILES)


def points() -> Number:
    return Number("points", _("Points"), "point pt vp pv prestige pontos ponto prestigio", default=0)


def amount(colour: Colour, section: str, optional: bool = False) -> Number:
    icon = gems.gem(colour, 10.5)
    return Number(
        colour.name,
        colour.word(1),
        colour.spellings,
        default=0,
        optional=optional,
        section=section,
        icon=icon,
    )


def count(name: str, label: str, spellings: str, high: int = 99, default: int = 0, low: int = 0) -> Number:
    """A number that most cards do without, so a file may leave its column out."""
    return Number(name, label, spellings, default=default, optional=True, low=low, high=high)


def bonus_count(low: int, high: int) -> Number:
    return count(
        "bonus_count", _("Bonuses"), "bonuses quantidade_de_bonus numero_de_bonus no_de_bonus", high, 1, low
    )


def colours(palette: Iterable[Colour]) -> list[Option]:
    return [
        Option(colour.name, colour.word(1), colour.spellings, gems.gem(colour, 10.5)) for colour in palette
    ]


def none(name: str = "none") -> Option:
    return Option(name, _("none"), NONE_SPELT)


def ability(options: Iterable[Option], default: str | None = None) -> Choice:
    spellings = "habilidade effect efeito"
    return Choice(
        "ability", _("Ability"), spellings, options=[*options], default=default, optional=bool(default)
    )
