"""The bots build towards the posts, and use their powers."""

from collections.abc import Sequence

from gamelab import Move
from splendorlib.base.position import Player, Position
from splendorlib.base.strategy import Plan
from splendorlib.modules.trading_posts.rules import PostRules
from splendorlib.pieces.payment import beyond

WORTH = {
    "gem_after_purchase": 22,
    "extra_gem_after_take_two": 8,
    "gold_worth_two": 16,
    "blind_reserve_draw_two": 2,
    "point_per_post": 28,
    "five_points": 50,
}
"""Each power's appeal, on the scale where a point is 10."""


class PostStrategy(PostRules):
    def rate_moves(self, position: Position, moves: Sequence[Move]) -> Sequence[float]:
        match position.steps[0][0]:
            case "post":
                return [WORTH[self.post[move.args[0]].power] for move in moves]
            case "gem":
                plan = self.plan(position)
                return [self.rate_action(position, plan, move) for move in moves]
            case "keep":
                desire = self.plan(position).desire
                return [desire[move.args[0]] for move in moves]
        return super().rate_moves(position, moves)

    def posts_ahead(self, player: Player) -> list[tuple[int, tuple[int, ...]]]:
        """For each post that a player could still gain, its worth and the cards that it lacks."""
        owned = self.counted(player)
        return [
            (WORTH[post.power], beyond(self.cost[post.id], owned))
            for post in self.post.values()
            if post.id not in player.pile("posts") and len(player.nobles) >= post.nobles
        ]

    def bonus_appeal(self, position: Position) -> list[int]:
        appeal = super().bonus_appeal(position)
        for worth, lacking in self.posts_ahead(position.me):
            for colour, count in enumerate(lacking):
                if count:
                    appeal[colour] += worth // sum(lacking)
        return appeal

    def rate_action(self, position: Position, plan: Plan, move: Move) -> int:
        me, rating = position.me, super().rate_action(position, plan, move)
        if move.verb == "reserve" and self.has(me, "gold_worth_two"):
            return rating * 3 // 2
        if (
            move.verb == "take"
            and len(move.args) > len(set(move.args))
            and self.has(me, "extra_gem_after_take_two")
        ):
            piles = zip(self.palette.names, plan.wants, position.bank, strict=False)
            return rating + max(
                (wants[0] for name, wants, pile in piles if pile and name not in move.args), default=0
            )
        return rating

    def prospects(self, position: Position, seat: int) -> float:
        player = position.players[seat]
        powers = sum(
            WORTH[self.post[post].power]
            for post in player.pile("posts")
            if "point" not in self.post[post].power
        )
        ahead = sum(worth * 0.5 ** sum(lacking) for worth, lacking in self.posts_ahead(player))
        return super().prospects(position, seat) + 0.06 * (powers + ahead)
