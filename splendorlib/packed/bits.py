"""Arithmetic on all colours at once, sets as bit masks, and the twin of `gamelab.core.chance`'s generator.

Amounts of tokens, bonuses and costs are one number with a byte for each colour. The five gems come first,
then two bytes that each game uses in its own way, and gold is last.
"""

from collections.abc import Iterable

from gamelab.core import chance
from splendorlib.packed.records import Record, inlined

COLOURS, GOLD = 5, 7
ONES = 0x01_01_01_01_01_01_01
TOPS = 0x80 * ONES
ALL_BUT_GOLD = 0xFF * ONES
GEMS = 0xFF_FF_FF_FF_FF
GOLDEN = chance.GOLDEN - 2**64


def packed(amounts: Iterable[int]) -> int:
    return int.from_bytes(bytes(amounts), "little")


def mask(bits: Iterable[int]) -> int:
    return sum(1 << bit for bit in bits)


# Primitives: `compiled/jit.py` has the processor's own instructions for these.


def count_bits(bits: int) -> int:
    return bits.bit_count()


def lowest_bit(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def plus(left: int, right: int) -> int:
    """The low 64 bits of a sum."""
    return (left + right) & chance.MASK


def times(left: int, right: int) -> int:
    """The low 64 bits of a product."""
    return (left * right) & chance.MASK


def shifted(word: int, places: int) -> int:
    """64 bits moved to the right, with zeros coming in."""
    return (word & chance.MASK) >> places


def can_deposit() -> bool:
    """Whether the processor has a quick instruction for `deposit`."""
    return False


def deposit(value: int, places: int) -> int:
    """The lowest bits of `value`, spread over the set bits of `places`."""
    members = [bit for bit in range(64) if places >> bit & 1]
    return mask(bit for index, bit in enumerate(members) if value >> index & 1)


# Sets


@inlined
def nth_bit(bits: int, n: int) -> int:
    """Where set bit number `n` is. Running totals find its byte and its bit, with no branch."""
    if can_deposit():
        return lowest_bit(deposit(1 << n, bits))
    each = 0x01_01_01_01_01_01_01_01
    counts = bits - (bits >> 1 & 0x55 * each)
    counts = (counts & 0x33 * each) + (counts >> 2 & 0x33 * each)
    totals = times((counts + (counts >> 4)) & 0x0F * each, each)
    skipped = 8 * count_bits(((n + 64) * each - totals) & 64 * each)
    n -= times(totals, 256) >> skipped & 0xFF
    spread = times(bits >> skipped & 0x7F, 0x04_08_10_20_40_81) & ONES
    return skipped + count_bits(((n + 64) * ONES - times(spread, ONES)) & 64 * ONES)


# Amounts


@inlined
def one(colour: int) -> int:
    return 1 << (8 * colour)


@inlined
def amount(amounts: int, colour: int) -> int:
    return (amounts >> (8 * colour)) & 0xFF


@inlined
def total(amounts: int) -> int:
    """The product adds every byte into the last."""
    return shifted(times(amounts, 0x01_01_01_01_01_01_01_01), 56)


@inlined
def beyond(wanted: int, held: int) -> int:
    """What is left of `wanted` after `held`, gold apart. A byte keeps its top bit unless it borrowed."""
    difference = (wanted | TOPS) - held
    kept = difference & TOPS
    return difference & (kept - (kept >> 7))


@inlined
def halved(amounts: int) -> int:
    """Half of each colour, rounded up."""
    return (amounts + ONES) >> 1 & 0x7F * ONES


@inlined
def colours_with(amounts: int, least: int) -> int:
    """A bit for each colour of which there are at least that many. The product gathers the top bits."""
    tops = ((amounts | TOPS) - least * ONES) & TOPS
    return shifted(times(tops, 0x02_04_08_10_20_40_81), 56) | int(amounts >> 56 >= least) << GOLD


@inlined
def within(value: int, size: int) -> int:
    """The nearest whole number from 0 to size - 1."""
    return min(max(value, 0), size - 1)


# Randomness


class Stream(Record):
    """The state of a SplitMix64 generator."""

    word: int


@inlined
def mix(word: int) -> int:
    word = plus(word, GOLDEN)
    word = times(word ^ shifted(word, 30), -0x40A7B892E31B1A47)
    word = times(word ^ shifted(word, 27), -0x6B2FB644ECCEEE15)
    return word ^ shifted(word, 31)


@inlined
def next_word(stream: Stream) -> int:
    word = stream.word
    stream.word = plus(word, GOLDEN)
    return mix(word)


@inlined
def below(stream: Stream, n: int) -> int:
    """A whole number from 0 to n - 1: the index that `SplitMix.choice` would take."""
    return shifted(next_word(stream), 32) * n >> 32


@inlined
def fraction(word: int) -> float:
    """From 0 to 1, as `SplitMix.random` makes it of a word."""
    return shifted(word, 11) / 2**53
