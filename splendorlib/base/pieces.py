"""Plain cards and tiles for a user's own module. Each subclass is a kind of its own, named after it."""

from dataclasses import dataclass
from typing import Any

from gamelab.decks.columns import Column, Option
from gamelab.i18n import _
from splendorlib.common import columns
from splendorlib.common.art import faces
from splendorlib.common.cards import Card, Tile

TILE_HUE = "#5a3d1e"


class _OwnKind:
    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "columns" not in vars(cls):  # a spreadsheet's kinds are the classes that have columns of their own
            cls.columns = classmethod(cls.columns.__func__)  # type: ignore[attr-defined]

    @classmethod
    def kind_title(cls) -> Option:
        return Option(cls.__name__.lower(), cls.__name__)


@dataclass(frozen=True, kw_only=True, repr=False)
class ModuleCard(_OwnKind, Card):
    """A card of a new deck. After `class Relic(ModuleCard): ...`, the deck is called "relic".

    Make one as `Relic(id="R1", level=1, bonus="red", points=1, cost={"blue": 3})`. List them in the hook
    `decks`, and give the deck its place in `rows`.
    """

    seal_place = (69, 65)  # below the name plate

    @property
    def deck(self) -> str:
        return self.kind_title().name

    def deck_label(self) -> str:
        return self.kind_title().label

    def face(self) -> str:
        return super().face() + faces.name_plate(self.deck_label(), TILE_HUE)


@dataclass(frozen=True, kw_only=True, repr=False)
class ModuleTile(_OwnKind, Tile):
    """A new kind of tile, as in `class Shrine(ModuleTile): ...`. Its `cost` is the cards that it asks for.

    Make one as `Shrine(id="S1", points=2, cost={"red": 3})`, and list them in the hook `decks`.
    `game.tiles_met(player, ids)` gives those whose cards a player owns.
    """

    @classmethod
    def columns(cls) -> list[Column]:
        return [columns.points()]

    def describe(self) -> str:
        cards = self.palette.tell(self.cost.values()) or _("none")
        message = _("{kind}. Points: {points}. It asks for these cards: {cards}.")
        return message.format(kind=self.kind_title().label, points=self.points, cards=cards)

    def face(self) -> str:
        points = faces.numeral(self.points, 38, 31, 20, "#f8e3a6") if self.points else ""
        title = faces.tile_title(self.kind_title().label)
        return faces.tile(TILE_HUE, "", title, points, faces.requirement(self.palette, self.cost))
