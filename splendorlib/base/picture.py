"""The table: nobles, market and bank on the left, the players on the right (or below, on a phone)."""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import Any

from gamelab import View, svg
from gamelab.core.presentation import Artist
from gamelab.i18n import _, name_of, ngettext
from gamelab.svg import Place
from splendorlib.base.components import LEVELS
from splendorlib.base.guards import guard_hooks, is_own
from splendorlib.base.layout import (
    COLUMN,
    MARGIN,
    NARROW_MARGIN,
    NARROW_PANEL,
    NARROW_ROW,
    NARROW_WIDTH,
    PANEL_WIDTH,
    ROOMY_HEIGHT,
    ROW,
    Block,
    lay_row,
)
from splendorlib.base.position import Position
from splendorlib.base.rules import Rules
from splendorlib.common.art import faces, gems
from splendorlib.common.art.faces import CARD, TILE
from splendorlib.common.module import Part, R, parts
from splendorlib.common.position import UNSEEN


class ModulePicture(Part[R]):
    """What a module draws. Each hook gets what is drawn so far, last, and returns it changed.

    A drawing is SVG text, made with `gamelab.svg`. `self.artist.draw_tiles(ids)` gives a column of tiles
    that can be clicked, and `svg.part(name, label, box, drawing)` makes any drawing clickable.
    """

    game: Rules
    artist: "Picture"

    def tile_columns(self, position: Position, columns: list[list[str]]) -> list[list[str]]:
        """The columns of tiles to the left of the market."""
        return columns

    def card(self, position: Position, card: str, drawing: str) -> str:
        """A card, with whatever stands on it."""
        return drawing

    def bank(self, position: Position, bank: Block) -> Block:
        """The strip below the market."""
        return bank

    def holdings(self, position: Position, seat: int, drawings: list[str]) -> list[str]:
        """A player's bonuses and tokens. Each colour's column is 58 wide."""
        return drawings

    def shelf(self, position: Position, seat: int, blocks: list[Block]) -> list[Block]:
        """What lies side by side along the bottom of a player's panel."""
        return blocks

    def trophies(self, position: Position, seat: int, tiles: list[str]) -> list[str]:
        """The tiles shown small beside a player's score."""
        return tiles

    def target(self, position: Position, seat: int, points: int) -> int:
        """The score that a player's heading shows as the one to reach."""
        return points


