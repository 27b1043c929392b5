"""The expansion's lines in a position's text."""

from collections import Counter

from gamelab import InvalidPosition
from gamelab.core.fields import Fields
from gamelab.core.steps import Pending
from gamelab.core.tabletop import Control, Slots
from gamelab.i18n import _
from splendorlib.common.ids import Ids
from splendorlib.common.position import named
from splendorlib.common.text import GAPS, Lines, read_cards, read_slots, write_slots
from splendorlib.duel.counterfeiters.buying import discounting, with_counterfeiter
from splendorlib.duel.counterfeiters.cards import DISCOUNT_OF
from splendorlib.duel.counterfeiters.deck_pick import LOOK
from splendorlib.duel.counterfeiters.power_steps import ANY
from splendorlib.duel.counterfeiters.rules import CounterfeiterRules
from splendorlib.duel.counterfeiters.state import ROW_SIZE, Discounts, FaceUp, Picking, Use, has, owned
from splendorlib.duel.position import Player, Position
from splendorlib.duel.text import ModuleText

_USES = {
    f"{card}={colour}": Use(card, colour) for card, each in DISCOUNT_OF.items() for colour in each.colours
}
"""Every use of a discount, by its word in the line `used`."""
_WORDS = {use: word for word, use in _USES.items()}


class CounterfeiterText(ModuleText[CounterfeiterRules]):
    def table_lines(self, position: Position) -> Lines:
        looking, under = position.state(Picking)
        row = write_slots(position.state(FaceUp).slots)
        return {"counterfeiters": row, "looking": " ".join(looking), "under": " ".join(under)}

    def player_lines(self, player: Player) -> Lines:
        return {"counterfeiters": " ".join(owned(player))}

    def table_controls(self, position: Position) -> list[Control]:
        return [
            Slots(
                "counterfeiters", _("Counterfeiters"), [*self.rules.buying.counterfeiter], ROW_SIZE, GAPS[0]
            )
        ]

    def player_controls(self, who: str, player: Player) -> list[Control]:
        return [Slots(f"{who} counterfeiters", _("Counterfeiters"), [*self.rules.buying.counterfeiter])]

    def uses(self, position: Position) -> list[str]:
        return [_WORDS[use] for use in position.state(Discounts).taken]

    def usable(self, position: Position) -> list[str]:
        uses = []
        for card in owned(position.me):
            words = [word for word, use in _USES.items() if use.card == card]
            uses += words * DISCOUNT_OF[card].times if words else [card]
        return uses

    def read_use(self, word: str, position: Position) -> Position | None:
        if word not in _USES:
            return None
        return position.with_state(Discounts((*position.state(Discounts).taken, _USES[word])))

    def read_player(self, fields: Fields, ids: Ids, who: str, player: Player) -> Player:
        with fields.line(f"{who} counterfeiters") as text:
            for card in ids.many(text, self.rules.buying.counterfeiter, _("a counterfeiter")):
                player = with_counterfeiter(player, card)
        return player

    def read_table(self, fields: Fields, ids: Ids, position: Position) -> Position:
        with fields.line("counterfeiters") as text:
            slots = read_slots(text, ROW_SIZE, ids, self.rules.buying.counterfeiter, _("a counterfeiter"))
        seen = []
        for name, owners in (("looking", [position.me]), ("under", [*position.players])):
            with fields.line(name) as text:
                if text and not any(has(player, "buy_deck_pick") for player in owners):
                    message = _("Only the owner of F12 looks at cards and puts them under a deck.")
                    raise InvalidPosition(message)
                seen.append(read_cards(self.game, text, ids))
        return position.with_state(FaceUp(slots)).with_state(Picking(*seen))

    def missing_deals(self, fields: Fields) -> list[Pending]:
        return [("restock",)]

    def may_come(self, position: Position, step: Pending, earlier: tuple[Pending, ...], may: bool) -> bool:
        game, me, following = self.game, position.me, position.steps[len(earlier) + 1]
        match step:
            case ("discount", card):
                paying = not earlier and following == ("pay", card)
                return paying and card in game.for_sale(position) and card not in me.secret
            case ("pay", card) if earlier == (("discount", card),):
                return bool(game.answers(position, earlier[0]) or game.answers(position, step))
            case ("more", kind, most):
                return kind in (ANY, *game.palette.names[:-1]) and most in ("1", "2", "3")
            case ("spend", card):
                return not earlier and card in owned(me) and bool(game.answers(position, step))
            case ("peek", deck):
                return (
                    deck in game.deck_names and has(me, "buy_deck_pick") and following[0] in ("peek", "pick")
                )
            case ("pick",):
                return len(me.reserved) < game.reserve_size(me) and following == ("bury",)
            case ("buy_deck_pick",):
                return has(me, "buy_deck_pick")
            case ("discount" | "more" | "spend" | "peek",):
                return False
        return may

    def check(self, position: Position, fields: Fields) -> None:
        steps = {step[0] for step in position.steps}
        with fields.line("used"):
            allowed = discounting(owned(position.me)) if "pay" in steps else ()
            if Counter(use.card for use in position.state(Discounts).taken) - Counter(allowed):
                raise InvalidPosition(_("These discounts do not fit the purchase under way."))
        with fields.line("under"):
            if named(under := position.state(Picking).under) != under:
                raise InvalidPosition(_("Leave out a card under a deck if nobody knows which it is."))
        with fields.line("looking") as text:
            if text and ("bury" not in steps or len(position.state(Picking).looking) > LOOK):
                raise InvalidPosition(_("Up to 3 cards are looked at, and the step bury must follow."))
