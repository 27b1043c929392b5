"""Only the player who put a card under a deck knows which it is."""

from random import Random
from typing import Any

from gamelab import Move
from splendorlib.base.position import UNSEEN, Position, move
from splendorlib.modules.trading_posts.rules import PostRules


class PostSecrets(PostRules):
    def observe(self, position: Position, seat: int | None) -> Position:
        position = super().observe(position, seat)
        under = [
            (card if owner == seat else UNSEEN + self.card[card].deck, owner)
            for card, owner in position.pile("under")
        ]
        return position.with_pile("under", under) if under else position

    def sample(self, observed: Position, seat: int | None, rng: Random) -> Position:
        """The cards underneath are settled first, and kept out of the deal of the unseen reserves."""
        if not observed.pile("under"):
            return super().sample(observed, seat, rng)
        known = {card for card, _owner in observed.pile("under")}
        decks, under = [[card for card in deck if card not in known] for deck in observed.decks], []
        for card, owner in observed.pile("under"):
            deck = decks[self.row_of[card]]
            under.append((card if owner == seat else deck.pop(rng.randrange(len(deck))), owner))
        dealt = super().sample(observed._replace(decks=tuple(map(tuple, decks))), seat, rng)
        decks = [[*deck] for deck in dealt.decks]
        for card, _owner in under:
            decks[self.row_of[card]].append(card)
        return dealt._replace(decks=tuple(tuple(sorted(deck)) for deck in decks)).with_pile("under", under)

    def seen_as(self, position: Position, played: Move, seat: int | None) -> Move:
        if played.verb == "keep" and seat != position.seat:
            return move("keep", UNSEEN)
        return super().seen_as(position, played, seat)

    def table_extras(self, position: Position) -> dict[str, Any]:
        under = tuple(self.shown(card) for card, _owner in position.pile("under"))
        return super().table_extras(position) | {"posts": (*self.post.values(),), "underneath": under}

    def player_extras(self, position: Position, seat: int) -> dict[str, Any]:
        posts = tuple(self.post[post] for post in position.players[seat].pile("posts"))
        return super().player_extras(position, seat) | {"posts": posts}
