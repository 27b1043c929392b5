"""The end of a turn and of the game, under points, Cities and Marvel's Gauntlet."""

from splendorlib.packed.bits import count_bits
from splendorlib.packed.family import (
    CITIES,
    MARVEL,
    POKEMON,
    SURE_ENDING,
    TAKE_CITY,
    Box,
    Player,
    Table,
    expanded,
    uses,
)
from splendorlib.packed.goals import AVENGERS_POINTS, city_distance, score, stones_lacking
from splendorlib.packed.records import compiled, expansion, inlined

GOAL_MET, DEADLOCK = range(2)


@inlined
def end_turn(table: Table, box: Box) -> None:
    if expanded(box) and table.extra_turns:
        table.extra_turns -= 1
        table.steps = box.whole_turn
        return
    if uses(box, SURE_ENDING):
        table.gauntlet_won |= has_gauntlet(box, table.players[table.seat])
    table.scores[table.seat] = table.players[table.seat].points
    for seat in range(box.players if uses(box, MARVEL) else 0):
        table.scores[seat] = score(box, table.players[seat])
    table.turn += 1
    table.seat = table.seat + 1 if table.seat + 1 < box.players else 0
    table.steps = box.whole_turn
    goal_met = (table.seat == 0) & last_round(table, box)
    if goal_met | (table.passes >= box.players):
        table.steps, table.reason = 0, GOAL_MET if goal_met else DEADLOCK
        find_winners(table, box)


@inlined
def last_round(table: Table, box: Box) -> bool:
    if expanded(box) and uses(box, CITIES | MARVEL):
        found = False
        for seat in range(box.players * (table.seat == 0)):
            found |= qualifies(table, box, table.players[seat]) > 0
        return found
    scores = table.scores  # empty seats have no points
    return bool(max(max(scores[0], scores[1]), max(scores[2], scores[3])) >= box.target)


@inlined
def has_gauntlet(box: Box, player: Player) -> bool:
    return score(box, player) >= box.target and not stones_lacking(box, player)


@expansion
def cities_met(table: Table, box: Box, player: Player) -> int:
    found = 0
    for index in range(table.tile_count):
        found |= (city_distance(box, table.tiles[index], player) == 0) << index
    return found


@expansion
def qualifies(table: Table, box: Box, player: Player) -> int:
    """1 if the player could win were the game to stop here."""
    if uses(box, MARVEL):
        return table.gauntlet_won if uses(box, SURE_ENDING) else int(has_gauntlet(box, player))
    if uses(box, CITIES):
        return int((player.city if uses(box, TAKE_CITY) else cities_met(table, box, player)) > 0)
    return 0


@compiled
def find_winners(table: Table, box: Box) -> None:
    best = -1
    for seat in range(box.players):
        player = table.players[seat]
        table.scores[seat] = player.points + AVENGERS_POINTS * player.has_avengers
        tie_break = (player.has_avengers * 256 + 255 - player.cards) * 256 + count_bits(
            player.nobles
        ) * box.noble_tiebreak
        if uses(box, POKEMON):
            tie_break = player.evolved * 256 + player.cards
        rank = (qualifies(table, box, player) << 48) + (table.scores[seat] << 24) + tie_break
        table.winners = (table.winners if rank <= best else 0) | (rank >= best) << seat
        best = max(best, rank)
