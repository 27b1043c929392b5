"""Arithmetic on all colours at once, sets as bit masks, and the twin of `gamelab.core.chance`'s generator."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba.core import cgutils, types
from numba.extending import intrinsic

from gamelab.core import chance
from splendorlib.compiled.jit import inlined
from splendorlib.compiled.layout import Stream

ONES = 0x01_01_01_01_01_01
TOPS = 0x80 * ONES
GEMS = 0xFF_FF_FF_FF_FF
"""Every byte but gold's."""
GOLDEN = np.uint64(chance.GOLDEN)


def _processor(instruction: Callable[..., Any]) -> Callable[..., int]:
    """One of the processor's own instructions, on 64-bit whole numbers."""

    def typed(typing: object, word: Any) -> Any:
        return types.int64(types.int64), lambda _context, builder, _signature, args: instruction(
            builder, *args
        )

    return intrinsic(typed)  # type: ignore[no-any-return]


count_bits = _processor(lambda builder, word: builder.ctpop(word))
lowest_bit = _processor(lambda builder, word: builder.cttz(word, cgutils.false_bit))


@inlined
def times(left: int, right: int) -> int:
    """The low 64 bits of a product. Only unsigned numbers may overflow."""
    return int(np.int64(np.uint64(left) * np.uint64(right)))


_EACH_BYTE = 0x01_01_01_01_01_01_01_01
_BITS_OF_BYTE = np.array(
    [sorted(range(8), key=lambda bit: ~byte >> bit & 1) for byte in range(256)], np.uint8
)


@inlined
def nth_bit(mask: int, n: int) -> int:
    """Where set bit number `n` is. Running totals find its byte, with no branch to mispredict."""
    counts = mask - (mask >> 1 & 0x55 * _EACH_BYTE)
    counts = (counts & 0x33 * _EACH_BYTE) + (counts >> 2 & 0x33 * _EACH_BYTE)
    totals = times((counts + (counts >> 4)) & 0x0F * _EACH_BYTE, _EACH_BYTE)
    skipped = 8 * count_bits(((n + 64) * _EACH_BYTE - totals) & 64 * _EACH_BYTE)
    return skipped + int(_BITS_OF_BYTE[mask >> skipped & 0xFF, (n - (totals << 8 >> skipped)) & 7])


# Amounts, a byte a colour


@inlined
def one(colour: int) -> int:
    return 1 << (8 * colour)


@inlined
def amount(amounts: int, colour: int) -> int:
    return (amounts >> (8 * colour)) & 0xFF


@inlined
def total(amounts: int) -> int:
    """Multiplying by `ONES` adds every byte into the sixth."""
    return times(amounts, ONES) >> 40 & 0xFF


@inlined
def beyond(wanted: int, held: int) -> int:
    """How much of `wanted` is left after `held`. A byte keeps its top bit unless it had to borrow."""
    difference = (wanted | TOPS) - held
    kept = difference & TOPS
    return difference & (kept - (kept >> 7))


@inlined
def colours_with(amounts: int, least: int) -> int:
    """A bit for each colour of which there are at least that many. The product gathers the top bits."""
    tops = ((amounts | TOPS) - least * ONES) & TOPS
    return times(tops, 0x02_04_08_10_20_40_81) >> 56 & 0x3F


# Randomness


@inlined
def mix(word: np.uint64) -> np.uint64:
    word += GOLDEN
    word = (word ^ (word >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    word = (word ^ (word >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return word ^ (word >> np.uint64(31))


@inlined
def next_word(stream: Stream) -> np.uint64:
    word = stream.word
    stream.word = word + GOLDEN
    return mix(word)


@inlined
def below(stream: Stream, n: int) -> int:
    """A whole number from 0 to n - 1: the index that `SplitMix.choice` would take."""
    return int(np.int64(next_word(stream) >> np.uint64(32))) * n >> 32
