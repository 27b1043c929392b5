"""What the modules, Marvel and Pokémon add to the features in `family.py`."""

from splendorlib.judge.family_grids import (
    AVENGERS,
    BARRED,
    CITY,
    EVOLUTION,
    EVOLVING,
    GOAL,
    GOLD_CARDS,
    POST,
    POWER,
    REACH,
    RULE_SET,
    STRONGHOLD,
    Outlook,
    Race,
)
from splendorlib.judge.network import note, note_if
from splendorlib.packed.bits import GEMS, GOLD, ONES, amount, beyond, count_bits, total, within
from splendorlib.packed.engine import Features
from splendorlib.packed.family import (
    CITIES,
    CLAIM,
    COUNTS_CARDS,
    EFFECT,
    LASTING,
    MARVEL,
    ORIENT,
    OWN_GOAL,
    POKEMON,
    POWERS,
    RULE_SETS,
    STRONGHOLDS,
    Box,
    Player,
    Table,
    uses,
)
from splendorlib.packed.goals import (
    AVENGERS_POINTS,
    bonuses_short,
    city_lacking,
    nearest_city,
    points_for_cards,
    stones_lacking,
    symbols_to_win,
)
from splendorlib.packed.records import expansion, inlined

# What is special about a card. Powers come first, as `describe_powers` numbers them.
SYMBOLS, TIME_STONE, MASTER_BALL = 9, 13, 14


@expansion
def describe_goal(table: Table, box: Box, seat: int, race: Race) -> None:
    me = table.players[seat]
    if uses(box, OWN_GOAL):
        race.points[seat] = me.to_go
    elif uses(box, MARVEL):
        race.cards[seat] = stones_lacking(box, me)
    else:
        city = nearest_city(table, box, me)
        if city >= 0:
            race.points[seat] = min(box.tile_points[city] - me.points, 0 if me.city else 99)
            race.cards[seat] = 0 if me.city else city_lacking(box, city, me.counted)
    cards = total(race.cards[seat])
    race.to_go[seat] = max(race.points[seat], 0) + cards if cards else race.points[seat]