class Picture(Artist):
    def __init__(self, game: Rules) -> None:
        self.game = game
        self.parts: list[ModulePicture[Any]] = parts(game.in_play, "picture")
        for part in self.parts:
            part.artist = self
            guard_hooks(part, ModulePicture)

    def piece_ids(self) -> Collection[str]:
        return self.game.cost

    def picture(self, view: View[Position]) -> str:
        position = view.position
        columns = [tiles for tiles in self.draw_tile_columns(position) if tiles]
        market, bank = self.draw_market(position), self.draw_bank(position)
        market_x = MARGIN + len(columns) * (TILE[0] + 16)
        panels_x, table_height = market_x + market.width + 16, market.height + bank.height
        table_height = max(table_height, (len(position.market) - len(LEVELS)) * ROW)

        # On a narrow screen everything stacks in one column, as wide as the market.
        edge, (narrow_width, narrow_height) = NARROW_MARGIN, market.phone
        market_y, zoom = edge + len(columns) * (TILE[1] + 9), narrow_width / PANEL_WIDTH
        bank_place = Place(edge, market_y + narrow_height + 2, narrow_width / bank.width)

        drawn = [  # the bank is on top, or a market's mat would hide a lesson's arrows
            svg.at(market_x, MARGIN, market.drawing, narrow=Place(edge, market_y)),
            svg.at(market_x, MARGIN + market.height, bank.drawing, narrow=bank_place),
        ]
        for column, tiles in enumerate(columns):
            for index, tile in enumerate(tiles):
                y = MARGIN + index * _step(len(tiles), TILE[1] + 12, table_height - TILE[1])
                x = edge + index * _step(len(tiles), TILE[0] + 10, narrow_width - TILE[0])
                in_a_row = Place(x, edge + column * (TILE[1] + 9))
                drawn.append(svg.at(MARGIN + column * (TILE[0] + 16), y, tile, narrow=in_a_row))
        down, narrow_down = 0.0, bank_place.y + bank.height * bank_place.scale + 10
        for seat in range(self.game.players):
            panel = self.draw_player(view, seat)
            drawn.append(
                svg.at(panels_x, MARGIN + down, panel.drawing, narrow=Place(edge, narrow_down, zoom))
            )
            down, narrow_down = down + panel.height + 8, narrow_down + panel.phone[1] * zoom + edge
        return svg.picture(
            panels_x + PANEL_WIDTH + MARGIN,
            max(table_height, down - 8) + 2 * MARGIN,
            _("The table of {game}").format(game=self.game.name),
            *drawn,
            narrow=(narrow_width + 2 * edge, narrow_down),
        )

    def draw_tile_columns(self, position: Position) -> list[list[str]]:
        columns = [
            self.draw_tiles(position.nobles, self.game.nobles_dealt(), self.game.nobles_taken(position))
        ]
        for part in self.parts:
            columns = part.tile_columns(position, columns)
        return columns

    def draw_tiles(self, ids: Sequence[str], places: int = 0, taken: Sequence[str] = ()) -> list[str]:
        """In the order of their ids. One that is taken leaves its place empty, so that no other moves."""
        drawn = [
            svg.part(tile.id, tile.describe(), faces.around(TILE), tile.face())
            if tile.id in ids
            else faces.hollow(TILE)
            for tile in map(self.game.tile.__getitem__, sorted({*ids, *taken}))
        ]
        return drawn + [faces.hollow(TILE)] * (places - len(drawn))

    def draw_market(self, position: Position) -> Block:
        """Further decks lie to the right of the three levels; on a narrow screen, in pairs below."""
        levels = self.draw_levels(position)
        further = range(len(LEVELS), len(position.market))
        # Upwards in threes, so that a module's three levels stay beside the base game's.
        order = sorted(further, key=lambda row: (row // len(LEVELS), -row))
        rows = [self.draw_row(position, row) for row in order]
        if not rows:
            return levels
        laid, half = [lay_row(row, deck_last=True) for row in rows], NARROW_WIDTH / 2 + 2
        zoom, drawn = min(1, (half - 6) / max(row.phone[0] for row in laid)), [levels.drawing]
        for index, row in enumerate(laid):
            below = Place(index % 2 * (half + 2), levels.phone[1] + index // 2 * NARROW_ROW * zoom, zoom)
            drawn.append(svg.at(levels.width + 22, index * ROW, row.drawing, narrow=below))
        narrow = (levels.phone[0], levels.phone[1] + (len(rows) + 1) // 2 * NARROW_ROW * zoom)
        return Block(
            "".join(drawn), levels.width + 22 + max(row.width for row in laid), levels.height, narrow
        )

    def draw_levels(self, position: Position) -> Block:
        rows = [lay_row(self.draw_row(position, row)) for row in reversed(range(len(LEVELS)))]
        drawn = [
            svg.at(0, n * ROW, row.drawing, narrow=Place(0, n * NARROW_ROW)) for n, row in enumerate(rows)
        ]
        narrow = max(NARROW_WIDTH, *(row.phone[0] for row in rows)), len(rows) * NARROW_ROW
        return Block("".join(drawn), max(row.width for row in rows), len(rows) * ROW, narrow)

    def draw_row(self, position: Position, row: int) -> list[str]:
        slots = position.market[row]
        cards = [self.draw_card(position, card) if card else faces.hollow(CARD) for card in slots]
        return [self.draw_deck(position, row), *cards]

    def draw_card(self, position: Position, card: str, name: str | None = None) -> str:
        shown = self.game.shown(card)
        drawing = svg.part(name or card, shown.describe(), faces.around(CARD), shown.face())
        for part in self.parts:
            drawing = part.card(position, card, drawing)
        return drawing

    def draw_deck(self, position: Position, row: int) -> str:
        name, size = self.game.deck_names[row], self.game.deck_size(position, row)
        label = ngettext("Deck {deck}: {size} card.", "Deck {deck}: {size} cards.", size).format(
            deck=self.game.deck_title(name), size=size
        )
        drawing = faces.hollow(CARD)
        if size:
            edges = [
                svg.at(-1.5 * n, 1.5 * n, faces.blank(CARD)) for n in range(min(3, (size + 6) // 8), 0, -1)
            ]
            count = svg.text(size, CARD[0] / 2, 99, 20, fill="#f8e8bb", font_weight=700)
            drawing = "".join([*edges, self.game.shown(UNSEEN + name).face(), count])
        return svg.part(f"deck {name}", label, faces.around(CARD), drawing)

    def draw_bank(self, position: Position) -> Block:
        piles = []
        for index, (colour, count) in enumerate(zip(self.game.palette, position.bank, strict=True)):
            label = _("Bank: {count} {colour}.").format(count=count, colour=colour.word(count))
            pile = svg.part(
                f"bank {colour.name}", label, (-33, -50, 68, 82), gems.stack(colour, count), radius=16
            )
            piles.append(svg.at(37 + index * 81, 51, pile))
        bank = Block("".join(piles), 480, 81)
        for part in self.parts:
            bank = part.bank(position, bank)
        return bank

    def draw_player(self, view: View[Position], seat: int) -> Block:
        """Room for large reserved cards; but on a wide screen, a compact panel for three or four players."""
        position, shelf = view.position, self.draw_shelf(view.position, seat)
        height = ROOMY_HEIGHT if self.game.players == 2 else 111 if self.game.players == 4 else 150.6
        shelf_height = max((block.height for block in shelf), default=0)
        active = bool(position.steps) and position.seat == seat
        won = view.outcome is not None and seat in view.outcome.winners
        edge = {"stroke": "#d29a1e", "stroke_width": 2.5} if active or won else {}
        papers = (
            svg.rect(0, 0, PANEL_WIDTH, top + shelf_height, 10, fill="panel", **edge)
            for top in (height, NARROW_PANEL)
        )
        tally = self.draw_tally(position, seat)
        if self.game.players == 2:
            holdings, reserve = Place(12, 42), Place(160, 143, 0.67)
        else:
            top = 36 + (height - 111) / 2
            holdings, reserve = Place(8, top + 3, 0.62), Place(228, top - 3, 0.46)
            player = position.players[seat]
            tokens = _("Tokens") + f" {self.game.tokens_held(player)} / {self.game.limit_for(player)}"
            tally = svg.either(
                svg.text(tokens, 228, top + 65, 12, width=130, text_anchor="start", fill="muted"), tally
            )
        drawn = [
            svg.either(*papers),
            self.draw_heading(position, seat),
            svg.at(
                *holdings[:2], self.draw_holdings(position, seat), scale=holdings.scale, narrow=Place(12, 42)
            ),
            svg.at(
                *reserve[:2],
                self.draw_reserve(position, seat),
                scale=reserve.scale,
                narrow=Place(130, 141, 0.8),
            ),
            tally,
        ]
        x = 12.0
        for block in shelf:
            drawn.append(svg.at(x, height - 2, block.drawing, narrow=Place(x, NARROW_PANEL - 1)))
            x += block.width
        return Block(
            "".join(drawn), PANEL_WIDTH, height + shelf_height, (PANEL_WIDTH, NARROW_PANEL + shelf_height)
        )

    def draw_shelf(self, position: Position, seat: int) -> list[Block]:
        """Whatever else a player has, side by side along the bottom of their panel."""
        blocks: list[Block] = []
        for part in self.parts:
            blocks = part.shelf(position, seat, blocks)
        return blocks

    def draw_trophies(self, position: Position, seat: int) -> list[str]:
        """The tiles shown beside a player's score."""
        tiles = [faces.keepsake(self.game.tile[noble].points) for noble in position.players[seat].nobles]
        for part in self.parts:
            tiles = part.trophies(position, seat, tiles)
        return tiles

    def target_for(self, position: Position, seat: int) -> int:
        points = self.game.target
        for part in self.parts:
            points = part.target(position, seat, points)
        return points

    @cached_property
    def shows_target(self) -> bool:
        """Not under a user's own goal, which may ask for no score, unless its picture gives one."""
        if self.game.goal is None or not is_own(self.game.goal.meets_goal):
            return True
        return any(type(part).target is not ModulePicture.target for part in self.parts)

    def heading_label(self) -> str:
        if not self.shows_target:
            return _("{who}: {points} points, {cards} cards, {nobles} nobles, {tokens} tokens.")
        return _("{who}: {points} of {target} points, {cards} cards, {nobles} nobles, {tokens} tokens.")

    def draw_heading(self, position: Position, seat: int) -> str:
        player, points = position.players[seat], self.game.scores(position)[seat]
        target = self.target_for(position, seat)
        label = self.heading_label().format(
            who=name_of(seat),
            points=points,
            target=target,
            cards=player.card_count,
            nobles=len(player.nobles),
            tokens=self.game.tokens_held(player),
        )
        trophies = self.draw_trophies(position, seat)
        step = _step(len(trophies), 28, 72)
        tiles = [svg.at(262 - step * n, 5, tile, scale=0.34) for n, tile in enumerate(trophies)]
        room = 274 - (28 + step * (len(tiles) - 1) if tiles else 0)
        out_of = svg.text(f"/ {target}", 330, 22, 14, width=36, text_anchor="start", fill="muted")
        return svg.part(
            f"player {seat}",
            label,
            (4, 3, PANEL_WIDTH - 8, 30),
            svg.caption(name_of(seat), 13, 19, 17, (room, 28), text_anchor="start", font_weight=700),
            *tiles,
            svg.text(
                points, 326, 19, 26, text_anchor="end", fill="accent", font_family=svg.SERIF, font_weight=700
            ),
            out_of if self.shows_target else "",
        )

    def draw_holdings(self, position: Position, seat: int) -> str:
        """A column for each colour: the bonuses above the tokens, since the two add up when buying."""
        player, who, drawn = position.players[seat], name_of(seat), []
        for index, (colour, held) in enumerate(zip(self.game.palette, player.tokens, strict=True)):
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
                gems.stack(colour, held, tallest=3, badge=1.2 if self.game.players == 2 else 1.55),
                radius=18,
            )
            drawn.append(svg.at(x, 69, pile, scale=0.76))
        for part in self.parts:
            drawn = part.holdings(position, seat, drawn)
        return "".join(drawn)

    def draw_reserve(self, position: Position, seat: int) -> str:
        player = position.players[seat]
        cards = [
            self.draw_card(position, card, f"{card} {seat} {place}" if card.startswith(UNSEEN) else None)
            for place, card in enumerate(player.reserved)
        ]
        slots = cards + [faces.hollow(CARD)] * (min(3, self.game.reserve_limit) - len(cards))
        step = _step(len(slots), COLUMN + 4, 204)
        return "".join(svg.at(place * step, 0, slot) for place, slot in enumerate(slots))

    def draw_tally(self, position: Position, seat: int) -> str:
        player = position.players[seat]
        lines = [
            (_("Cards"), str(player.card_count)),
            (_("Tokens"), f"{self.game.tokens_held(player)} / {self.game.limit_for(player)}"),
            (_("Reserved"), f"{len(player.reserved)} / {self.game.reserve_limit}"),
        ]
        return "".join(
            svg.text(name, 14, 158 + 24 * row, 13, width=68, text_anchor="start", fill="muted")
            + svg.text(value, 122, 158 + 24 * row, 13, text_anchor="end", font_weight=700)
            for row, (name, value) in enumerate(lines)
        )


def _step(count: int, usual: float, room: float) -> float:
    """From one piece of a row to the next. They overlap if the last would start beyond `room`."""
    return min(usual, room / max(1, count - 1))
