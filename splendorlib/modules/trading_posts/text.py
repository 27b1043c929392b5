"""Trading posts, and the cards under the decks, in a position's text."""

from gamelab import InvalidPosition
from gamelab.core.fields import Fields, read_number
from gamelab.core.steps import Pending
from gamelab.words import _
from splendorlib.base.position import Player, Position
from splendorlib.modules.trading_posts.rules import PostRules
from splendorlib.pieces.notation import Ids, listed


class PostText(PostRules):
    def lines(self, position: Position) -> dict[str, object]:
        under = ", ".join(f"{card} by {seat + 1}" for card, seat in position.pile("under"))
        return super().lines(position) | {"underneath": under}

    def player_lines(self, player: Player) -> dict[str, object]:
        return super().player_lines(player) | {"posts": " ".join(player.pile("posts"))}

    def read_table(self, fields: Fields, ids: Ids) -> Position:
        position, under, listed_here = super().read_table(fields, ids), [], Ids()
        with fields.line("underneath") as text:
            for words in filter(None, map(listed, text.split(","))):
                if len(words) != 3 or words[1] not in ("by", "por"):
                    raise InvalidPosition(
                        _('Write each card and who put it there, as in "A07 by 1, B03 by 2".')
                    )
                card = listed_here.one(words[0], self.card, _("a card"))
                under.append((card, read_number(words[2], 1, self.players) - 1))
        return position.with_pile("under", under)

    def read_player(self, fields: Fields, ids: Ids, who: str, player: Player) -> Player:
        player = super().read_player(fields, ids, who, player)
        with fields.line(f"{who} posts") as text:
            for post in Ids().many(text, self.post, _("a trading post")):  # every player has a copy of each
                player = self.trading_at(player, post)
        return player

    def follow_ups(self, position: Position) -> list[Pending]:
        return [*(("gem", colour) for colour in self.palette.names[:-1]), *super().follow_ups(position)]

    def may_lead(self, position: Position, steps: tuple[Pending, ...]) -> bool:
        if steps[-1:] != (("keep",),):
            return super().may_lead(position, steps)
        me, draws = position.me, steps[:-1]
        drawn = me.reserved[max(0, len(me.reserved) + len(draws) - 2) :]
        sources = {*draws, *(("draw", self.card[card].deck) for card in drawn)}
        return ("action",) not in position.steps and any(
            sources == {("draw", name)}
            and len(draws) <= len(deck)
            and len(draws) + len(drawn) == 2
            and set(drawn) <= set(me.secret)
            and len(me.reserved) - len(drawn) < self.reserve_limit
            for name, deck in zip(self.deck_names, position.decks, strict=True)
        )

    def reserve_room(self, position: Position, seat: int) -> int:
        return self.reserve_limit + (seat == position.seat and ("keep",) in position.steps)

    def check_position(self, position: Position, fields: Fields) -> None:
        super().check_position(position, fields)
        with fields.line("underneath"):
            for card, _seat in position.pile("under"):
                if card not in position.decks[self.row_of[card]]:
                    raise InvalidPosition(_("{id} is not in its deck.").format(id=card))
