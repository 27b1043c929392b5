"""The whole picture: the round table, and beside it (above it, on a phone) the viewer's own cards."""

from collections import Counter
from collections.abc import Sequence

from bifrostlib.cards.deck import any_of, type_in
from bifrostlib.rules.bargain import wish_in
from bifrostlib.rules.battle import Rules
from bifrostlib.rules.position import Position, without
from bifrostlib.show import faces
from bifrostlib.show.faces import CARD, IVORY, MINI
from bifrostlib.show.glyphs import emblem
from bifrostlib.show.phrases import Phrases
from bifrostlib.show.round_table import SIZE, RoundTable
from gamelab import View, svg
from gamelab.svg import Place
from gamelab.words import _, name_of, ngettext

MARGIN = 10
PANEL_WIDTH = 420
HAND_HEIGHT, TRAY_HEIGHT = 356, 116


class Picture(Rules):
    def picture(self, view: View[Position]) -> str:
        width, height = SIZE
        cards = (
            self.draw_latest(view.position) if view.seat is None else self.draw_hand(view.position, view.seat)
        )
        tray = self.draw_wishes(view) or self.draw_gods(view)
        zoom = (width - 2 * MARGIN) / PANEL_WIDTH
        tray_y = MARGIN + HAND_HEIGHT + 8
        narrow_hand = height + (TRAY_HEIGHT + 8) * zoom
        return svg.picture(
            width + PANEL_WIDTH + MARGIN,
            height,
            _("The table of {game}").format(game=self.name),
            svg.at(width, MARGIN, _panel(HAND_HEIGHT), cards, narrow=Place(MARGIN, height, zoom)),
            svg.at(
                width,
                tray_y,
                _panel(TRAY_HEIGHT),
                tray,
                narrow=Place(MARGIN, height + (HAND_HEIGHT + 8) * zoom, zoom),
            ),
            svg.at(width / 2, height / 2, RoundTable(self, view).draw()),
            narrow=(width, narrow_hand + HAND_HEIGHT * zoom + MARGIN),
        )

    def draw_hand(self, position: Position, seat: int) -> str:
        """Copies lie in one stack. The last place of the grid is kept for the received card."""
        apart = position.received if position.received and position.received.recipient == seat else None
        hand = without(position.hands[seat], apart.card) if apart else position.hands[seat]
        stacks = Counter(self.deck.in_order(hand))
        columns, rows, scale = _grid(
            max(8, len(stacks) + 1), (PANEL_WIDTH - 12, HAND_HEIGHT - 34), (108, 168)
        )

        def placed(place: int, *drawing: str) -> str:
            row, column = divmod(place, columns)
            return svg.at(6 + scale * (5 + 108 * column), 30 + scale * (7 + 168 * row), *drawing, scale=scale)

        drawing = [_heading(_("The hand of {who}").format(who=name_of(seat)))]
        for place, (card, count) in enumerate(stacks.items()):
            drawing.append(placed(place, self.draw_stack(f"card {card}", card, count)))
        mat = svg.rect(-5, -6, CARD[0] + 10, CARD[1] + 12, 11, fill="well")
        if apart:
            name = "received" if apart.card in stacks else f"card {apart.card}"
            origin = _("Received from {who}:").format(who=name_of(apart.sender)) + " "
            ribbon = svg.rect(9, -9, 80, 17, 8, fill="#1e6f9f") + svg.text(
                _("Received"), 49, -1, 12, width=74, fill=IVORY, font_weight=700
            )
            drawing.append(
                placed(columns * rows - 1, mat, self.draw_stack(name, apart.card, 1, origin), ribbon)
            )
        else:
            drawing.append(
                placed(columns * rows - 1, mat, svg.text(_("Received"), 49, 77, 14, width=90, fill="muted"))
            )
        return "".join(drawing)

    def draw_stack(self, name: str, card: str, count: int, origin: str = "") -> str:
        kind = self.deck[card]
        label, face = origin + faces.describe(kind), faces.face(kind)
        if count > 1:
            label += " " + _("You hold {count}.").format(count=count)
            tally = svg.circle(0, 0, 15, fill=faces.INK, stroke=IVORY, stroke_width=1.5)
            tally += svg.text(f"×{count}", 0, 0, 16, width=26, fill=IVORY, font_weight=700)
            face = svg.at(3, 4, faces.blank(svg.shade(faces.hue(kind), 0.3))) + face + svg.at(84, 141, tally)
        return svg.part(name, label, (0, 0, *CARD), face)

    def draw_latest(self, position: Position) -> str:
        """A spectator has no hand, and gets the latest card instead, with what it does."""
        card = self.deck.get(position.playing or "".join(position.silenced[-1:]))
        rule = _(
            "Each turn: receive a call, play one if you wish, send one, and invoke until you hold {count}."
        )
        words = card.explain() if card else rule.format(count=self.hand_size)
        face = (
            svg.part("latest", faces.describe(card), (0, 0, *CARD), faces.face(card))
            if card
            else faces.back()
        )
        heading = _("In play") if position.playing else _("Last silenced") if card else self.name
        return _heading(heading) + svg.at(16, 48, face, scale=1.8) + faces.paragraph(words, 210, 64, 17, 192)

    def draw_gods(self, view: View[Position]) -> str:
        """The gods of this battle, lit where the viewer holds them."""
        gods = [card for card in self.deck.values() if card.type == "god"]
        held = set() if view.seat is None else self.deck.gods.intersection(view.position.hands[view.seat])
        goal = ngettext("Hold {target} god to win", "Hold {target} different gods to win", self.target)
        score = (
            ""
            if view.seat is None
            else svg.text(
                f"{len(held)} / {self.target}", 406, 18, 18, text_anchor="end", fill="accent", font_weight=700
            )
        )
        step, drawing = min(80, 404 / len(gods)), []
        for place, god in enumerate(gods):
            lit = view.seat is None or god.id in held
            disc = svg.circle(0, 0, 17, fill=faces.hue(god) if lit else "well")
            sign = svg.at(0, 0, svg.stroke(emblem(god.id), IVORY if lit else "#8c8676", 1.6), scale=1.1)
            is_roomy = step > 60  # otherwise the names take turns on two lines
            y = 38 if is_roomy else 30 + 13 * (place % 2)
            name = svg.text(god.title, 0, y, 14 if is_roomy else 12, fill="ink" if lit else "muted")
            medal = svg.at(0, 0, disc, sign, scale=1.4 if is_roomy else 1.05)
            drawing.append(svg.at(PANEL_WIDTH / 2 + step * (place - (len(gods) - 1) / 2), 60, medal, name))
        return _heading(goal.format(target=self.target), 320) + score + "".join(drawing)

    def draw_wishes(self, view: View[Position]) -> str:
        """What the viewer can ask for in a trade, if anything."""
        wishes = [wish_in(move) for move in view.moves() if move.verb == "want"]
        wishes += [any_of(move.args[0]) for move in view.moves() if move.verb == "ask"]
        return _heading(_("Ask for"), y=12, size=13) + self.draw_tiles(wishes) if wishes else ""

    def draw_tiles(self, wishes: Sequence[str]) -> str:
        columns, _rows, scale = _grid(len(wishes), (PANEL_WIDTH - 16, TRAY_HEIGHT - 28), (27, 36))
        words, tiles = Phrases(self), []
        for place, wish in enumerate(wishes):
            card = self.deck.get(wish)
            label = faces.describe(card) if card else words.sentence(words.wish(wish))
            tile = faces.mini(card) if card else faces.mini_of_type(type_in(wish))
            row, column = divmod(place, columns)
            x = PANEL_WIDTH / 2 + scale * (27 * (column - columns / 2) + 2.5)
            box = (-1, -1, MINI[0] * scale + 2, MINI[1] * scale + 2)
            part = svg.part(f"wish {wish}", label, box, svg.at(0, 0, tile, scale=scale), radius=3)
            tiles.append(svg.at(x, 23 + scale * (2 + 36 * row), part))
        return "".join(tiles)


def _panel(height: float) -> str:
    return svg.rect(0, 0, PANEL_WIDTH, height, 10, fill="panel")


def _heading(text: str, width: float = PANEL_WIDTH - 26, y: float = 18, size: float = 15) -> str:
    return svg.text(text, 13, y, size, width=width, text_anchor="start", font_weight=700)


def _grid(count: int, room: svg.Point, cell: svg.Point) -> tuple[int, int, float]:
    """The columns, rows and scale at which `count` cells are largest."""
    shapes = ((columns, -(-count // columns)) for columns in range(1, count + 1))
    fits = (
        (columns, rows, min(room[0] / cell[0] / columns, room[1] / cell[1] / rows))
        for columns, rows in shapes
    )
    return max(fits, key=lambda fit: fit[2])
