"""Gold cards and claimed nobles lie on their owner's shelf. Cards to discard are laid out over the bank."""

from gamelab import svg
from gamelab.words import _, name_of, ngettext
from splendorlib.art import faces
from splendorlib.base.picture import Block
from splendorlib.base.position import UNSEEN, Position
from splendorlib.modules.orient import art
from splendorlib.modules.orient.pieces import UnseenOrientCard
from splendorlib.modules.orient.rules import GOLD_CARD, OrientRules
from splendorlib.pieces.cards import Card, UnseenCard


class OrientPicture(OrientRules):
    def shown(self, card: str) -> Card | UnseenCard:
        if card.startswith(f"{UNSEEN}orient"):
            return UnseenOrientCard(card[1:], int(card[-1]))
        return super().shown(card)

    def draw_bank(self, position: Position) -> Block:
        bank = super().draw_bank(position)
        match position.steps[:1]:
            case [("discard", card)]:
                cards = [self.draw_card(position, owned) for owned in self.discardable(position.me, card)]
                step = min(64, (bank.width - 72) / len(cards))
                tray = svg.rect(
                    0, -2, bank.width, bank.height + 6, 8, fill="panel", stroke=art.LACQUER, stroke_width=2
                )
                laid = [
                    svg.at(8 + step * place, 3, drawing, _numbered(place + 1), scale=0.63)
                    for place, drawing in enumerate(cards)
                ]
                return bank._replace(drawing="".join([tray, *laid]))
        return bank

    def draw_shelf(self, position: Position, seat: int) -> list[Block]:
        player, drawn = position.players[seat], [svg.rect(0, 0, 36, 24, 4, fill="well", opacity=0.7)]
        if count := len(self.gold_cards(player)):
            label = ngettext("{who} has {count} gold card.", "{who} has {count} gold cards.", count)
            number = svg.text(f"×{count}", 38, 12, 13, text_anchor="start", font_weight=700) * (count > 1)
            card = svg.at(18, 12, art.gold_card()) + number
            drawn = [
                svg.part(
                    f"held {seat} {GOLD_CARD}",
                    label.format(who=name_of(seat), count=count),
                    (0, 0, 36, 24),
                    card,
                    radius=4,
                )
            ]
        claimed = player.pile("claimed")
        for place, noble in enumerate(map(self.noble.__getitem__, claimed)):
            label = _("Set aside by {who}. {noble}").format(who=name_of(seat), noble=noble.describe())
            tile = svg.part(noble.id, label, faces.around(faces.TILE), noble.face())
            drawn.append(svg.at(56 + place * (17 if len(claimed) < 3 else 9), -2, tile, scale=0.36))
        return [*super().draw_shelf(position, seat), Block("".join(drawn), 96, 29)]


def _numbered(number: int) -> str:
    """Buttons call the cards laid out by these numbers."""
    tab = svg.rect(52, 96, 38, 26, 5, fill="panel", stroke=art.LACQUER)
    return svg.tag("g", tab, svg.text(f"#{number}", 71, 109, 19, font_weight=700), pointer_events="none")
