"""Towers stand on the cards, and wait on their owner's shelf. Each bears its player's number."""

from functools import cache

from gamelab import svg
from gamelab.i18n import name_of, ngettext
from splendorlib.base.layout import SEAT_HUES, Block
from splendorlib.base.picture import ModulePicture
from splendorlib.base.position import Position
from splendorlib.modules.strongholds.rules import STRONGHOLDS, StrongholdRules, placed

TOWER = "M-10 11V8L-8 6V-4L-10-6V-12H-6V-9H-2V-12H2V-9H6V-12H10V-6L8-4V6L10 8V11z"


@cache
def tower(seat: int) -> str:
    walls = svg.path(TOWER, fill=SEAT_HUES[seat], stroke="#fff", stroke_width=1.6, stroke_linejoin="round")
    return walls + svg.text(seat + 1, 0, 1.5, 13, fill="#fff", font_weight=700)


class StrongholdPicture(ModulePicture[StrongholdRules]):
    def card(self, position: Position, card: str, drawing: str) -> str:
        for seat, player in enumerate(position.players):
            if count := placed(player).count(card):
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
                    stroke=SEAT_HUES[seat],
                    stroke_width=4,
                    pointer_events="none",
                )
                drawing += svg.at(
                    80,
                    48,
                    svg.part(f"towers {card}", label, (-18, -17, 33, 11 + 22 * count), *towers, radius=5),
                )
        return drawing

    def shelf(self, position: Position, seat: int, blocks: list[Block]) -> list[Block]:
        left = STRONGHOLDS - len(placed(position.players[seat]))
        label = ngettext(
            "{who} has {count} stronghold in supply.", "{who} has {count} strongholds in supply.", left
        )
        towers = [
            svg.at(10 + 20 * n, 12, tower(seat) if n < left else svg.path(TOWER, fill="well"), scale=0.9)
            for n in range(STRONGHOLDS)
        ]
        supply = svg.part(
            f"supply {seat}", label.format(who=name_of(seat), count=left), (0, -1, 60, 26), *towers, radius=4
        )
        return [Block(supply, 66, 29), *blocks]
