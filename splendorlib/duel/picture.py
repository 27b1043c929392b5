"""The table: pyramid, board and royals above, and the two players side by side below."""

from collections.abc import Collection
from typing import Any

from gamelab import View, svg
from gamelab.core.presentation import Artist
from gamelab.i18n import _, ngettext
from gamelab.svg import Place
from splendorlib.common.art import faces
from splendorlib.common.art.faces import CARD, GILT, TILE
from splendorlib.common.module import Part, R, parts
from splendorlib.common.position import UNSEEN
from splendorlib.duel import art
from splendorlib.duel.grid import CELLS, SIDE, SPIRAL
from splendorlib.duel.panel import (
    HEIGHT,
    NARROW_HEIGHT,
    PANEL_WIDTH,
    Panel,
    card_part,
    royal_part,
    victory_names,
)
from splendorlib.duel.position import PRIVILEGES, Position
from splendorlib.duel.rules import Rules

MARGIN = 10
TOP_HEIGHT = 328
NARROW_SCALE, NARROW_COLUMN, NARROW_ROW = 0.95, 87, 121
CARD_SCALE = 0.865
COLUMN, ROW = 82, 112
CELL = 51
RIM = 23
"""Above the cells and to their left, for the letters and numbers that name them."""
BOARD = RIM + SIDE * CELL + 8
TILE_STEP = TILE[0] + 7
SIDE_X = BOARD + 21
"""Where the royals start, from the board's left edge."""
OUTLINES_ON_FELT = "filter:none;--legal:#4fe0c8;--chosen:#fff;--mark:#ff9d5c;--ink:#ffe680"
"""The board is dark in both themes, so its outlines are always light."""


