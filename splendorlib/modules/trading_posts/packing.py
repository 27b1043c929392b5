"""Trading Posts, for the judge and the compiled core."""

from splendorlib.base.packing import ModulePacking
from splendorlib.base.position import Player, Position
from splendorlib.judge.packer import colours, unknown
from splendorlib.modules.trading_posts.powers import POWERS
from splendorlib.modules.trading_posts.rules import PostRules, Posts, Underneath
from splendorlib.packed import family
from splendorlib.packed.bits import COLOURS, one


class PostPacking(ModulePacking[PostRules]):
    def box(self, box: family.Box) -> None:
        self.known = [post.id for post in self.rules.post.values() if post.power in family.POST_POWERS]
        box.rules |= family.TRADING_POSTS
        box.post_count = len(self.known)
        for index, post in enumerate(map(self.rules.post.__getitem__, self.known)):
            power, cost = POWERS[post.power], colours(self.game.cost[post.id], COLOURS)
            figures = family.POST_POWERS.index(post.power), power.points, power.points_per_post, power.appeal
            box.posts[index] = family.Post(cost, post.nobles, *figures)

    def player(self, player: Player, packed: family.Player) -> None:
        for index, post in enumerate(self.known):
            if post in player.state(Posts).tiles:
                packed.posts |= 1 << index
                packed.powers |= 1 << self.packer.box.posts[index].power

    def whole_table(self, position: Position, table: family.Table) -> None:
        box = self.packer.box
        for card, seat in position.state(Underneath).cards:
            number = self.packer.number[card]
            table.under[table.buried], table.buried_by[table.buried] = number, seat
            table.buried += 1
            table.under_counts += one(row := box.row[number])
            table.decks[row] &= ~(1 << number - box.first_card[row])

    def check(self) -> None:
        for post in self.rules.post.keys() - self.known:
            raise unknown(self.rules.post[post].power)
