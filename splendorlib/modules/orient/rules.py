"""Orient: three more decks, of cards with powers. Those are played by `base/powers/rules.py`."""

from collections.abc import Collection, Sequence
from functools import cached_property

from splendorlib.base.components import LEVELS
from splendorlib.base.powers.rules import PowerRules
from splendorlib.common.card_powers import POWERS, CardPower
from splendorlib.common.decks import Decks
from splendorlib.common.market import Row
from splendorlib.common.tables import printed
from splendorlib.modules.options import Options
from splendorlib.modules.orient.pieces import PRINTED_POWERS, OrientCard, UnseenOrientCard

ROW_SIZE = 2


class OrientRules(PowerRules):
    game: Options

    def decks(self) -> Decks:
        return {OrientCard: printed(OrientCard, "modules/orient/cards.csv", self.game.edition).values()}

    def rows(self) -> Sequence[Row]:
        return [Row(UnseenOrientCard(f"orient{level}", level), ROW_SIZE) for level in LEVELS]

    def powers(self) -> list[CardPower]:
        """A position has the same lines in both editions, and with any deck."""
        return [*super().powers(), *(POWERS[name] for name in PRINTED_POWERS)]

    @property
    def copy_doubles(self) -> bool:
        return self.game.copy_doubles

    @cached_property
    def never_free(self) -> Collection[str]:
        return self.game.deck_of(OrientCard) if self.game.free_base_only else ()
