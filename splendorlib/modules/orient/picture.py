"""Gold cards and claimed nobles lie on their owner's shelf. Cards to discard are laid out over the bank."""

from gamelab import svg
from gamelab.i18n import _, name_of, ngettext
from splendorlib.base.layout import Block
from splendorlib.base.picture import ModulePicture
from splendorlib.base.position import Position
from splendorlib.common.art import faces
from splendorlib.modules.orient import art
from splendorlib.modules.orient.pieces import GOLD_CARD
from splendorlib.modules.orient.rules import Holdings, OrientRules


class OrientPicture(ModulePicture[OrientRules]):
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
                        stroke=art.LACQUER,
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
        player, drawn = position.players[seat], [svg.rect(0, 0, 36, 24, 4, fill="well", opacity=0.7)]
        if count := len(self.rules.gold_cards(player)):
            label = ngettext("{who} has {count} gold card.", "{who} has {count} gold cards.", count)
            number = (
                svg.text(f"×{count}", 38, 12, 13, text_anchor="start", font_weight=700) if count > 1 else ""
            )
            card = svg.at(18, 12, art.gold_card()) + number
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


def _numbered(number: int) -> str:
    """Buttons call the cards laid out by these numbers."""
    tab = svg.rect(52, 96, 38, 26, 5, fill="panel", stroke=art.LACQUER)
    return svg.tag("g", tab, svg.text(f"#{number}", 71, 109, 19, font_weight=700), pointer_events="none")
