"""The market on a night sky, the tiles beside it, and each player's way to the Gauntlet on their shelf."""

from gamelab import svg
from gamelab.i18n import _, all_of, name_of, ngettext
from splendorlib.base.layout import Block, mat
from splendorlib.base.picture import Picture
from splendorlib.base.position import Position
from splendorlib.common.art import faces, gems
from splendorlib.common.art.faces import TILE
from splendorlib.marvel import art
from splendorlib.marvel.colours import STONES, TIME
from splendorlib.marvel.rules import AVENGERS_POINTS, MarvelRules

SKY = "#3a4274"


class MarvelPicture(Picture):
    game: MarvelRules

    def heading_label(self) -> str:
        return _("{who}: {points} of {target} points, {cards} cards, {nobles} locations, {tokens} tokens.")

    def draw_market(self, position: Position) -> Block:
        market = super().draw_market(position)
        sky = svg.rect(-9, -6, market.width + 16, market.height + 5, 10, fill=SKY)
        sky += art.stars("sky", market.width, market.height - 9, 160)
        return market._replace(drawing=svg.either(sky, mat(market, SKY)) + market.drawing)

    def draw_tile_columns(self, position: Position) -> list[list[str]]:
        needed = self.game.symbols_to_win(position)
        goal = _(
            "The Gauntlet needs {target} points, a stone of each of the five colours, and the Time token."
        )
        terms = _(
            "The Avengers tile is worth {points} points. It goes to the next player with {count} symbols."
        )
        tile = art.avengers_tile(_("Avengers"), needed, AVENGERS_POINTS)
        left = sum(not self.game.has_time(player) for player in position.players)
        tiles = [
            (
                "the gauntlet",
                goal.format(target=self.game.target),
                art.gauntlet(_("Gauntlet"), self.game.target),
            ),
            ("the avengers", terms.format(points=AVENGERS_POINTS, count=needed), tile),
            (
                "the time",
                _("A first level 3 card brings the Time token."),
                svg.at(36, 44, gems.stack(TIME, left)),
            ),
        ]
        goals = [svg.part(name, label, faces.around(TILE), drawing) for name, label, drawing in tiles]
        return [goals, *super().draw_tile_columns(position)]

    def draw_shelf(self, position: Position, seat: int) -> list[Block]:
        player = position.players[seat]
        sockets = [
            svg.at(15 + 27 * place, 12, gems.gem(colour, 8.5) if held else gems.socket(colour, 8))
            for place, (colour, held) in enumerate(
                zip((*STONES, TIME), self.game.stones(player), strict=True)
            )
        ]
        bar = svg.rect(0, 0, 165, 24, 12, fill=art.NIGHT, stroke=faces.GILT, stroke_width=1.5)
        stones = svg.part(
            f"stones {seat}", self.tell_stones(position, seat), (0, 0, 165, 24), bar, *sockets, radius=12
        )
        count = self.game.symbols(player)
        label = ngettext("{who} has {count} Avengers symbol.", "{who} has {count} Avengers symbols.", count)
        drawn = [
            svg.at(12, 12, art.symbol(10)),
            svg.text(count, 27, 12, 16, text_anchor="start", font_weight=700),
        ]
        if self.game.has_avengers(player):
            drawn.append(svg.rect(52, 1, 116, 22, 11, fill="#b3202c"))
            title = _("Avengers") + f" +{AVENGERS_POINTS}"
            drawn.append(svg.text(title, 110, 12, 13, width=106, fill="#fff", font_weight=700))
        symbols = svg.part(
            f"symbols {seat}", label.format(who=name_of(seat), count=count), (0, 0, 168, 24), *drawn
        )
        return [Block(stones, 180, 29), Block(symbols, 168, 29)]

    def tell_stones(self, position: Position, seat: int) -> str:
        stones = zip((*STONES, TIME), self.game.stones(position.players[seat]), strict=True)
        missing = all_of(colour.word(1) for colour, held in stones if not held)
        message = (
            _("{who} still lacks these stones: {stones}.") if missing else _("{who} has all six stones.")
        )
        return message.format(who=name_of(seat), stones=missing)