def centre(cell: int) -> svg.Point:
    """The middle of a cell, from the board's top left corner."""
    return RIM + CELL * (cell % SIDE + 0.5), RIM + CELL * (cell // SIDE + 0.5)


def cell_part(name: str, label: str, drawing: str) -> str:
    """As `svg.part`, but its outline lies under the token and never glows: most cells are legal at once."""
    halo = svg.circle(0, 0, 22.5, fill="none", class_="halo", style=OUTLINES_ON_FELT)
    return svg.tag("g", halo, drawing, data_part=name, aria_label=label)


def two_by_two(tiles: list[str]) -> str:
    """Up to four drawings of the size of a tile, in a square."""
    return "".join(svg.at(TILE_STEP * (n % 2), TILE_STEP * (n // 2), tile) for n, tile in enumerate(tiles))


class ModulePicture(Part[R]):
    """What a module adds to the picture."""

    game: Rules
    shelf_height = narrow_shelf_height = 0
    """The room that it needs at the foot of each player's panel: on a wide screen, and on a phone."""

    def shelf(self, position: Position, seat: int) -> str:
        """What it shows there, from (0, 0)."""
        return ""

    def corner(self, position: Position) -> str:
        """What it shows below the royals, in the room of four tiles, instead of the ways to win."""
        return ""

    def over_the_board(self, position: Position) -> str:
        """What it lays over the board, from the board's top left corner."""
        return ""


class Picture(Artist):
    def __init__(self, game: Rules) -> None:
        self.game = game
        self.parts: list[ModulePicture[Any]] = parts(game.in_play, "picture")
        height = HEIGHT + sum(part.shelf_height for part in self.parts)
        self.panel = Panel(game, height, NARROW_HEIGHT + sum(part.narrow_shelf_height for part in self.parts))

    def piece_ids(self) -> Collection[str]:
        return self.game.cost

    def picture(self, view: View[Position]) -> str:
        position, row = view.position, TOP_HEIGHT + MARGIN
        right, panel_row = PANEL_WIDTH + 2 * MARGIN, self.panel.height + MARGIN
        narrow_top, narrow_row = MARGIN + row + 3 * NARROW_ROW, self.panel.narrow_height + MARGIN
        board = self.draw_board(position) + "".join(part.over_the_board(position) for part in self.parts)
        corner = "".join(part.corner(position) for part in self.parts) or self.draw_victories()
        middle = [
            svg.at(14, 0, self.draw_supply(position)),
            svg.at(14, TOP_HEIGHT - BOARD, board),
            svg.at(SIDE_X + 14, 0, self.draw_royals(position)),
            svg.at(SIDE_X + 14, TOP_HEIGHT - TILE_STEP - TILE[1], corner),
        ]
        panels = [
            svg.at(
                x,
                MARGIN + row,
                self.draw_player(position, seat),
                narrow=Place(MARGIN, narrow_top + seat * narrow_row),
            )
            for seat, x in enumerate((MARGIN, right))
        ]
        return svg.picture(
            right + PANEL_WIDTH + MARGIN,
            MARGIN + row + panel_row,
            _("The table of {game}").format(game=self.game.name),
            svg.at(right, MARGIN, *middle, narrow=Place(MARGIN, MARGIN)),
            svg.at(MARGIN, MARGIN, self.draw_pyramid(position), narrow=Place(MARGIN, MARGIN + row)),
            *panels,
            narrow=(right, narrow_top + 2 * narrow_row),
        )

    def draw_player(self, position: Position, seat: int) -> str:
        drawn, top, narrow_top = self.panel.draw(position, seat), HEIGHT - 3, NARROW_HEIGHT - 1
        for part in self.parts:
            drawn += svg.at(10, top, part.shelf(position, seat), narrow=Place(10, narrow_top))
            top, narrow_top = top + part.shelf_height, narrow_top + part.narrow_shelf_height
        return drawn

    def draw_pyramid(self, position: Position) -> str:
        drawn = []
        for row, slots in reversed([*enumerate(position.market)]):
            y, indent = (2 - row) * ROW, 1 + row / 2
            top = (2 - row) * NARROW_ROW
            small = Place(0, top + 24, 0.55)  # a small deck leaves a phone's width to the cards
            drawn.append(svg.at(0, y, self.draw_deck(position, row), scale=CARD_SCALE, narrow=small))
            for column, card in enumerate(slots):
                face = card_part(self.game, card, card) if card else faces.hollow(CARD)
                large = Place(54 + (row / 2 + column) * NARROW_COLUMN, top, NARROW_SCALE)
                drawn.append(svg.at((indent + column) * COLUMN, y, face, scale=CARD_SCALE, narrow=large))
        return "".join(drawn)

    def draw_deck(self, position: Position, row: int) -> str:
        deck, size = self.game.deck_names[row], self.game.deck_size(position, row)
        label = ngettext("Deck {deck}: {size} card.", "Deck {deck}: {size} cards.", size)
        count = svg.text(size, CARD[0] / 2, 99, 21, fill="#f8e8bb", font_weight=700)
        pile = self.game.shown(UNSEEN + deck).face() + count if size else faces.hollow(CARD)
        return svg.part(f"deck {deck}", label.format(deck=deck, size=size), faces.around(CARD), pile)

    def draw_supply(self, position: Position) -> str:
        """The bag and the spare privileges, above the board."""
        contents, spare = self.game.palette.tell(position.bag) or _("nothing"), position.spare_privileges
        bag = svg.part(
            "bag",
            _("The bag holds {tokens}. Replenishing gives your rival a privilege.").format(tokens=contents),
            (0, 0, 168, 36),
            svg.rect(0, 0, 168, 36, 8, fill="panel"),
            svg.at(22, 18, art.BAG, scale=0.9),
            svg.text(sum(position.bag), 22, 22, 14, fill="#fff", font_weight=700),
            svg.text(
                _("Replenish"),
                103,
                18,
                15,
                width=116,
                fill="ink" if any(position.bag) else "muted",
                font_weight=600,
            ),
        )
        supply = svg.part(
            "supply",
            _("Privileges in the supply: {count}.").format(count=spare),
            (BOARD - 100, 0, 100, 36),
            svg.at(BOARD - 82, 18, art.scrolls(spare, PRIVILEGES, 25), scale=1.28),
        )
        return bag + supply

    def draw_board(self, position: Position) -> str:
        drawn = [
            svg.rect(0, 0, BOARD, BOARD, 12, fill="#2b4656"),
            svg.rect(3.5, 3.5, BOARD - 7, BOARD - 7, 9, fill="none", stroke=GILT, stroke_width=1.2),
            svg.stroke("M" + "L".join("{:g} {:g}".format(*centre(cell)) for cell in SPIRAL), "#3f6379", 26),
            svg.stroke("M" + "L".join("{:g} {:g}".format(*centre(cell)) for cell in SPIRAL), GILT, 2.5),
        ]
        for cell in range(0, len(CELLS), SIDE + 1):  # the diagonal meets every row and column
            name, (x, y) = CELLS[cell], centre(cell)
            drawn.append(svg.text(name[0], x, 14, 16, fill="#f8e8bb", font_weight=700))
            drawn.append(svg.text(name[1], 15, y, 16, fill="#f8e8bb", font_weight=700))
        for cell, (name, held) in enumerate(zip(CELLS, position.grid, strict=True)):
            order = SPIRAL.index(cell) + 1
            if held:
                colour = self.game.palette.named[held]
                label = _("{cell}: {colour}.").format(cell=name, colour=colour.word(1))
                drawing = svg.at(0, 0, art.token(colour), scale=0.83)
            else:
                label = _("{cell}: empty, and number {order} on the spiral.").format(cell=name, order=order)
                drawing = svg.circle(0, 0, 15, fill="#1b2d38", stroke=GILT, stroke_width=0.8)
                drawing += svg.text(order, 0, 0, 13, fill="#d9c48f")
            drawn.append(svg.at(*centre(cell), cell_part(name, label, drawing)))
        return "".join(drawn)

    def draw_royals(self, position: Position) -> str:
        return two_by_two(
            [royal_part(self.game, royal) if royal else faces.hollow(TILE) for royal in position.royals]
        )

    def draw_victories(self) -> str:
        """A reminder of the three ways to win, below the royals."""
        size = TILE_STEP + TILE[0]
        drawn = [
            svg.rect(0, 0, size, size, 10, fill="panel"),
            svg.text(_("To win, reach one"), size / 2, 20, 13, width=size - 16, fill="muted"),
        ]
        goals = self.game.target, self.game.crown_target, self.game.colour_target
        for line, (icon, goal, name) in enumerate(
            zip((art.STAR, art.CROWN, art.ONE_COLOUR), goals, victory_names(), strict=True)
        ):
            y = 54 + 38 * line
            drawn += [
                svg.at(20, y, icon, scale=1.15),
                svg.text(goal, 50, y, 22, width=28, fill="accent", font_family=svg.SERIF, font_weight=700),
                svg.text(name, 68, y, 13, width=86, text_anchor="start"),
            ]
        return "".join(drawn)
