"""Trading Posts: own the cards that a post asks for, and its power is yours for the rest of the game."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

from gamelab import Move
from gamelab.core.steps import Pending, Step
from splendorlib.base.hooks import ModuleRules, before_the_end
from splendorlib.base.position import Player, Position
from splendorlib.common.cards import Piece
from splendorlib.common.decks import Decks
from splendorlib.common.position import UNSEEN, move, put, without
from splendorlib.common.reach import Means
from splendorlib.common.tables import printed
from splendorlib.modules.options import Options
from splendorlib.modules.trading_posts.pieces import Post
from splendorlib.modules.trading_posts.powers import POWERS


class Posts(NamedTuple):
    """The posts that a player has gained, sorted."""

    tiles: tuple[str, ...] = ()


class Underneath(NamedTuple):
    """The cards put under their decks, uppermost first, each with the seat that knows it.

    They are still listed in those decks.
    """

    cards: tuple[tuple[str, int], ...] = ()


class PostRules(ModuleRules[Options]):
    def decks(self) -> Decks:
        return {Post: printed(Post, "modules/trading_posts/posts.csv", self.game.edition).values()}

    def set_up(self, position: Position) -> Position:
        return position.with_state(Underneath()).with_each(Posts())

    @cached_property
    def post(self) -> dict[str, Post]:
        return self.game.deck_of(Post)

    @cached_property
    def _post_with(self) -> dict[str, str]:
        return {post.power: post.id for post in self.post.values()}

    def has(self, player: Player, power: str) -> bool:
        return self._post_with.get(power) in player.state(Posts).tiles

    def turn_steps(self, steps: tuple[str, ...]) -> tuple[str, ...]:
        return before_the_end(steps, "post")

    def steps(self) -> dict[str, Step]:
        return {
            "post": Step(self.gain_post, self.post_choices),
            "gem": Step(self.take_gem, self.extra_gems),
            "keep": Step(self.keep, self.keeps),
        }

    def after_action(self, position: Position, action: Move) -> tuple[Pending, ...]:
        match action.verb, action.args:
            case "take", (one, other) if one == other:
                return (("gem", one),)
            case "reserve", ("deck", deck) if self.has(position.me, "blind_reserve_draw_two"):
                enough = self.game.deck_size(position, self.game.deck_names.index(deck)) > 1
                return (("draw", deck), ("keep",)) if enough else ()
        return ()

    def after_purchase(self) -> tuple[Pending, ...]:
        return (("gem",),)

    # Gaining a post: one a turn

    def post_choices(self, position: Position) -> list[Move]:
        me, held = position.me, position.me.state(Posts).tiles
        return [
            move("post", post)
            for post in self.game.tiles_met(me, self.post)
            if post not in held and len(me.nobles) >= self.post[post].nobles
        ]

    def gain_post(self, position: Position, choice: Move) -> Position:
        return position.with_me(self.with_post(position.me, choice.args[0]), passes=0)

    def with_post(self, player: Player, post: str) -> Player:
        owner = player.with_state(Posts(tuple(sorted((*player.state(Posts).tiles, post)))))
        return owner._replace(points=player.points + self.post_points(owner) - self.post_points(player))

    def post_points(self, player: Player) -> int:
        posts = player.state(Posts).tiles
        powers = [POWERS[self.post[post].power] for post in posts]
        return sum(power.points + power.points_per_post * len(posts) for power in powers)

    # An extra gem, after a purchase or after taking two

    def extra_gems(self, position: Position, just_taken: str = "") -> list[Move]:
        if not self.has(position.me, "extra_gem_after_take_two" if just_taken else "gem_after_purchase"):
            return []
        piles = zip(self.game.palette.names, position.bank[:-1], strict=False)
        return [move("take", colour) for colour, pile in piles if pile and colour != just_taken]

    def take_gem(self, position: Position, choice: Move, just_taken: str = "") -> Position:
        return position.taking(self.game.palette.numbers(choice.args))

    # Gold that is worth two

    def wild_worth(self, player: Player, worth: int) -> int:
        return 2 if self.has(player, "gold_worth_two") else worth

    def best_means(self, owned: Sequence[Piece], means: Means) -> Means:
        doubled = any(piece.id == self._post_with.get("gold_worth_two") for piece in owned)
        return means._replace(wild_worth=2) if doubled else means

    # Drawing two and keeping one. Only the player who put the other under its deck knows which it is.

    def keeps(self, position: Position) -> list[Move]:
        return [move("keep", card) for card in dict.fromkeys(position.me.reserved[-2:])]

    def keep(self, position: Position, choice: Move) -> Position:
        (other,) = without(position.me.reserved[-2:], choice.args[0])
        row, position = self.game.row_of[other], self.game.lift(position, other)
        if other[0] == UNSEEN:  # it never left the cards that may be dealt
            return position
        decks = put(position.decks, row, tuple(sorted((*position.decks[row], other))))
        under = (*position.state(Underneath).cards, (other, position.seat))
        return position._replace(decks=decks).with_state(Underneath(under))

    def on_top(self, position: Position, cards: Sequence[str]) -> Sequence[str]:
        if not (entries := position.state(Underneath).cards):
            return cards
        under = [card for card, _seat in entries if card in cards]
        return ([card for card in cards if card not in under] or under[:1]) if under else cards

    def card_dealt(self, card: str, position: Position) -> Position:
        under = position.state(Underneath).cards
        return position.with_state(Underneath(tuple(e for e in under if e[0] != card))) if under else position

    def observe(self, seat: int | None, position: Position) -> Position:
        if not (under := position.state(Underneath).cards):
            return position
        seen = (
            (card if owner == seat else UNSEEN + self.game.card[card].deck, owner) for card, owner in under
        )
        return position.with_state(Underneath(tuple(seen)))

    def sample(self, seat: int | None, rng: Random, observed: Position) -> Position:
        if not (under := observed.state(Underneath).cards):
            return observed
        known = {card for card, _owner in under}
        decks, guessed = [[card for card in deck if card not in known] for deck in observed.decks], []
        for card, owner in under:
            deck = decks[self.game.row_of[card]]
            guessed.append((card if owner == seat else deck.pop(rng.randrange(len(deck))), owner))
        return observed.with_state(Underneath(tuple(guessed)))

    def as_known(self, observed: Position) -> Position:
        known = tuple(each for each in observed.state(Underneath).cards if each[0][0] != UNSEEN)
        return observed.with_state(Underneath(known))

    def is_private(self, played: Move) -> bool:
        return played.verb == "keep"
