"""Trading Posts for print and play."""

from gamelab import svg
from gamelab.i18n import _, name_of
from gamelab.printing import Piece, Pile
from splendorlib.base.layout import SEAT_HUES
from splendorlib.common.art.gems import IVORY
from splendorlib.common.printing import ModuleKit, counter, counters, tile_back, tiles
from splendorlib.modules.trading_posts.pieces import TIMBER
from splendorlib.modules.trading_posts.powers import stall
from splendorlib.modules.trading_posts.rules import PostRules


class PostKit(ModuleKit[PostRules]):
    def piles(self) -> list[Pile]:
        posts = [Piece(post.id, post.face(), note=post.describe()) for post in self.rules.post.values()]
        seats = range(self.game.players)
        markers = [counter(name_of(seat), _marker(seat), SEAT_HUES[seat], len(posts)) for seat in seats]
        return [
            tiles(_("Trading Posts"), posts, tile_back(TIMBER, stall(IVORY))),
            counters(_("Markers"), markers, 15),
        ]

    def summary(self) -> dict[str, list[str]]:
        earning = _(
            "Lay them all out. If you own what one shows at the end of your turn, put your marker on it: its"
            " power is yours for good. You gain at most one a turn, and every player can gain each."
        )
        return {_("Trading Posts"): [earning]}


def _marker(seat: int) -> str:
    number = svg.text(seat + 1, 0, 14, 24, fill="#fff", font_weight=700)
    return svg.at(0, -12, stall(IVORY), scale=1.2) + number
