"""The round table: the warriors about it, the piles upon it, and the cards that are on their way."""

import math
from collections.abc import Sequence

from bifrostlib.art import faces
from bifrostlib.art.faces import CARD, GILT, IVORY, MINI, RAINBOW
from bifrostlib.art.glyphs import ICONS
from bifrostlib.rules.bargain import wishes_in
from bifrostlib.rules.options import HouseRules
from bifrostlib.rules.position import HIDDEN, Position, Transfer, without
from bifrostlib.words.phrases import Phrases
from gamelab import View, svg
from gamelab.i18n import _, name_of, ngettext, pgettext

SIZE = (590, 500)
RADIUS = 192
PLAQUE = (122, 68)
WOOD, ICE = "#5b3d26", "#6fc3ee"
PILE_SCALE = 0.7


class RoundTable:
    """Drawn around (0, 0). The viewer sits at the bottom, and the seats go up clockwise, to the left."""

    def __init__(self, game: HouseRules, view: View[Position]) -> None:
        self.game, self.view, self.position = game, view, view.position
        self.words = Phrases(game.deck)

    def draw(self) -> str:
        """The whole table, as SVG."""
        seats = map(self.warrior, range(self.game.players))
        return "".join([self.wood(), self.piles(), self.transfers(), *seats])

    def bearing(self, seat: float) -> float:
        """In degrees, clockwise from the bottom."""
        return 360 * (seat - (self.view.seat or 0)) / self.game.players

    def spot(self, seat: float, across: float, down: float) -> svg.Point:
        """Where a seat lies on an ellipse with these two radii."""
        angle = math.radians(self.bearing(seat))
        return -across * math.sin(angle), down * math.cos(angle)

    def wood(self) -> str:
        """The table, with the bridge for its rim and arrows that show the order of play."""
        planks = "".join(
            f"M{x} {-(half := math.sqrt(172**2 - x * x)):.0f}V{half:.0f}" for x in range(-140, 141, 40)
        )
        rim = [
            svg.circle(0, 0, RADIUS - 3 - 2.4 * band, fill="none", stroke=colour, stroke_width=2.5)
            for band, colour in enumerate(RAINBOW)
        ]
        way = self.position.direction
        chevron = svg.stroke(f"M{5 * way}-6L{-3 * way} 0L{5 * way} 6", GILT, 3)
        gap = max(2, 12 // self.game.players)
        between = [seat + step / gap for seat in range(self.game.players) for step in range(1, gap)]
        arrows = [
            svg.tag("g", svg.at(0, 154, chevron), transform=f"rotate({self.bearing(place):.1f})")
            for place in between
        ]
        return "".join(
            [
                svg.circle(2, 5, RADIUS + 2, fill="#000", opacity=0.22),
                svg.circle(0, 0, RADIUS + 1, fill=svg.shade(WOOD, -0.35)),
                svg.circle(0, 0, RADIUS - 18, fill=WOOD),
                svg.path(planks, stroke="#000", stroke_opacity=0.16, stroke_width=1.5),
                *rim,
                svg.tag("g", *arrows, opacity=0.85),
            ]
        )

    # The middle

    def piles(self) -> str:
        """Valhalla, the card in play and the silenced pile, side by side."""
        position, deck, words = self.position, self.game.deck, self.words
        size, top, silenced = len(position.valhalla + position.top), position.top, position.silenced
        about_valhalla = ngettext("Valhalla: {count} call.", "Valhalla: {count} calls.", size).format(
            count=size
        )
        if top:
            about_valhalla += " " + _("Face up: {cards}.").format(cards=words.cards(top))
            about_valhalla += " " + faces.describe(deck[top[0]])
        about_silenced = _("Silenced: {cards}.").format(cards=words.cards(silenced[::-1]))
        way = _("Play goes clockwise.") if position.direction > 0 else _("Play goes anticlockwise.")
        playing = deck.get(position.playing)
        piles = [
            ("valhalla", about_valhalla, top[0] if top else HIDDEN if size else "", "Valhalla", size),
            ("middle", faces.describe(playing) if playing else way, position.playing, _("In play"), None),
            ("silenced", about_silenced, "".join(silenced[-1:]), _("Silenced"), len(silenced)),
        ]
        under_top = svg.at(-77, -92, self.row(top[1:], 66)) if top[1:] else ""
        return under_top + "".join(
            svg.at(77 * (place - 1), -18, self.pile(*pile)) for place, pile in enumerate(piles)
        )

    def pile(self, name: str, label: str, card: str, caption: str, count: int | None) -> str:
        """One pile as the part `name`, with its top card (`HIDDEN`, or "" for none) and any count."""
        width, height = (side * PILE_SCALE for side in CARD)
        face = (
            faces.back()
            if card == HIDDEN
            else faces.face(self.game.deck[card], small=True)
            if card
            else faces.hollow()
        )
        box = (-width / 2, -height / 2, width, height)
        tally = svg.rect(-18, height / 2 - 7, 36, 20, 10, fill=faces.INK, stroke=GILT)
        tally += svg.text(count, 0, height / 2 + 3, 16, width=30, fill=IVORY, font_weight=700)
        drawing = svg.at(*box[:2], face, scale=PILE_SCALE) + ("" if count is None else tally)
        return svg.part(name, label, box, drawing, radius=6) + svg.text(
            caption, 0, height / 2 + 24, 15, width=76, fill=IVORY
        )

    def row(self, cards: Sequence[str], width: float) -> str:
        """Small cards side by side, centred on (0, 0). They overlap if they must, the unseen ones most."""
        shares = [0.6 if card == HIDDEN else 1 for card in cards[:-1]]
        step = min(MINI[0] + 2, (width - MINI[0]) / (sum(shares) or 1))
        x, drawn_cards = -(step * sum(shares) + MINI[0]) / 2, []
        for card, share in zip(cards, [*shares, 0], strict=False):
            drawn_cards.append(svg.at(x, -MINI[1] / 2, faces.mini(self.game.deck.get(card))))
            x += step * share
        return "".join(drawn_cards)

    def transfers(self) -> str:
        """A sent card lies before its recipient, and a picked one before its owner."""
        position, drawn = self.position, []
        offered = position.offered if wishes_in(position) is None else ()  # a bargain has its tray
        for seat in range(self.game.players):
            lying = [p for p in position.waiting if p.recipient == seat] + [
                p for p in offered if p.sender == seat
            ]
            if lying:
                width = min(24 * len(lying), 48)
                label = " ".join(map(self.about_transfer, lying))
                cards = self.row([transfer.card for transfer in lying], width)
                part = svg.part(f"parcel {seat}", label, (-width / 2, -17, width, 34), cards, radius=4)
                x, y = self.spot(seat, 124, 116)
                if y > 40:  # keep clear of the piles' captions
                    x, y = max(-90, min(x, 90)), max(y, 90)
                drawn.append(svg.at(x, y, part))
        return "".join(drawn)

    def about_transfer(self, transfer: Transfer) -> str:
        """The label of a card that is on its way."""
        return _("From {sender} to {recipient}: {card}.").format(
            sender=name_of(transfer.sender),
            recipient=name_of(transfer.recipient),
            card=self.words.card(transfer.card),
        )

    # The warriors

    def warrior(self, seat: int) -> str:
        """A seat's plaque, in its place: the name, the hand and any badge."""
        position, (width, height) = self.position, PLAQUE
        box = (-width / 2, -height / 2, width, height)
        drawing = [svg.rect(box[0] + 1, box[1] + 2, width, height, 9, fill="#000", opacity=0.25)]
        drawing.append(svg.rect(*box, 9, fill="panel"))
        if seat in position.frozen:
            drawing.append(svg.rect(*box, 9, fill=ICE, fill_opacity=0.4, stroke=ICE, stroke_width=2))
        if seat == (position.active if position.steps else position.laid[0]):
            drawing.append(svg.rect(*box, 9, fill="none", stroke="#d29a1e", stroke_width=3.5))
        drawing += [
            svg.caption(name_of(seat), 0, -19, 16, (114, 27), font_weight=700),
            self.hand(seat),
            self.badge(seat),
        ]
        zoom = 1.2 if self.game.players <= 6 else 1.08 if self.game.players <= 8 else 1
        x, y = self.spot(seat, SIZE[0] / 2 - 12 - zoom * width / 2, SIZE[1] / 2 - 12 - zoom * height / 2)
        outwards = 1 + 0.12 * abs(math.sin(2 * math.radians(self.bearing(seat))))  # the corners have room
        plaque = svg.part(f"seat {seat}", self.about(seat), box, *drawing, radius=9)
        return svg.at(x * outwards, y * outwards, plaque, scale=zoom)

    def hand(self, seat: int) -> str:
        """Backs, with the faces that the viewer knows. The received card leans apart from the rest."""
        cards, apart = self.position.hands[seat], self.position.received
        if apart and apart.recipient == seat:
            rest = self.game.deck.in_order(without(cards, apart.card))
            leaning = svg.tag("g", self.row([apart.card], 24), transform="translate(43 13) rotate(12)")
            return svg.at(-15, 13, self.row(self.backs_first(rest), 82)) + leaning
        return svg.at(0, 13, self.row(self.backs_first(self.game.deck.in_order(cards)), 112))

    def backs_first(self, cards: list[str]) -> list[str]:
        """The cards with the unseen ones first, so that faces are drawn over them."""
        return sorted(cards, key=lambda card: card != HIDDEN)

    def badge(self, seat: int) -> str:
        """Frozen; or, once the race is over, the place in it."""
        position = self.position
        if not position.steps:
            place = position.laid.index(seat) + 1 if seat in position.laid else 0
            fill = "#b07a08" if place == 1 else "#5d7284" if place else "#b3261e"
            sign = (
                svg.text(place, 0, 0, 13, fill=IVORY, font_weight=700)
                if place > 1
                else svg.at(
                    0, 0, svg.stroke(ICONS["god"] if place else "M-7-7L7 7M7-7L-7 7", IVORY, 3), scale=0.62
                )
            )
        elif seat in position.frozen:
            fill, sign = "#1e6f9f", svg.at(0, 0, svg.stroke(ICONS["freeze"], IVORY, 1.8), scale=0.75)
        else:
            return ""
        return svg.at(
            PLAQUE[0] / 2 - 3, PLAQUE[1] / 2 - 4, svg.circle(0, 0, 11, fill=fill, stroke=IVORY), sign
        )

    def about(self, seat: int) -> str:
        """The label of a seat's plaque."""
        position, hand = self.position, self.position.hands[seat]
        holds = ngettext("{who} holds {count} call.", "{who} holds {count} calls.", len(hand))
        sentences = [holds.format(who=name_of(seat), count=len(hand))]
        if known := [card for card in self.game.deck.in_order(hand) if card != HIDDEN]:
            sentences.append(_("You know of {cards}.").format(cards=self.words.cards(known)))
        if seat in position.frozen:
            sentences.append(pgettext("warrior", "Frozen."))
        if seat in position.laid:
            sentences.append(_("Has laid down."))
        return " ".join(sentences)
