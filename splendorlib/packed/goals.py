"""How far a player is from a tile or a goal. The rules, the greedy bot and the judge all ask."""

from splendorlib.packed.bits import COLOURS, GEMS, ONES, amount, beyond, one, total
from splendorlib.packed.family import (
    AVENGERS_AT_END,
    LASTING,
    TIME,
    TOKENS_ARE_STONES,
    Box,
    Player,
    Table,
    uses,
)
from splendorlib.packed.records import expansion, inlined

AVENGERS_POINTS, SYMBOLS_NEEDED = 3, 3


@inlined
def score(box: Box, player: Player) -> int:
    """While the game goes on."""
    return player.points + (0 if uses(box, AVENGERS_AT_END) else AVENGERS_POINTS * player.has_avengers)


@inlined
def points_for_cards(box: Box, player: Player, card: int) -> int:
    """What lasting powers, its own too, would add to the points of one more card."""
    if not uses(box, LASTING):
        return 0
    printed, gained = box.card[card], one(box.colour[card]) * (box.gives[card] & GEMS > 0)
    alike = amount(player.colour_cards + gained, printed.power_colour)
    return int(printed.per_card * alike + amount(player.per_card, box.colour[card]) * (gained > 0))


@expansion
def city_lacking(box: Box, city: int, owned: int) -> int:
    """The cards still missing, with those of any other colour counted in the one that is nearest."""
    asked, nearest = box.tile_cost[city], -1
    if box.tile_other[city]:
        for colour in range(COLOURS):
            if not amount(asked, colour) and (nearest < 0 or amount(owned, colour) > amount(owned, nearest)):
                nearest = colour
        asked += box.tile_other[city] * one(nearest)
    return beyond(asked, owned)


@inlined
def city_distance(box: Box, city: int, player: Player) -> int:
    """In points, where a missing card counts as two."""
    return max(0, int(box.tile_points[city]) - player.points) + 2 * total(
        city_lacking(box, city, player.counted)
    )


@expansion
def nearest_city(table: Table, box: Box, player: Player) -> int:
    """Or -1 if there is none."""
    found, least = player.city - 1, 1000
    for index in range(0 if player.city else table.tile_count):
        distance = city_distance(box, table.tiles[index], player)
        if distance < least:
            found, least = table.tiles[index], distance
    return found


@inlined
def stones_lacking(box: Box, player: Player) -> int:
    held = player.counted + (player.tokens & GEMS if uses(box, TOKENS_ARE_STONES) else 0)
    return beyond(ONES & GEMS | one(TIME), held + player.has_time * one(TIME))


@expansion
def symbols_to_win(table: Table, box: Box) -> int:
    """How many symbols take the Avengers tile."""
    for seat in range(box.players):
        if table.players[seat].has_avengers:
            return table.players[seat].symbols + 1
    return SYMBOLS_NEEDED


@inlined
def bonuses_short(box: Box, player: Player, card: int) -> int:
    """How many more bonuses a Pokémon asks of its owner before it may evolve."""
    return max(0, int(box.card[card].evolve_count) - amount(player.counted, box.card[card].evolve_colour))


@expansion
def earlier_form(box: Box, player: Player, species: int) -> int:
    """The player's card that would evolve into that species, which is the oldest. Or -1."""
    for index in range(player.cards):
        if box.card[player.owned[index]].evolves_to == species:
            return int(player.owned[index])
    return -1
