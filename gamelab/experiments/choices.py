"""A game's decisions as results keep them: each move's place among the legal ones, a byte apiece."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

CARRY = 254
"""This byte adds its value to the next."""
GAME_OVER = 255
"""Where several games' choices stand end to end, this byte follows each game's."""


class Choices:
    def __init__(self) -> None:
        self.data = bytearray()
        self._moves: list[Any] = []

    def add(self, moves: Sequence[Any], place: int) -> None:
        """Note that the move at `place` among the legal `moves` was made."""
        self._moves.append(moves[place])
        while place >= CARRY:
            self.data.append(CARRY)
            place -= CARRY
        self.data.append(place)

    @property
    def checksum(self) -> int:
        """Of the moves' text. It tells when a change of rules has put other moves in those places."""
        return zlib.crc32("\n".join([*map(str, self._moves), ""]).encode(errors="replace"))


def places(data: Iterable[int]) -> Iterator[int]:
    carried = 0
    for byte in data:
        carried += byte
        if byte != CARRY:
            yield carried
            carried = 0
