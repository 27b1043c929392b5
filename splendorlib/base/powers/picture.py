"""What powers add to the table: tags beside the bonuses, a shelf, and cards to discard over the bank."""

from gamelab import svg
from gamelab.i18n import _, name_of, ngettext
from splendorlib.base.layout import Block
from splendorlib.base.picture import ModulePicture
from splendorlib.base.position import Position
from splendorlib.base.powers.rules import GOLD_CARD, Holdings, PowerRules
from splendorlib.common.art import faces, icons
from splendorlib.common.art.gems import INK, IVORY
from splendorlib.common.colours import Colour


class PowerPicture(ModulePicture[PowerRules]):
    def holdings(self, position: Position, seat: int, drawings: list[str]) -> list[str]:
        """Beside a colour's bonuses: how many of them are a discount, and the points for each card."""
        player, who, tags = position.players[seat], name_of(seat), []
        figures = zip(
            self.game.palette, self.rules.discounts(player), self.rules.points_per_card(player), strict=False
        )
        for index, (colour, discount, points) in enumerate(figures if self.rules.lasting(player) else ()):
            x, named = 42 + 58 * index, f"{seat} {colour.name}"
            if discount:
                label = _("Of the bonuses of {who}, a discount of {count} {colour} counts only for prices.")
                label = label.format(who=who, count=discount, colour=colour.word(discount))
                tags.append(svg.at(x, -2, _tag(f"discount {named}", label, f"−{discount}", colour)))
            if points:
                label = _("{who} scores {count} for each {colour} card.")
                label = label.format(who=who, count=points, colour=colour.word(1))
                tags.append(svg.at(x, 18, _tag(f"scoring {named}", label, f"{points}★", colour)))
        return [*drawings, *tags]

    def bank(self, position: Position, bank: Block) -> Block:
        match position.steps[:1]:
            case [("discard", card)]:
                cards = [
                    self.artist.draw_card(position, owned)
                    for owned in self.rules.discardable(position.me, card)
                ]
                step, narrow_step = (min(most, (bank.width - 84) / len(cards)) for most in (64, 80))
                trays = (
                    svg.rect(
                        0,
                        top,
                        bank.width,
                        bank.height + 4 - top,
                        8,
                        fill="panel",
                        stroke=icons.LACQUER,
                        stroke_width=2,
                    )
                    for top in (-2, -28)
                )
                laid = [
                    svg.at(
                        8 + step * n,
                        3,
                        card,
                        _numbered(n + 1),
                        scale=0.63,
                        narrow=svg.Place(8 + narrow_step * n, -22, 0.84),
                    )
                    for n, card in enumerate(cards)
                ]
                return bank._replace(drawing="".join([svg.either(*trays), *laid]))
        return bank

    def shelf(self, position: Position, seat: int, blocks: list[Block]) -> list[Block]:
        if self.rules.steps_brought.isdisjoint(["pay", "claim"]):
            return blocks
        player, drawn = position.players[seat], [svg.rect(0, 0, 36, 24, 4, fill="well", opacity=0.7)]
        if count := len(self.rules.gold_cards(player)):
            label = ngettext("{who} has {count} gold card.", "{who} has {count} gold cards.", count)
            number = (
                svg.text(f"×{count}", 38, 12, 13, text_anchor="start", font_weight=700) if count > 1 else ""
            )
            card = svg.at(18, 12, icons.gold_card()) + number
            drawn = [
                svg.part(
                    f"held {seat} {GOLD_CARD}",
                    label.format(who=name_of(seat), count=count),
                    (-1, -1, 38, 26),
                    card,
                    radius=4,
                )
            ]
        claimed = player.state(Holdings).claimed
        for place, noble in enumerate(map(self.game.noble.__getitem__, claimed)):
            label = _("Set aside by {who}. {noble}").format(who=name_of(seat), noble=noble.describe())
            tile = svg.part(noble.id, label, faces.around(faces.TILE), noble.face())
            drawn.append(svg.at(56 + place * (17 if len(claimed) < 3 else 9), -2, tile, scale=0.36))
        return [*blocks, Block("".join(drawn), 96, 29)]


def _tag(name: str, label: str, text: str, colour: Colour) -> str:
    paper = svg.rect(0, 0, 23, 18, 4, fill=IVORY, stroke=svg.shade(colour.hue, -0.25), stroke_width=1.6)
    words = svg.text(text, 11.5, 9, 13, width=20, fill=INK, font_weight=700)
    return svg.part(name, label, (0, 0, 23, 18), paper, words, radius=4)


def _numbered(number: int) -> str:
    """Buttons call the cards laid out by these numbers."""
    tab = svg.rect(52, 96, 38, 26, 5, fill="panel", stroke=icons.LACQUER)
    return svg.tag("g", tab, svg.text(f"#{number}", 71, 109, 19, font_weight=700), pointer_events="none")
