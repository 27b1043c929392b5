"""The whole picture: the round table, and beside it (above it, on a phone) the viewer's own cards."""

from bifrostlib.art import faces
from bifrostlib.art.faces import CARD, IVORY
from bifrostlib.art.glyphs import emblem
from bifrostlib.cards.deck import any_of
from bifrostlib.pictures.bargain import BargainMat
from bifrostlib.pictures.chips import Chip, grid, lay_chips
from bifrostlib.pictures.round_table import SIZE, RoundTable
from bifrostlib.rules.bargain import wishes_in
from bifrostlib.rules.options import HouseRules
from bifrostlib.rules.position import Position, Transfer, without
from bifrostlib.words.phrases import Phrases
from gamelab import View, svg
from gamelab.core.presentation import Artist
from gamelab.i18n import _, name_of, ngettext
from gamelab.svg import Place

MARGIN = 10
PANEL_WIDTH = 420
HAND_HEIGHT, TRAY_HEIGHT = 356, 116


class BifrostArtist(Artist):
    """`game.artist`. Each `draw_` method gives SVG for one panel, with its top left corner at (0, 0)."""

    def __init__(self, game: HouseRules) -> None:
        self.game, self.deck = game, game.deck

    def picture(self, view: View[Position]) -> str:
        width, height = SIZE
        cards = (
            self.draw_latest(view.position) if view.seat is None else self.draw_hand(view.position, view.seat)
        )
        bargain = BargainMat(self.game, view)
        if bargain.is_mine:
            table, tray = bargain.draw(), bargain.draw_trays((PANEL_WIDTH, TRAY_HEIGHT))
        else:
            table = svg.at(width / 2, height / 2, RoundTable(self.game, view).draw())
            tray = _panel(TRAY_HEIGHT) + (
                self.draw_offer(bargain) or self.draw_types(view) or self.draw_gods(view)
            )
        zoom = (width - 2 * MARGIN) / PANEL_WIDTH
        tray_y = MARGIN + HAND_HEIGHT + 8
        narrow_hand = height + (TRAY_HEIGHT + 8) * zoom
        return svg.picture(
            width + PANEL_WIDTH + MARGIN,
            height,
            _("The table of {game}").format(game=self.game.name),
            svg.at(width, MARGIN, _panel(HAND_HEIGHT), cards, narrow=Place(MARGIN, height, zoom)),
            svg.at(width, tray_y, tray, narrow=Place(MARGIN, height + (HAND_HEIGHT + 8) * zoom, zoom)),
            table,
            narrow=(width, narrow_hand + HAND_HEIGHT * zoom + MARGIN),
        )

    def draw_hand(self, position: Position, seat: int) -> str:
        """Copies lie in one stack. The last place of the grid is kept for the received card."""
        apart = position.received if position.received and position.received.recipient == seat else None
        hand = without(position.hands[seat], apart.card) if apart else position.hands[seat]
        # A card in a bargain keeps its place, so that the next one to be offered stays under the pointer.
        is_haggling = wishes_in(position) is not None
        lent = [p.card for p in position.offered if is_haggling and p.sender == seat and _was_in_hand(p)]
        stacks = {card: hand.count(card) for card in self.deck.in_order([*hand, *lent])}
        columns, rows, scale = grid(max(8, len(stacks) + 1), (PANEL_WIDTH - 12, HAND_HEIGHT - 34), (108, 168))

        def placed(place: int, *drawing: str) -> str:
            row, column = divmod(place, columns)
            return svg.at(6 + scale * (5 + 108 * column), 30 + scale * (7 + 168 * row), *drawing, scale=scale)

        drawing = [_heading(_("The hand of {who}").format(who=name_of(seat)))]
        for place, (card, count) in enumerate(stacks.items()):
            gap = svg.rect(0, 0, *CARD, 8, fill="well", opacity=0.6)
            drawing.append(placed(place, self.draw_stack(f"card {card}", card, count) if count else gap))
        mat = svg.rect(-5, -6, CARD[0] + 10, CARD[1] + 12, 11, fill="well")
        if apart:
            name = "received" if apart.card in hand else f"card {apart.card}"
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
        """`count` copies of a card, as the part `name`. `origin` goes before its label."""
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
        words = card.explain() if card else rule.format(count=self.game.hand_size)
        face = (
            svg.part("latest", faces.describe(card), (0, 0, *CARD), faces.face(card))
            if card
            else faces.back()
        )
        heading = _("In play") if position.playing else _("Last silenced") if card else self.game.name
        return (
            _heading(heading)
            + svg.at(16, 48, face, scale=1.8)
            + faces.paragraph(words, 206, 60, 17, (206, 285))
        )

    def draw_gods(self, view: View[Position]) -> str:
        """The gods of this battle, lit where the viewer holds them."""
        gods = [card for card in self.deck.values() if card.type == "god"]
        held = set() if view.seat is None else self.deck.gods.intersection(view.position.hands[view.seat])
        goal = ngettext("Hold {target} god to win", "Hold {target} different gods to win", self.game.target)
        score = (
            ""
            if view.seat is None
            else svg.text(
                f"{len(held)} / {self.game.target}",
                406,
                18,
                18,
                text_anchor="end",
                fill="accent",
                font_weight=700,
            )
        )
        step, drawing = min(80, 404 / len(gods)), []
        for place, god in enumerate(gods):
            lit = view.seat is None or god.id in held
            disc = svg.circle(0, 0, 17, fill=faces.hue(god) if lit else "well")
            sign = svg.at(0, 0, svg.stroke(emblem(god.id), IVORY if lit else "#8c8676", 1.6), scale=1.1)
            is_roomy = step > 60  # otherwise the names take turns on two lines
            y = 38 if is_roomy else 30 + 13 * (place % 2)
            room = (step - 2, 20) if is_roomy else (2 * step - 12, 15)  # an invented name may be long
            name = svg.caption(god.title, 0, y, 14 if is_roomy else 12, room, fill="ink" if lit else "muted")
            medal = svg.at(0, 0, disc, sign, scale=1.4 if is_roomy else 1.05)
            drawing.append(svg.at(PANEL_WIDTH / 2 + step * (place - (len(gods) - 1) / 2), 60, medal, name))
        return _heading(goal.format(target=self.game.target), 320) + score + "".join(drawing)

    def draw_offer(self, bargain: BargainMat) -> str:
        """Another's offer, which the whole table follows."""
        return "" if bargain.wishes is None else svg.at(6, 2, bargain.draw_offer((544, 146)), scale=0.75)

    def draw_types(self, view: View[Position]) -> str:
        """The types that the viewer can name in a trade, if any."""
        wishes = [any_of(move.args[0]) for move in view.moves() if move.verb == "ask"]
        if not wishes:
            return ""
        chips = [Chip(f"wish {wish}", Phrases(self.deck).asking(wish), wish) for wish in wishes]
        return _heading(_("Ask for")) + svg.at(8, 32, lay_chips(self.deck, chips, (PANEL_WIDTH - 16, 80)))


def _was_in_hand(transfer: Transfer) -> bool:
    """As far as can be told: the received card is also known to whoever sent it."""
    return len(transfer.witnesses) == 1 or transfer.is_face_up


def _panel(height: float) -> str:
    return svg.rect(0, 0, PANEL_WIDTH, height, 10, fill="panel")


def _heading(text: str, width: float = PANEL_WIDTH - 26) -> str:
    return svg.caption(text, 13, 18, 15, (width, 26), text_anchor="start", font_weight=700)
