"""The expansion's secrets, and its lines in a position's text."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import cast

from gamelab import InvalidPosition, Move
from gamelab.core.fields import Fields
from gamelab.core.steps import Pending
from gamelab.words import _
from splendorlib.duel.components import DECKS
from splendorlib.duel.counterfeiters.cards import COUNTERFEITER, Counterfeiter
from splendorlib.duel.counterfeiters.glass import DISCOUNTS
from splendorlib.duel.counterfeiters.rules import (
    ANY,
    LOOK,
    ROW_SIZE,
    CounterfeiterRules,
    Workshop,
    discount_uses,
    discounts_taken,
    has,
    with_workshop,
    workshop,
)
from splendorlib.duel.position import Player, Position
from splendorlib.duel.secrets import DuelView, Secrets
from splendorlib.duel.text import Text, read_slots, write_slots
from splendorlib.pieces.notation import Ids, meanings

_SYNONYMS = meanings(
    use="usar usa",
    look="olhar olha olhe",
    bury="enterrar enterra enterre",
    claim="ganhar ganha ganhe",
    counterfeiters="falsarios",
)


class CounterfeiterView(DuelView):
    __slots__ = ()

    @property
    def counterfeiters(self) -> tuple[Counterfeiter, ...]:
        """The ones that are for sale."""
        row = workshop(self.position).row if self.position.expansion else ()
        return self._cards(filter(None, row))

    @property
    def powers(self) -> tuple[tuple[Counterfeiter, ...], ...]:
        """The counterfeiters that each seat owns."""
        return tuple(self._cards(player.extras) for player in self.position.players)

    def _cards(self, ids: Iterable[str]) -> tuple[Counterfeiter, ...]:
        return tuple(cast("CounterfeiterRules", self.game).counterfeiter[card] for card in ids)


class CounterfeiterSecrets(CounterfeiterRules, Secrets):
    view_type = CounterfeiterView

    def swap_secrets(self, position: Position, seat: int | None, swap: Callable[[str], str]) -> Position:
        position = super().swap_secrets(position, seat, swap)
        if not self.counterfeiters or (seat is not None and has(position.players[seat], "buy_deck_pick")):
            return position
        _row, looking, under = workshop(position)
        if not (looking or under):
            return position
        return with_workshop(position, looking=tuple(map(swap, looking)), under=tuple(map(swap, under)))

    def is_private(self, position: Position, played: Move) -> bool:
        if position.steps[0][0] in ("peek", "pick", "bury"):
            return True
        return super().is_private(position, played) and not self.known_to_rival(position, played.args[0])


class CounterfeiterText(CounterfeiterRules, Text):
    @cached_property
    def synonyms(self) -> Mapping[str, str]:
        return {**super().synonyms, **_SYNONYMS}

    def spell(self, text: str) -> tuple[str, ...]:
        """A discount that has only one colour may be typed without it."""
        words = super().spell(text)
        match words:
            case ("use", card) if card in COUNTERFEITER and COUNTERFEITER[card].ability in DISCOUNTS:
                colours = DISCOUNTS[COUNTERFEITER[card].ability].colours
                return words + colours if len(colours) == 1 else words
        return words

    def table_lines(self, position: Position) -> dict[str, object]:
        lines = super().table_lines(position)
        if self.counterfeiters:
            row, looking, under = workshop(position)
            lines |= {
                "counterfeiters": write_slots(row),
                "looking": " ".join(looking),
                "under": " ".join(under),
            }
        return lines

    def player_lines(self, player: Player) -> dict[str, object]:
        owned = {"counterfeiters": " ".join(player.extras)} if self.counterfeiters else {}
        return {**super().player_lines(player), **owned}

    def placed(self, position: Position) -> set[str]:
        table = workshop(position) or Workshop()
        return {*super().placed(position), *table.looking, *table.under}

    def read_player(self, fields: Fields, ids: Ids, who: str, player: Player) -> Player:
        player = super().read_player(fields, ids, who, player)
        with fields.line(f"{who} counterfeiters") as text:
            for card in ids.many(text, self.counterfeiter, _("a counterfeiter")):
                player = self.employing(player, card)
        return player

    def read_table(self, position: Position, fields: Fields, ids: Ids) -> Position:
        position = super().read_table(position, fields, ids)
        if not self.counterfeiters:
            return position
        with fields.line("counterfeiters") as text:
            position = with_workshop(
                position, row=read_slots(text, ROW_SIZE, ids, self.counterfeiter, _("a counterfeiter"))
            )
        for name, owners in (("looking", [position.me]), ("under", [*position.players])):
            with fields.line(name) as text:
                if text and not any(has(player, "buy_deck_pick") for player in owners):
                    raise InvalidPosition(
                        _("Only the owner of F12 looks at cards and puts them under a deck.")
                    )
                position = with_workshop(position, **{name: ids.many(text, self.card, _("a card"))})
        return position

    def usable(self, position: Position) -> list[str]:
        uses = super().usable(position)
        for card in position.me.extras:
            discount = DISCOUNTS.get(COUNTERFEITER[card].ability)
            uses += (
                [f"{card}={colour}" for colour in discount.colours] * discount.times if discount else [card]
            )
        return uses

    def read_turn(self, position: Position, fields: Fields) -> Position:
        position = super().read_turn(position, fields)
        steps = {step[0] for step in position.steps}
        with fields.line("used"):
            taken = [power for power, _colour in discounts_taken(position)]
            allowed = discount_uses(position.me.extras) if "pay" in steps else ()
            if any(taken.count(power) > allowed.count(power) for power in taken):
                raise InvalidPosition(_("These discounts do not fit the purchase under way."))
        with fields.line("looking") as text:
            if text and ("bury" not in steps or len(workshop(position).looking) > LOOK):
                raise InvalidPosition(_("Up to 3 cards are looked at, and the step bury must follow."))
        return position

    def missing_deals(self, position: Position, fields: Fields) -> list[Pending]:
        deals = super().missing_deals(position, fields)
        if self.counterfeiters:
            deals[1:1] = [("restock",), *[("invite",)] * (0 if "royals" in fields else len(position.royals))]
        return deals

    def may_come(self, position: Position, step: Pending, earlier: tuple[Pending, ...]) -> bool:
        if not self.counterfeiters:
            return super().may_come(position, step, earlier)
        me = position.me
        match step:
            case ("discount", card):
                paying = not earlier and position.steps[1] == ("pay", card)
                return paying and card in self.for_sale(position) and card not in me.secret
            case ("pay", card) if earlier == (("discount", card),):
                return bool(self.discounts(position, card) or self.payments(position, card))
            case ("more", kind, most):
                return kind in (ANY, *self.palette.names[:-1]) and most in ("1", "2", "3")
            case ("spend", card):
                return not earlier and card in me.extras and bool(self.power_payments(position, card))
            case ("peek", deck):
                return (
                    deck in DECKS
                    and has(me, "buy_deck_pick")
                    and position.steps[len(earlier) + 1][0] in ("peek", "pick")
                )
            case ("pick",):
                return len(me.reserved) < self.reserve_size(me) and position.steps[len(earlier) + 1] == (
                    "bury",
                )
            case ("buy_deck_pick",):
                return has(me, "buy_deck_pick")
            case ("discount" | "more" | "spend" | "peek",):
                return False
        return super().may_come(position, step, earlier)
