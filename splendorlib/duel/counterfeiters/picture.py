"""The expansion's part of the picture."""

from gamelab import svg
from gamelab.i18n import _
from splendorlib.common.art import faces
from splendorlib.common.art.faces import TILE
from splendorlib.common.position import UNSEEN
from splendorlib.duel.counterfeiters import art
from splendorlib.duel.counterfeiters.rules import CounterfeiterRules
from splendorlib.duel.counterfeiters.state import FaceUp, Picking, owned
from splendorlib.duel.panel import PANEL_WIDTH, card_part
from splendorlib.duel.picture import BOARD, ModulePicture, two_by_two
from splendorlib.duel.position import Position

DECK_PART = "counterfeiters"


class CounterfeiterPicture(ModulePicture[CounterfeiterRules]):
    shelf_height, narrow_shelf_height = 44, 82

    def counterfeiter(self, card: str) -> str:
        printed = self.rules.buying.counterfeiter[card]
        return svg.part(card, printed.describe(), faces.around(TILE), printed.face())

    def shelf(self, position: Position, seat: int) -> str:
        cards, width = owned(position.players[seat]), PANEL_WIDTH - 20
        step, narrow_step = (min(side + 4, (width - side) / max(1, len(cards) - 1)) for side in (42, TILE[0]))
        drawn = (
            svg.at(step * n, 0, self.counterfeiter(card), scale=0.55, narrow=svg.Place(narrow_step * n, 0))
            for n, card in enumerate(cards)
        )
        empty = (
            svg.rect(0, 2, width, height - 8, 7, fill="well", opacity=0.5)
            + svg.text(_("No counterfeiters yet"), width / 2, height / 2 - 2, size, fill="muted")
            for height, size in ((self.shelf_height, 13), (self.narrow_shelf_height, 16))
        )
        return "".join(drawn) or svg.either(*empty)

    def corner(self, position: Position) -> str:
        size = len(self.rules.buying.deck(position))
        label = _("Counterfeiters in the deck: {count}.").format(count=size)
        deck = svg.part(DECK_PART, label, faces.around(TILE), art.back(size) if size else faces.hollow(TILE))
        row = (self.counterfeiter(c) if c else faces.hollow(TILE) for c in position.state(FaceUp).slots)
        return two_by_two([deck, *row])

    def over_the_board(self, position: Position) -> str:
        """The cards that are being looked at, since nothing needs the board meanwhile."""
        if not (looking := position.state(Picking).looking):
            return ""
        left = (BOARD - 93 * len(looking) + 5) / 2
        cards = [
            svg.at(
                left + 93 * n, 83, card_part(self.game, card, f"{card} {n}" if card[0] == UNSEEN else card)
            )
            for n, card in enumerate(looking)
        ]
        return svg.rect(0, 0, BOARD, BOARD, 12, fill="#14222b", opacity=0.8) + "".join(cards)
