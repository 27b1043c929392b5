"""Copies, discards, claimed nobles and extra turns in a position's text, and in a view."""

from typing import Any

from gamelab import InvalidPosition
from gamelab.core.fields import Fields
from gamelab.core.steps import Pending
from gamelab.core.tabletop import Control, Slots
from gamelab.i18n import _
from splendorlib.base.position import Player, Position
from splendorlib.base.powers.rules import Copy, ExtraTurns, Holdings, PowerRules
from splendorlib.base.text import ModuleText
from splendorlib.common.ids import Ids
from splendorlib.common.notation import listed
from splendorlib.common.text import Lines

MOST_EXTRA_TURNS = 99


class PowerText(ModuleText[PowerRules]):
    """A line exists only in a game that has the power which it is for."""

    def table_lines(self, position: Position) -> Lines:
        has_line = "extra_turn" in self.rules.steps_brought
        return {"extra turns": self.rules.extra_turns(position) or ""} if has_line else {}

    def read_table(self, fields: Fields, ids: Ids, position: Position) -> Position:
        left = fields.number("extra turns", high=MOST_EXTRA_TURNS)
        return position.with_state(ExtraTurns(left)) if left else position

    def player_lines(self, player: Player) -> Lines:
        names, held = self.game.palette.names, player.state(Holdings)
        copies = (
            f"{card} {'2 ' if count == 2 else ''}{names[colour]}" for card, colour, count in held.copies
        )
        lines = [
            ("copies", ", ".join(copies), {"copy"}),
            ("discarded", " ".join(held.discarded), {"pay", "discard"}),
            ("claimed", " ".join(held.claimed), {"claim"}),
        ]
        return {name: text for name, text, steps in lines if steps & self.rules.steps_brought}

    def read_player(self, fields: Fields, ids: Ids, who: str, player: Player) -> Player:
        game, paired = self.rules.game, ids.again()
        with fields.line(f"{who} copies") as text:
            for card, *words in filter(None, map(listed, text.split(","))):
                card = paired.one(card, self.colourless(player), _("a copy card of this player"))
                *gems, gold = game.palette.read(" ".join(words))
                if gold or not 1 <= sum(gems) == max(gems) <= (2 if self.rules.copy_doubles else 1):
                    raise InvalidPosition(_('Give each copy one colour, as in "X06 red, X07 blue".'))
                player = self.rules.with_copy(player, Copy(card, gems.index(max(gems)), max(gems)))
        with fields.line(f"{who} discarded") as text:
            discarded = ids.many(text, game.card, _("a card"))
        with fields.line(f"{who} claimed") as text:
            claimed = ids.many(text, game.noble, _("a noble"))
        return player.with_state(player.state(Holdings)._replace(discarded=discarded, claimed=claimed))

    def player_controls(self, who: str, player: Player) -> list[Control]:
        colours, lines = self.game.palette.names[:-1], self.player_lines(player)
        copies = [f"{card} {colour}" for card in sorted(self.rules.copy_card_ids) for colour in colours]
        controls = {
            "copies": Slots(
                f"{who} copies", _("Colours of copy cards"), copies, repeats=True, separator=", "
            ),
            "claimed": Slots(f"{who} claimed", _("Nobles claimed"), [*self.game.noble]),
        }
        return [control for name, control in controls.items() if name in lines]

    def if_unnamed(self) -> str:
        return _("Only a card that is named under Cards bought can be discarded, or counted by a power.")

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
        return [*copies, *self.rest_of_a_power(position), *steps]

    def rest_of_a_power(self, position: Position) -> list[Pending]:
        """The steps, but for `copy`, of the one power that the pending steps seem to be part of."""
        asked = next((step for step in position.steps if step[0] != "copy"), None)
        fitting = [power.steps for power in self.rules.powers() if asked in power.steps]
        return [step for step in max(fitting, key=len, default=()) if step[0] != "copy"]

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
            "token_limit": game.limit_for(player),
            "discounts": game.palette.counts(self.rules.discounts(player)),
            "gold_cards": len(self.rules.gold_cards(player)),
            "copies": tuple((game.card[copy.card], game.palette.names[copy.colour]) for copy in held.copies),
            "discarded": tuple(game.card[card] for card in held.discarded),
            "claimed": tuple(game.noble[noble] for noble in held.claimed),
        }
