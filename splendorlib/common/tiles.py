"""Tiles with something on each side, of which only one can be in a game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gamelab import InvalidPosition, Move
from gamelab.i18n import _
from splendorlib.common.cards import Tile
from splendorlib.common.position import move


@dataclass(frozen=True, kw_only=True, repr=False)
class Side(Tile):
    tile: int
    """Sides with the same number are back to back."""
    name: str = ""

    @property
    def cardboard(self) -> int | str:
        """What it shares with its other side. One that has no number is a tile of its own."""
        return self.tile or self.id


def sides_to_deal(sides: Iterable[Side], placed: Sequence[str]) -> list[Move]:
    """Either side of every tile that is still in the box."""
    sides = list(sides)
    used = {side.cardboard for side in sides if side.id in placed}
    return [move("deal", side.id) for side in sides if side.cardboard not in used]


def check_sides(placed: Iterable[Side]) -> None:
    seen: dict[int | str, str] = {}
    for side in placed:
        if seen.setdefault(side.cardboard, side.id) != side.id:
            message = _("{one} and {other} are the two sides of one tile.")
            raise InvalidPosition(message.format(one=seen[side.cardboard], other=side.id))
