"""The posts stand in a column of their own, and each player's powers are on their shelf."""

from gamelab import svg
from gamelab.words import _, name_of
from splendorlib.base.picture import Block
from splendorlib.base.position import Position
from splendorlib.modules.trading_posts.pieces import TIMBER, sign
from splendorlib.modules.trading_posts.rules import PostRules


class PostPicture(PostRules):
    def draw_tile_columns(self, position: Position) -> list[list[str]]:
        return [*super().draw_tile_columns(position), self.draw_tiles([*self.post])]

    def draw_shelf(self, position: Position, seat: int) -> list[Block]:
        held, drawn = position.players[seat].pile("posts"), []
        for place, post in enumerate(self.post.values()):
            plate = svg.rect(0, 0, 36, 24, 4, fill="well", opacity=0.7)
            if post.id in held:
                label = _("{who} has a trading post: {power}.").format(
                    who=name_of(seat), power=post.tell_power()
                )
                plate = svg.rect(0, 0, 36, 24, 4, fill=TIMBER) + svg.at(18, 12, sign(post.power), scale=0.53)
                plate = svg.part(f"post {seat} {post.id}", label, (0, 0, 36, 24), plate, radius=4)
            drawn.append(svg.at(38 * place, 0, plate))
        return [*super().draw_shelf(position, seat), Block("".join(drawn), 38 * len(drawn) + 4, 29)]
