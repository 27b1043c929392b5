"""Splendor, with any of its modules."""

from collections.abc import Iterator

from gamelab import svg
from gamelab.printing import Kit, Piece, Pile
from gamelab.words import _, name_of
from splendorlib.art import gems
from splendorlib.art.faces import GILT
from splendorlib.modules.cities.pieces import City
from splendorlib.modules.cities.rules import CITIES_DEALT, CityRules
from splendorlib.modules.options import Options
from splendorlib.modules.orient.pieces import OrientCard
from splendorlib.modules.orient.rules import OrientRules
from splendorlib.modules.strongholds.picture import HUES, tower
from splendorlib.modules.strongholds.rules import STRONGHOLDS, StrongholdRules
from splendorlib.modules.trading_posts.pieces import CROWN, TIMBER, stall
from splendorlib.modules.trading_posts.rules import PostRules
from splendorlib.pieces.cards import Card
from splendorlib.printing import base
from splendorlib.printing.pieces import counter, counters, house_rules, rights, tile_back, tiles, two_sided


def splendor_kit(game: Options) -> Kit:
    crown = svg.polygon([(8 * x, 8 * y) for x, y in CROWN.outline], fill=GILT)
    nobles = [Piece(noble.id, noble.face()) for noble in game.noble.values()]
    piles = [*base.decks(game, _ability), tiles(_("Nobles"), nobles, tile_back(CROWN.hue, crown))]
    rules = {
        _("Setting up"): base.setting_up(game),
        _("A turn"): base.a_turn(game),
        _("Nobles"): [*_nobles(game)],
        **dict(_modules(game)),
        _("Winning"): _winning(game),
        **house_rules(game, ["extra_nobles", "take_city"]),
    }
    credit = _("Splendor is by Marc André, and is published by Space Cowboys.")
    return Kit("Splendor", [*piles, *_module_piles(game), base.bank(game)], rules, rights(credit))


def _module_piles(game: Options) -> Iterator[Pile]:
    seats = range(game.players)
    if isinstance(game, CityRules):
        yield tiles(_("Cities"), two_sided(game.city.values(), City.title))
    if isinstance(game, PostRules):
        posts = [Piece(post.id, post.face(), note=post.describe()) for post in game.post.values()]
        yield tiles(_("Trading Posts"), posts, tile_back(TIMBER, stall(gems.IVORY)))
        markers = [counter(name_of(seat), _marker(seat), HUES[seat], len(posts)) for seat in seats]
        yield counters(_("Markers"), markers, 15)
    if isinstance(game, StrongholdRules):
        towers = [
            counter(
                name_of(seat), svg.at(0, 0, tower(seat), scale=2), svg.shade(HUES[seat], 0.7), STRONGHOLDS
            )
            for seat in seats
        ]
        yield counters(_("Strongholds"), towers, 20)


def _marker(seat: int) -> str:
    number = svg.text(seat + 1, 0, 14, 24, fill="#fff", font_weight=700)
    return svg.at(0, -12, stall(gems.IVORY), scale=1.2) + number


def _ability(card: Card) -> str:
    if not isinstance(card, OrientCard):
        return ""
    return {
        "double_gold": _("It gives no bonus. Discard it in a later purchase for 2 gold."),
        "copy": _("It becomes, for good, 1 bonus of a colour that you own. You need one to buy it."),
        "double_bonus": _("It gives two bonuses."),
        "copy_free_level1": _(
            "It becomes 1 bonus of a colour that you own, and brings a face-up level 1 card."
        ),
        "reserve_noble": _("It sets a noble aside for you alone."),
        "free_level2": _("It brings a face-up level 2 card for nothing, with that card's ability."),
        "discard_cost": _("Pay for it by discarding what it shows, copies first. Their points go too."),
    }[card.ability]


def _nobles(game: Options) -> Iterator[str]:
    if game.nobles_dealt():
        yield _(
            "Lay out {count} at random. If you own the cards that one shows at the end of your turn, take it,"
            " with its points. It costs nothing, and only one comes in a turn."
        ).format(count=game.nobles_dealt())


def _modules(game: Options) -> Iterator[tuple[str, list[str]]]:
    if isinstance(game, OrientRules):
        market = _("Lay 2 cards of each Orient deck face up. They are bought and reserved like any others.")
        counting = (
            _("Tiles count bonuses, and so do costs in discards: a double bonus is two.")
            if game.edition == "2017"
            else _("Tiles count cards, and so do costs in discards: a double bonus is one.")
        )
        yield _("Orient"), [market, counting]
    if isinstance(game, StrongholdRules):
        placing = _(
            "Each player has {count}. After every purchase, put one of yours on a market card that has no"
            " rival's, move one, or send home a rival's that stands alone. Only you may buy or reserve a card"
            " under yours, and they then come back to you."
        )
        conquest = _("With all of yours on one card, you may buy it after your action, as an extra purchase.")
        yield _("Strongholds"), [placing.format(count=STRONGHOLDS), conquest]
    if isinstance(game, PostRules):
        earning = _(
            "Lay them all out. If you own what one shows at the end of your turn, put your marker on it: its"
            " power is yours for good. You gain at most one a turn, and every player can gain each."
        )
        yield _("Trading Posts"), [earning]
    if isinstance(game, CityRules):
        meeting = _(
            "Lay out {count} at random, either side up, in place of the nobles. You meet a city when you have"
            " its points and its cards. A grey card stands for any one colour that the tile does not"
            " otherwise ask for."
        )
        keeping = (
            _("Take a city that you meet at the end of your turn. Nobody else can have it.")
            if game.cities_are_taken
            else _("A city stays on the table, so several players can meet it.")
        )
        yield _("Cities"), [meeting.format(count=CITIES_DEALT), keeping]


def _winning(game: Options) -> list[str]:
    ending = (
        _("Once someone meets a city, finish the round. Only players with a city can win.")
        if isinstance(game, CityRules)
        else base.race_to(game.target)
    )
    nobles = _("most nobles") if game.noble_tiebreak and game.noble else ""
    return [ending, base.ranking(_("fewest cards"), nobles)]
