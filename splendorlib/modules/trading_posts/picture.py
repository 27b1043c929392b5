"""The posts stand in a column of their own, and each player's powers are on their shelf."""

from gamelab import svg
from gamelab.i18n import _, name_of
from splendorlib.base.layout import Block
from splendorlib.base.picture import ModulePicture
from splendorlib.base.position import Position
from splendorlib.modules.trading_posts.pieces import TIMBER
from splendorlib.modules.trading_posts.powers import POWERS
from splendorlib.modules.trading_posts.rules import PostRules, Posts


class PostPicture(ModulePicture[PostRules]):
    def tile_columns(self, position: Position, columns: list[list[str]]) -> list[list[str]]:
        return [*columns, self.artist.draw_tiles([*self.rules.post])]

    def shelf(self, position: Position, seat: int, blocks: list[Block]) -> list[Block]:
        held, drawn = position.players[seat].state(Posts).tiles, []
        for place, post in enumerate(self.rules.post.values()):
            plate = svg.rect(0, 0, 36, 24, 4, fill="well", opacity=0.7)
            if post.id in held:
                label = _("{who} has a trading post: {power}.").format(
                    who=name_of(seat), power=post.tell_power()
                )
                plate = svg.rect(0, 0, 36, 24, 4, fill=TIMBER) + svg.at(
                    18, 12, POWERS[post.power].icon, scale=0.53
                )
                plate = svg.part(f"post {seat} {post.id}", label, (0, 0, 36, 24), plate, radius=4)
            drawn.append(svg.at(38 * place, 0, plate))
        return [*blocks, Block("".join(drawn), 38 * len(drawn) + 4, 29)]
