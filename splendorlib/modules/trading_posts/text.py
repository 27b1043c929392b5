"""Trading posts, and the cards under the decks, in a position's text and in a view."""

from typing import Any

from gamelab import InvalidPosition
from gamelab.core.fields import Fields, read_number
from gamelab.core.steps import Pending
from gamelab.core.tabletop import Control, Slots
from gamelab.i18n import _
from splendorlib.base.position import Player, Position
from splendorlib.base.text import ModuleText
from splendorlib.common.ids import Ids
from splendorlib.common.notation import listed
from splendorlib.common.text import Lines
from splendorlib.modules.trading_posts.rules import PostRules, Posts, Underneath


class PostText(ModuleText[PostRules]):
    def table_lines(self, position: Position) -> Lines:
        under = position.state(Underneath).cards
        return {"underneath": ", ".join(f"{card} by {seat + 1}" for card, seat in under)}

    def player_lines(self, player: Player) -> Lines:
        return {"posts": " ".join(player.state(Posts).tiles)}

    def read_table(self, fields: Fields, ids: Ids, position: Position) -> Position:
        under, listed_here = [], ids.again()
        with fields.line("underneath") as text:
            for words in filter(None, map(listed, text.split(","))):
                if len(words) != 3 or words[1] not in ("by", "por"):
                    raise InvalidPosition(
                        _('Write each card and who put it there, as in "A07 by 1, B03 by 2".')
                    )
                card = listed_here.one(words[0], self.game.card, _("a card"))
                under.append((card, read_number(words[2], 1, self.game.players) - 1))
        return position.with_state(Underneath(tuple(under)))

    def read_player(self, fields: Fields, ids: Ids, who: str, player: Player) -> Player:
        with fields.line(f"{who} posts") as text:  # every player can gain each
            for post in ids.again().many(text, self.rules.post, _("a trading post")):
                player = self.rules.with_post(player, post)
        return player

    def player_controls(self, who: str, player: Player) -> list[Control]:
        return [Slots(f"{who} posts", _("Trading posts"), [*self.rules.post], repeats=True)]

    def follow_ups(self, position: Position, steps: list[Pending]) -> list[Pending]:
        return [*(("gem", colour) for colour in self.game.palette.names[:-1]), *steps]

    def may_lead(self, position: Position, steps: tuple[Pending, ...]) -> bool:
        """Two cards from one deck, drawn or still to be drawn, and then the choice between them."""
        game, me, draws = self.game, position.me, steps[:-1]
        drawn = me.reserved[max(0, len(me.reserved) + len(draws) - 2) :]
        sources = {*draws, *(("draw", game.deck_names[game.row_of[card]]) for card in drawn)}
        return steps[-1:] == (("keep",),) and any(
            sources == {("draw", name)}
            and len(draws) <= len(deck)
            and len(draws) + len(drawn) == 2
            and set(drawn) <= set(me.secret)
            and len(me.reserved) - len(drawn) < game.reserve_limit
            for name, deck in zip(game.deck_names, position.decks, strict=True)
        )

    def reserve_room(self, position: Position, seat: int) -> int:
        return 1 if seat == position.seat and ("keep",) in position.steps else 0

    def check(self, position: Position, fields: Fields) -> None:
        with fields.line("underneath"):
            for card, _seat in position.state(Underneath).cards:
                if card not in position.decks[self.game.row_of[card]]:
                    raise InvalidPosition(_("{id} is not in its deck.").format(id=card))

    def table_extras(self, position: Position) -> dict[str, Any]:
        under = tuple(self.game.shown(card) for card, _owner in position.state(Underneath).cards)
        return {"posts": (*self.rules.post.values(),), "underneath": under}

    def player_extras(self, position: Position, seat: int) -> dict[str, Any]:
        return {"posts": tuple(self.rules.post[post] for post in position.players[seat].state(Posts).tiles)}
