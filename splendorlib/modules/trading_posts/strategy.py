"""The bots build towards the posts, and use their powers."""

from collections.abc import Sequence

from gamelab import Move
from splendorlib.base.position import Player, Position
from splendorlib.base.strategy import ModuleStrategy, Plan, Rating
from splendorlib.common.payment import beyond
from splendorlib.modules.trading_posts.powers import POWERS
from splendorlib.modules.trading_posts.rules import PostRules, Posts


class PostStrategy(ModuleStrategy[PostRules]):
    def ratings(self) -> dict[str, Rating]:
        return {"post": self.rate_posts, "gem": self.strategy.rate_actions, "keep": self.rate_keeps}

    def rate_posts(self, position: Position, moves: Sequence[Move]) -> list[int]:
        return [POWERS[self.rules.post[move.args[0]].power].appeal for move in moves]

    def rate_keeps(self, position: Position, moves: Sequence[Move]) -> list[int]:
        desire = self.strategy.plan(position).desire
        return [desire[move.args[0]] for move in moves]

    def posts_ahead(self, player: Player) -> list[tuple[int, tuple[int, ...]]]:
        """For each post that a player could still gain, its appeal and the cards that it lacks."""
        owned, held = self.game.counted(player), player.state(Posts).tiles
        return [
            (POWERS[post.power].appeal, beyond(self.game.cost[post.id], owned))
            for post in self.rules.post.values()
            if post.id not in held and len(player.nobles) >= post.nobles
        ]

    def bonus_appeal(self, position: Position, appeal: list[int]) -> list[int]:
        for worth, lacking in self.posts_ahead(position.me):
            for colour, count in enumerate(lacking):
                if count:
                    appeal[colour] += worth // sum(lacking)
        return appeal

    def rate_action(self, position: Position, plan: Plan, move: Move, rating: int) -> int:
        if move.verb == "reserve" and rating and self.rules.has(position.me, "gold_worth_two"):
            return rating * 3 // 2
        two_alike = move.verb == "take" and len(move.args) == 2 and move.args[0] == move.args[1]
        if two_alike and self.rules.has(position.me, "extra_gem_after_take_two"):
            piles = zip(self.game.palette.names, plan.wants, position.bank, strict=False)
            return rating + max(
                (wants[0] for name, wants, pile in piles if pile and name not in move.args), default=0
            )
        return rating

    def prospects(self, position: Position, seat: int, points: float) -> float:
        player = position.players[seat]
        held = (POWERS[self.rules.post[post].power] for post in player.state(Posts).tiles)
        unscored = sum(power.appeal for power in held if not (power.points or power.points_per_post))
        ahead = sum(worth * 0.5 ** sum(lacking) for worth, lacking in self.posts_ahead(player))
        return points + 0.06 * (unscored + ahead)
