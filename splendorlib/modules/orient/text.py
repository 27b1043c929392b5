"""Copies, discards and claimed nobles in a position's text, and in a view."""

from typing import Any

from gamelab import InvalidPosition
from gamelab.core.fields import Fields
from gamelab.core.steps import Pending
from gamelab.i18n import _
from splendorlib.base.position import Player, Position
from splendorlib.base.text import ModuleText
from splendorlib.common.notation import Ids, listed
from splendorlib.common.powers import THIS_CARD
from splendorlib.common.text import Lines
from splendorlib.modules.orient.powers import POWERS
from splendorlib.modules.orient.rules import Copy, Holdings, OrientRules, with_copy


class OrientText(ModuleText[OrientRules]):
    def player_lines(self, player: Player) -> Lines:
        names, held = self.game.palette.names, player.state(Holdings)
        copies = (
            f"{card} {'2 ' if count == 2 else ''}{names[colour]}" for card, colour, count in held.copies
        )
        return {
            "copies": ", ".join(copies),
            "discarded": " ".join(held.discarded),
            "claimed": " ".join(held.claimed),
        }

    def read_player(self, fields: Fields, ids: Ids, who: str, player: Player) -> Player:
        game, paired = self.rules.game, Ids()
        with fields.line(f"{who} copies") as text:
            for card, *words in filter(None, map(listed, text.split(","))):
                card = paired.one(card, self.colourless(player), _("a copy card of this player"))
                *gems, gold = game.palette.read(" ".join(words))
                if gold or not 1 <= sum(gems) == max(gems) <= (2 if game.copy_doubles else 1):
                    raise InvalidPosition(_('Give each copy one colour, as in "X06 red, X07 blue".'))
                player = with_copy(player, Copy(card, gems.index(max(gems)), max(gems)))
        with fields.line(f"{who} discarded") as text:
            discarded = ids.many(text, game.card, _("a card"))
        with fields.line(f"{who} claimed") as text:
            claimed = ids.many(text, game.noble, _("a noble"))
        return player.with_state(player.state(Holdings)._replace(discarded=discarded, claimed=claimed))

    def colourless(self, player: Player) -> list[str]:
        """A player's copy cards that have taken no colour yet."""
        rules = self.rules
        return [
            card
            for card in player.cards
            if card in rules.copy_card_ids and not rules.bonus_of(player, card)[1]
        ]

    def follow_ups(self, position: Position, steps: list[Pending]) -> list[Pending]:
        copies = [("copy", card) for card in self.colourless(position.me)]
        others = (step for power in POWERS.values() for step in power.steps if THIS_CARD not in step)
        return [*copies, *others, *steps]

    def check(self, position: Position, fields: Fields) -> None:
        for seat, player in enumerate(position.players):
            with fields.line(f"player {seat + 1} cards"):
                for card in self.colourless(player):
                    if ("copy", card) not in position.steps or not any(player.bonuses):
                        message = _(
                            '{id} needs a colour. Add a line such as "player {number} copies: {id} red".'
                        )
                        raise InvalidPosition(message.format(id=card, number=seat + 1))

    def player_extras(self, position: Position, seat: int) -> dict[str, Any]:
        game, player = self.game, position.players[seat]
        held = player.state(Holdings)
        return {
            "gold_cards": len(self.rules.gold_cards(player)),
            "copies": tuple((game.card[copy.card], game.palette.names[copy.colour]) for copy in held.copies),
            "discarded": tuple(game.card[card] for card in held.discarded),
            "claimed": tuple(game.noble[noble] for noble in held.claimed),
        }
