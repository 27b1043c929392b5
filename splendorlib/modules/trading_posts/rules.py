"""Trading Posts: own the cards that a post asks for, and its power is yours for the rest of the game."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from gamelab import Move
from gamelab.core.steps import Pending, Step, first
from splendorlib.base.position import Player, Position, move, put
from splendorlib.modules.options import Module, before_the_end
from splendorlib.modules.trading_posts.pieces import Post
from splendorlib.pieces.cards import Piece, Tile
from splendorlib.pieces.colours import Amounts
from splendorlib.pieces.decks import Decks
from splendorlib.pieces.payment import ways_to_pay_double
from splendorlib.pieces.reach import Means
from splendorlib.pieces.tables import printed


class PostRules(Module):
    def printed_decks(self) -> Decks:
        return super().printed_decks() | {Post: printed(Post, "trading_posts", self.edition).values()}

    def best_means(self, owned: Sequence[Piece]) -> Means:
        doubled = any(piece.id == self._post_with.get("gold_worth_two") for piece in owned)
        return super().best_means(owned)._replace(wild_worth=1 + doubled)

    @cached_property
    def post(self) -> dict[str, Post]:
        return self.deck_of(Post)

    @cached_property
    def tile(self) -> dict[str, Tile]:
        return super().tile | self.post

    @cached_property
    def _post_with(self) -> dict[str, str]:
        return {post.power: post.id for post in self.post.values()}

    def has(self, player: Player, power: str) -> bool:
        return self._post_with.get(power) in player.pile("posts")

    def turn_steps(self) -> tuple[str, ...]:
        return before_the_end(super().turn_steps(), "post")

    def step_kinds(self) -> dict[str, Step]:
        return super().step_kinds() | {
            "post": Step(self.open_post, self.posts_earned),
            "gem": Step(self.take_gem, self.extra_gems),
            "keep": Step(self.keep, self.keeps),
        }

    # Gaining a post: one a turn

    def posts_earned(self, position: Position) -> list[Move]:
        me, found = position.me, []
        owned, held = self.counted(me), me.pile("posts")
        for post in self.post:
            for colour, amount in self.needs[post]:
                if owned[colour] < amount:
                    break
            else:
                if post not in held and len(me.nobles) >= self.post[post].nobles:
                    found.append(move("post", post))
        return found

    def open_post(self, position: Position, choice: Move) -> Position:
        return position.with_me(self.trading_at(position.me, choice.args[0]), passes=0)

    def trading_at(self, player: Player, post: str) -> Player:
        trader = player.with_pile("posts", sorted((*player.pile("posts"), post)))
        return trader._replace(points=player.points + self.post_points(trader) - self.post_points(player))

    def post_points(self, player: Player) -> int:
        posts = len(player.pile("posts"))
        return 5 * self.has(player, "five_points") + posts * self.has(player, "point_per_post")

    # An extra gem, after a purchase or after taking two

    def after_purchase(self) -> tuple[Pending, ...]:
        return (*super().after_purchase(), ("gem",))

    def take(self, position: Position, colours: Sequence[str]) -> Position:
        if len(colours) == 2 and colours[0] == colours[1]:
            position = first(position, ("gem", colours[0]))
        return super().take(position, colours)

    def extra_gems(self, position: Position, just_taken: str = "") -> list[Move]:
        if not self.has(position.me, "extra_gem_after_take_two" if just_taken else "gem_after_purchase"):
            return []
        piles = zip(self.palette.names, position.bank[:-1], strict=False)
        return [move("take", colour) for colour, pile in piles if pile and colour != just_taken]

    def take_gem(self, position: Position, choice: Move, just_taken: str = "") -> Position:
        return position.taking(self.palette.numbers(choice.args))

    # Gold that is worth two

    def affordable(self, me: Player, cards: Iterable[str]) -> list[str]:
        if not (me.tokens[-1] and self.has(me, "gold_worth_two")):
            return super().affordable(me, cards)
        return [card for card in cards if self.doubled_gold_needed(me, card) <= me.tokens[-1]]

    def doubled_gold_needed(self, me: Player, card: str) -> int:
        gold = 0
        for colour, amount in self.needs[card]:
            if (short := amount - me.bonuses[colour] - me.tokens[colour]) > 0:
                gold += (short + 1) // 2
        return gold

    def ways(self, me: Player, card: str, thrifty: bool) -> list[Amounts]:
        if self.has(me, "gold_worth_two"):
            return ways_to_pay_double(self.due(me, card), me.tokens, thrifty)
        return super().ways(me, card, thrifty)

    # Drawing two and keeping one. The other is still in its deck, and is listed as (card, seat) in "under".

    def reserve(self, position: Position, what: Sequence[str]) -> Position:
        blind = what[0] == "deck" and self.has(position.me, "blind_reserve_draw_two")
        if blind and len(position.decks[self.deck_names.index(what[1])]) > 1:
            position = first(position, ("draw", what[1]), ("keep",))
        return super().reserve(position, what)

    def keeps(self, position: Position) -> list[Move]:
        return [move("keep", card) for card in position.me.reserved[-2:]]

    def keep(self, position: Position, choice: Move) -> Position:
        (other,) = {*position.me.reserved[-2:]} - {*choice.args}
        row, position = self.row_of[other], self.lift(position, other)
        position = position._replace(
            decks=put(position.decks, row, tuple(sorted((*position.decks[row], other))))
        )
        return position.with_pile("under", (*position.pile("under"), (other, position.seat)))

    def draws(self, position: Position, deck: str) -> tuple[Move, ...]:
        """Cards put under a deck come last, in the order in which they went there."""
        deals = super().draws(position, deck)
        under = [move("deal", card) for card, _seat in position.pile("under")]
        under = [deal for deal in under if deal in deals]
        return (tuple(deal for deal in deals if deal not in under) or (under[0],)) if under else deals

    def refill(self, position: Position, deal: Move) -> Position:
        return super().refill(_surfaced(position, deal), deal)

    def draw(self, position: Position, deal: Move, deck: str) -> Position:
        return super().draw(_surfaced(position, deal), deal, deck)


def _surfaced(position: Position, deal: Move) -> Position:
    under = position.pile("under")
    return (
        position.with_pile("under", [entry for entry in under if entry[0] != deal.args[0]])
        if under
        else position
    )
