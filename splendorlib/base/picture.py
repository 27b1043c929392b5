"""The table: nobles, market and bank on the left, the players on the right (or below, on a phone)."""

from collections.abc import Sequence
from typing import NamedTuple

from gamelab import View, svg
from gamelab.svg import Place
from gamelab.words import _, name_of, ngettext
from splendorlib.art import faces, gems
from splendorlib.art.faces import CARD, TILE
from splendorlib.base.position import UNSEEN, Position
from splendorlib.base.rules import Rules

MARGIN = 12
COLUMN, ROW = CARD[0] + 10, CARD[1] + 9
PANEL_WIDTH = 372


class Block(NamedTuple):
    """A drawing, and the room that it takes."""

    drawing: str
    width: float
    height: float
    narrow: svg.Point | None = None
    """Its width and height on a narrow screen, if they differ."""


class Picture(Rules):
    def picture(self, view: View[Position]) -> str:
        position = view.position
        columns = [tiles for tiles in self.draw_tile_columns(position) if tiles]
        market, bank = self.draw_market(position), self.draw_bank(position)
        market_x = MARGIN + len(columns) * (TILE[0] + 16)
        panels_x, table_height = market_x + market.width + 16, market.height + bank.height

        # On a narrow screen everything stacks in one column, as wide as the market.
        narrow_width, narrow_height = market.narrow or (market.width, market.height)
        market_y = MARGIN + len(columns) * (TILE[1] + 14)
        panels_y, zoom = market_y + narrow_height + bank.height + 10, narrow_width / PANEL_WIDTH

        drawn = [  # the bank is on top, or a market's mat would hide a lesson's arrows
            svg.at(market_x, MARGIN, market.drawing, narrow=Place(MARGIN, market_y)),
            svg.at(
                market_x, MARGIN + market.height, bank.drawing, narrow=Place(MARGIN, market_y + narrow_height)
            ),
        ]
        for column, tiles in enumerate(columns):
            for index, tile in enumerate(tiles):
                y = MARGIN + index * min(TILE[1] + 12, (table_height - TILE[1]) / max(1, len(tiles) - 1))
                in_a_row = Place(MARGIN + index * COLUMN + 6, MARGIN + column * (TILE[1] + 14))
                drawn.append(svg.at(MARGIN + column * (TILE[0] + 16), y, tile, narrow=in_a_row))
        down = 0.0
        for seat in range(self.players):
            panel = self.draw_player(view, seat)
            drawn.append(
                svg.at(
                    panels_x, MARGIN + down, panel.drawing, narrow=Place(MARGIN, panels_y + down * zoom, zoom)
                )
            )
            down += panel.height + 8
        return svg.picture(
            panels_x + PANEL_WIDTH + MARGIN,
            max(table_height, down - 8) + 2 * MARGIN,
            _("The table of {game}").format(game=self.name),
            *drawn,
            narrow=(narrow_width + 2 * MARGIN, panels_y + down * zoom + 4),
        )

    def draw_tile_columns(self, position: Position) -> list[list[str]]:
        return [self.draw_tiles(position.nobles, self.nobles_dealt())]

    def draw_tiles(self, ids: Sequence[str], places: int = 0) -> list[str]:
        tiles = map(self.tile.__getitem__, ids)
        drawn = [svg.part(tile.id, tile.describe(), faces.around(TILE), tile.face()) for tile in tiles]
        return drawn + [faces.hollow(TILE)] * (places - len(drawn))

    def draw_market(self, position: Position) -> Block:
        drawn, rows = [], len(position.market)
        for row in reversed(range(rows)):
            for column, drawing in enumerate(self.draw_row(position, row)):
                drawn.append(svg.at(column * COLUMN, (rows - 1 - row) * ROW, drawing))
        return Block("".join(drawn), (1 + max(map(len, position.market))) * COLUMN - 10, rows * ROW)

    def draw_row(self, position: Position, row: int) -> list[str]:
        slots = position.market[row]
        cards = [self.draw_card(position, card) if card else faces.hollow(CARD) for card in slots]
        return [self.draw_deck(position, row), *cards]

    def draw_card(self, position: Position, card: str, name: str | None = None) -> str:
        shown = self.shown(card)
        return svg.part(name or card, shown.describe(), faces.around(CARD), shown.face())

    def draw_deck(self, position: Position, row: int) -> str:
        name, size = self.deck_names[row], self.deck_size(position, row)
        label = ngettext("Deck {deck}: {size} card.", "Deck {deck}: {size} cards.", size).format(
            deck=self.deck_title(name), size=size
        )
        drawing = faces.hollow(CARD)
        if size:
            edges = [
                svg.at(-1.5 * n, 1.5 * n, faces.blank(CARD)) for n in range(min(3, (size + 6) // 8), 0, -1)
            ]
            count = svg.text(size, CARD[0] / 2, 99, 16, fill="#f8e8bb", font_weight=700)
            drawing = "".join([*edges, self.shown(UNSEEN + name).face(), count])
        return svg.part(f"deck {name}", label, faces.around(CARD), drawing)

    def draw_bank(self, position: Position) -> Block:
        piles = []
        for index, (colour, count) in enumerate(zip(self.palette, position.bank, strict=True)):
            label = _("Bank: {count} {colour}.").format(count=count, colour=colour.word(count))
            pile = svg.part(
                f"bank {colour.name}", label, (-33, -50, 68, 82), gems.stack(colour, count), radius=16
            )
            piles.append(svg.at(37 + index * 81, 51, pile))
        return Block("".join(piles), 480, 81)

    def draw_player(self, view: View[Position], seat: int) -> Block:
        """Two players get room for large reserved cards; more get a compact panel each."""
        position, roomy = view.position, self.players == 2
        height = 230 if roomy else 111 if self.players == 4 else 150.6
        shelf = self.draw_shelf(position, seat)
        whole = height + max((block.height for block in shelf), default=0)
        active = bool(position.steps) and position.seat == seat
        won = view.outcome is not None and seat in view.outcome.winners
        drawn = [svg.rect(0, 0, PANEL_WIDTH, whole, 10, fill="panel")]
        if active or won:
            drawn.append(
                svg.rect(0, 0, PANEL_WIDTH, whole, 10, fill="none", stroke="#d29a1e", stroke_width=2.5)
            )
        drawn.append(self.draw_heading(position, seat))
        holdings, reserve = self.draw_holdings(position, seat), self.draw_reserve(position, seat)
        if roomy:
            drawn += [
                svg.at(12, 42, holdings),
                svg.at(160, 143, reserve, scale=0.67),
                self.draw_tally(position, seat),
            ]
        else:
            top = 36 + (height - 111) / 2
            drawn += [svg.at(8, top + 3, holdings, scale=0.62), svg.at(228, top - 3, reserve, scale=0.46)]
            tokens = _("Tokens") + f" {self.tokens_held(position.players[seat])} / {self.token_limit}"
            drawn.append(svg.text(tokens, 228, top + 65, 12, width=130, text_anchor="start", fill="muted"))
        x = 12.0
        for block in shelf:
            drawn.append(svg.at(x, height - 2, block.drawing))
            x += block.width
        return Block("".join(drawn), PANEL_WIDTH, whole)

    def draw_shelf(self, position: Position, seat: int) -> list[Block]:
        """Whatever else a player has, side by side along the bottom of their panel."""
        return []

    def trophies(self, position: Position, seat: int) -> Sequence[str]:
        """The tiles shown beside a player's score."""
        return position.players[seat].nobles

    def target_for(self, position: Position, seat: int) -> int:
        return self.target

    def heading_label(self) -> str:
        return _("{who}: {points} of {target} points, {cards} cards, {nobles} nobles, {tokens} tokens.")

    def draw_heading(self, position: Position, seat: int) -> str:
        player, points = position.players[seat], self.scores(position)[seat]
        target = self.target_for(position, seat)
        label = self.heading_label().format(
            who=name_of(seat),
            points=points,
            target=target,
            cards=len(player.cards),
            nobles=len(player.nobles),
            tokens=self.tokens_held(player),
        )
        tiles = [
            svg.at(262 - 17 * n, 5, self.tile[tile].face(), scale=0.34)
            for n, tile in enumerate(self.trophies(position, seat))
        ]
        room = (280 if not tiles else 262 - 17 * len(tiles)) - 14
        return svg.part(
            f"player {seat}",
            label,
            (4, 3, PANEL_WIDTH - 8, 30),
            svg.text(
                name_of(seat),
                13,
                19,
                17,
                width=room,
                text_anchor="start",
                font_weight=700,
            ),
            *tiles,
            svg.text(
                points, 326, 19, 26, text_anchor="end", fill="accent", font_family=svg.SERIF, font_weight=700
            ),
            svg.text(f"/ {target}", 330, 22, 14, width=36, text_anchor="start", fill="muted"),
        )

    def draw_holdings(self, position: Position, seat: int) -> str:
        """A column for each colour: the bonuses above the tokens, since the two add up when buying."""
        player, who, drawn = position.players[seat], name_of(seat), []
        for index, (colour, held) in enumerate(zip(self.palette, player.tokens, strict=True)):
            x = 29 + 58 * index
            if index < len(player.bonuses):
                bonus = player.bonuses[index]
                label = _("{who}, bonuses: {count} {colour}.").format(
                    who=who, count=bonus, colour=colour.word(bonus)
                )
                card = (
                    gems.bonus_card(colour, bonus, 30, 38)
                    if bonus
                    else svg.rect(-15, -19, 30, 38, 3, fill="well")
                )
                drawn.append(
                    svg.at(
                        x,
                        17,
                        svg.part(f"bonus {seat} {colour.name}", label, (-17, -21, 34, 42), card, radius=5),
                    )
                )
            label = _("{who}, tokens: {count} {colour}.").format(
                who=who, count=held, colour=colour.word(held)
            )
            pile = svg.part(
                f"held {seat} {colour.name}",
                label,
                (-33, -38, 72, 74),
                gems.stack(colour, held, tallest=3, badge=1.2 if self.players == 2 else 1.55),
                radius=18,
            )
            drawn.append(svg.at(x, 69, pile, scale=0.76))
        return "".join(drawn)

    def draw_reserve(self, position: Position, seat: int) -> str:
        player = position.players[seat]
        cards = [
            self.draw_card(position, card, f"{card} {seat} {place}" if card.startswith(UNSEEN) else None)
            for place, card in enumerate(player.reserved)
        ]
        slots = cards + [faces.hollow(CARD)] * (min(3, self.reserve_limit) - len(cards))
        step = min(COLUMN + 4, 204 / max(1, len(slots) - 1))
        return "".join(svg.at(place * step, 0, slot) for place, slot in enumerate(slots))

    def draw_tally(self, position: Position, seat: int) -> str:
        player = position.players[seat]
        lines = [
            (_("Cards"), str(len(player.cards))),
            (_("Tokens"), f"{self.tokens_held(player)} / {self.token_limit}"),
            (_("Reserved"), f"{len(player.reserved)} / {self.reserve_limit}"),
        ]
        return "".join(
            svg.text(name, 14, 158 + 24 * row, 13, width=72, text_anchor="start", fill="muted")
            + svg.text(value, 136, 158 + 24 * row, 13, text_anchor="end", font_weight=700)
            for row, (name, value) in enumerate(lines)
        )
