"""Towers stand on the cards, and wait on their owner's shelf. Each bears its player's number."""

from functools import cache

from gamelab import svg
from gamelab.words import name_of, ngettext
from splendorlib.base.picture import Block
from splendorlib.base.position import Position
from splendorlib.modules.strongholds.rules import STRONGHOLDS, StrongholdRules

HUES = ("#0a7fa8", "#c2510a", "#a3309a", "#4d7a10")
TOWER = "M-10 11V8L-8 6V-4L-10-6V-12H-6V-9H-2V-12H2V-9H6V-12H10V-6L8-4V6L10 8V11z"


@cache
def tower(seat: int) -> str:
    walls = svg.path(TOWER, fill=HUES[seat], stroke="#fff", stroke_width=1.6, stroke_linejoin="round")
    return walls + svg.text(seat + 1, 0, 1.5, 13, fill="#fff", font_weight=700)


class StrongholdPicture(StrongholdRules):
    def draw_card(self, position: Position, card: str, name: str | None = None) -> str:
        drawing = super().draw_card(position, card, name)
        for seat, player in enumerate(position.players):
            if count := player.pile("strongholds").count(card):
                label = ngettext(
                    "{who} has {count} stronghold on this card.",
                    "{who} has {count} strongholds on this card.",
                    count,
                ).format(who=name_of(seat), count=count)
                towers = [svg.at(0, 22 * n, tower(seat), scale=1.1) for n in range(count)]
                drawing += svg.rect(
                    1.5,
                    1.5,
                    85,
                    117,
                    6,
                    fill="none",
                    stroke=HUES[seat],
                    stroke_width=4,
                    pointer_events="none",
                )
                drawing += svg.at(
                    80,
                    48,
                    svg.part(f"towers {card}", label, (-14, -16, 28, 10 + 22 * count), *towers, radius=5),
                )
        return drawing

    def draw_shelf(self, position: Position, seat: int) -> list[Block]:
        left = STRONGHOLDS - len(position.players[seat].pile("strongholds"))
        label = ngettext(
            "{who} has {count} stronghold in supply.", "{who} has {count} strongholds in supply.", left
        )
        towers = [
            svg.at(10 + 20 * n, 12, tower(seat) if n < left else svg.path(TOWER, fill="well"), scale=0.9)
            for n in range(STRONGHOLDS)
        ]
        supply = svg.part(
            f"supply {seat}", label.format(who=name_of(seat), count=left), (0, 0, 60, 24), *towers, radius=4
        )
        return [Block(supply, 66, 29), *super().draw_shelf(position, seat)]
