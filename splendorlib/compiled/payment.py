"""The twin of `splendorlib.common.payment`. A payment is a move, and its number is the amounts paid."""

from splendorlib.packed.bits import GOLD, amount, beyond, halved, one, total
from splendorlib.packed.engine import Menu
from splendorlib.packed.records import compiled, inlined


@inlined
def thriftiest(due: int, tokens: int) -> int:
    """The payment that spends gems first."""
    short = beyond(due, tokens)
    return due - short + total(short) * one(GOLD)


@compiled
def list_payments(due: int, tokens: int, menu: Menu) -> None:
    """There must be at least one."""
    ways, count = menu.listed, 1
    ways[0] = thriftiest(due, tokens)
    for colour in range(GOLD):
        for earlier in range(count):
            way = ways[earlier]
            while amount(way, colour) and amount(way, GOLD) < amount(tokens, GOLD):
                way += one(GOLD) - one(colour)
                ways[count] = way
                count += 1
    menu.count = count
    least_gold_first(menu)


@compiled
def list_double_payments(due: int, tokens: int, menu: Menu) -> None:
    """When each gold covers up to two of one colour."""
    ways, count, wilds = menu.listed, 1, halved(beyond(due, tokens))
    ways[0] = beyond(due, 2 * wilds) + total(wilds) * one(GOLD)
    for colour in range(GOLD - 1, -1, -1):
        earlier = count
        for more in range(1, (amount(ways[0], colour) + 1) // 2 + 1):
            for index in range(earlier):
                ways[count] = (
                    ways[index] + more * one(GOLD) - min(2 * more, amount(ways[0], colour)) * one(colour)
                )
                count += amount(ways[count], GOLD) <= amount(tokens, GOLD)
    menu.count = count
    least_gold_first(menu)


@compiled
def least_gold_first(menu: Menu) -> None:
    """Equals stay in their order."""
    ways = menu.listed
    for end in range(1, menu.count):
        way, index = ways[end], end
        while amount(ways[index - 1], GOLD) > amount(way, GOLD):
            ways[index] = ways[index - 1]
            index -= 1
        ways[index] = way