@expansion
def describe_expansions(
    table: Table, box: Box, seat: int, race: Race, outlook: Outlook, features: Features
) -> None:
    me, lacking = table.players[seat], race.cards[seat]
    for place in range(REACH):
        outlook.barred[place] = outlook.harder[place] = outlook.extra_points[place] = outlook.cannot_win[
            place
        ] = 0
    for place in range(outlook.count if lacking else 0):
        outlook.cannot_win[place] = beyond(lacking, box.gives[outlook.cards[place]]) > 0
    edition = uses(box, ORIENT) and uses(box, COUNTS_CARDS)
    note_if(features, RULE_SET + (box.rules & RULE_SETS) * 2 + edition, uses(box, RULE_SETS))
    if uses(box, CITIES | MARVEL):
        beaten = False
        for other in range(box.players):
            beaten |= other != seat and race.to_go[other] <= 0
        note(features, GOAL + (within(race.points[seat], 16) * 8 + within(total(lacking), 8)) * 2 + beaten)
        outlook.by_tiles += (ONES - beyond(ONES, lacking & GEMS)) * within(14 - race.to_go[seat] // 2, 12)
    for index in range(table.tile_count if uses(box, CITIES) else 0):
        city = table.tiles[index]
        short = city_lacking(box, city, me.counted)
        note(
            features,
            CITY + within((box.tile_points[city] - me.points + 1) // 2, 12) * 10 + within(total(short), 10),
        )
        outlook.by_tiles += (ONES - beyond(ONES, short)) * 2
    describe_posts(box, me, race.to_go[seat], outlook, features)
    if uses(box, POWERS):
        describe_powers(box, me, outlook, features)
    if uses(box, STRONGHOLDS):
        describe_strongholds(table, box, seat, outlook, features)
    if uses(box, MARVEL):
        describe_marvel(table, box, me, outlook, features)
    if uses(box, POKEMON):
        describe_pokemon(box, me, race.to_go[seat], outlook, features)


@inlined
def tokens_lacking(box: Box, me: Player, card: int) -> int:
    return max(
        0, total(beyond(box.cost[card], me.bonuses + me.tokens)) - amount(me.tokens, GOLD) - 2 * me.gold_cards
    )


@inlined
def note_power(box: Box, me: Player, power: int, place: int, outlook: Outlook, features: Features) -> None:
    lacking = min(tokens_lacking(box, me, outlook.cards[place]) + outlook.harder[place], 7)
    note(features, POWER + (power * 8 + lacking) * 2 + (place >= outlook.slots))


@inlined
def describe_posts(box: Box, me: Player, to_go: int, outlook: Outlook, features: Features) -> None:
    for index in range(box.post_count):
        post, held = box.posts[index], me.posts >> index & 1
        short = 0 if held else beyond(post.cost, me.counted)
        distance = 0 if held else within(total(short) + 2 * (count_bits(me.nobles) < post.nobles), 6) + 1
        note(features, POST + (post.power * 7 + distance) * 3 + within(to_go // 5, 3))
        outlook.by_tiles += (ONES - beyond(ONES, short)) * max(0, 6 - distance)


@inlined
def describe_powers(box: Box, me: Player, outlook: Outlook, features: Features) -> None:
    """A power that the network has not met is shown as the nearest of Orient's, most as a double bonus."""
    for place in range(outlook.count if uses(box, LASTING) else 0):
        outlook.extra_points[place] = points_for_cards(box, me, outlook.cards[place])
    note_if(features, GOLD_CARDS + min(me.gold_cards, 3), me.gold_cards > 0)
    for place in range(outlook.count):
        card = box.card[outlook.cards[place]]
        if card.has_power:
            if card.discard_count:
                power = 0
                outlook.harder[place] = 4 * max(0, card.discard_count - amount(me.counted, card.power_colour))
            elif card.is_gold:
                power = 1
            elif card.is_copy:
                power, outlook.harder[place] = 2 + (card.free_level > 0), 4 * (me.bonuses == 0)
            elif card.steps & EFFECT and card.effect == CLAIM:
                power = 4
            else:
                power = 7 if card.free_level > 1 else 3 if card.free_level else 5
            note_power(box, me, power, place, outlook, features)


@inlined
def describe_strongholds(table: Table, box: Box, seat: int, outlook: Outlook, features: Features) -> None:
    me = table.players[seat]
    for owner in range(box.players):
        strongholds, fortified = table.players[owner].strongholds, table.players[owner].fortified
        for slot in range(outlook.slots if fortified else 0):
            if fortified >> slot & 1:
                count, points = (strongholds >> 2 * slot & 3) - 1, outlook.points[slot]
                if owner == seat:
                    lacking = min(tokens_lacking(box, me, outlook.cards[slot]) + outlook.harder[slot], 7)
                    note(features, STRONGHOLD + (count * 8 + lacking) * 7 + min(points, 6))
                else:
                    note(features, BARRED + count * 6 + min(points, 5))
                    outlook.barred[slot] = 1


@inlined
def describe_marvel(table: Table, box: Box, me: Player, outlook: Outlook, features: Features) -> None:
    needed = symbols_to_win(table, box)
    holder = 2 if me.has_avengers else int(needed > 3)
    note(features, AVENGERS + (within(me.symbols, 8) * 7 + within(needed - me.symbols, 7)) * 3 + holder)
    for place in range(outlook.count):
        card = box.card[outlook.cards[place]]
        if card.avengers:
            takes_it = not me.has_avengers and me.symbols + card.avengers >= needed
            outlook.extra_points[place] += AVENGERS_POINTS * takes_it
            note_power(box, me, SYMBOLS + 2 * takes_it + (card.avengers > 1), place, outlook, features)
        if card.level == 3 and not me.has_time:
            note_power(box, me, TIME_STONE, place, outlook, features)


@inlined
def describe_pokemon(box: Box, me: Player, to_go: int, outlook: Outlook, features: Features) -> None:
    face_up = in_hand = counted = 0
    for place in range(outlook.count):
        species = 1 << box.card[outlook.cards[place]].species
        face_up |= species * (place < outlook.slots)
        in_hand |= species * (place >= outlook.slots)
    for index in range(min(me.cards, 24)):
        owned = me.owned[index]
        card = box.card[owned]
        if card.evolves_to and not counted >> card.evolves_to & 1:
            counted |= 1 << card.evolves_to
            where = 2 if in_hand >> card.evolves_to & 1 else face_up >> card.evolves_to & 1
            short = min(bonuses_short(box, me, owned), 4)
            note(features, EVOLUTION + (short * 3 + where) * 4 + 2 * (to_go <= 2) + (card.level > 1))
            outlook.by_tiles += (
                max(0, 4 - short) * (1 + 2 * (where > 0)) * (short > 0) << 8 * card.evolve_colour
            )
    for place in range(outlook.count):
        card = box.card[outlook.cards[place]]
        if card.master_balls:
            outlook.harder[place] = 3 * max(0, card.master_balls - amount(me.tokens, GOLD))
            outlook.harder[place] += total(
                beyond(box.cost[outlook.cards[place]], me.bonuses + me.tokens)
            ) > max(0, amount(me.tokens, GOLD) - card.master_balls)
            note_power(box, me, MASTER_BALL + (card.level > 4), place, outlook, features)
        elif card.evolves_to:
            cell = min(bonuses_short(box, me, outlook.cards[place]), 4) * 2 + (
                (face_up | in_hand) >> card.evolves_to & 1
            )
            note(features, EVOLVING + cell * 6 + min(tokens_lacking(box, me, outlook.cards[place]), 5))
