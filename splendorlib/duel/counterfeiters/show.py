"""How the expansion meets people: its part of the picture, its clicks and its words."""

from collections.abc import Sequence

from gamelab import CHANCE, Move, View, svg
from gamelab.words import _, name_of
from splendorlib.art import faces
from splendorlib.art.faces import TILE
from splendorlib.base.position import UNSEEN
from splendorlib.duel.components import DECKS
from splendorlib.duel.counterfeiters import art
from splendorlib.duel.counterfeiters.cards import COUNTERFEITER
from splendorlib.duel.counterfeiters.glass import DISCOUNTS
from splendorlib.duel.counterfeiters.rules import (
    COSTS_A_PRIVILEGE,
    CounterfeiterRules,
    discounts_taken,
    has,
    workshop,
)
from splendorlib.duel.position import Position
from splendorlib.duel.show.clicks import Clicks
from splendorlib.duel.show.panel import PANEL_WIDTH
from splendorlib.duel.show.picture import BOARD, Picture, two_by_two
from splendorlib.pieces.colours import Amounts

DECK_PART = "counterfeiters"
SHELF = 44
"""The extra height of a player's panel, for their counterfeiters."""


class CounterfeiterPicture(CounterfeiterRules, Picture):
    def draw_counterfeiter(self, card: str) -> str:
        printed = self.counterfeiter[card]
        return svg.part(card, printed.describe(), faces.around(TILE), printed.face())

    def panel_height(self) -> int:
        return super().panel_height() + SHELF * self.counterfeiters

    def draw_player(self, view: View[Position], seat: int) -> str:
        if not self.counterfeiters:
            return super().draw_player(view, seat)
        owned, width = view.position.players[seat].extras, PANEL_WIDTH - 20
        step = min(46, (width - 42) / max(1, len(owned) - 1))
        shelf = [
            svg.at(step * n, 0, self.draw_counterfeiter(card), scale=0.55) for n, card in enumerate(owned)
        ]
        empty = svg.rect(0, 2, width, 36, 7, fill="well", opacity=0.5)
        empty += svg.text(_("No counterfeiters yet"), width / 2, 20, 13, fill="muted")
        return super().draw_player(view, seat) + svg.at(10, super().panel_height() - 3, *(shelf or [empty]))

    def draw_corner(self, position: Position) -> str:
        if not self.counterfeiters:
            return super().draw_corner(position)
        size = len(self.counterfeiter_deck(position))
        label = _("Counterfeiters in the deck: {count}.").format(count=size)
        deck = svg.part(DECK_PART, label, faces.around(TILE), art.back(size) if size else faces.hollow(TILE))
        return two_by_two(
            [deck, *(self.draw_counterfeiter(c) if c else faces.hollow(TILE) for c in workshop(position).row)]
        )

    def draw_board(self, position: Position) -> str:
        """Cards that are being looked at lie over the board, which nothing needs meanwhile."""
        board, looking = super().draw_board(position), self.counterfeiters and workshop(position).looking
        if not looking:
            return board
        left = (BOARD - 93 * len(looking) + 5) / 2
        cards = [
            svg.at(left + 93 * n, 83, self.draw_card(card, f"{card} {n}" if card[0] == UNSEEN else card))
            for n, card in enumerate(looking)
        ]
        return board + svg.rect(0, 0, BOARD, BOARD, 12, fill="#14222b", opacity=0.8) + "".join(cards)


class CounterfeiterWords(CounterfeiterRules, Clicks):
    def option_labels(self) -> dict[str, str]:
        return super().option_labels() | {"counterfeiters": _("The Counterfeiters")}

    def prompt(self, view: View[Position]) -> str:
        step = view.position.steps[0][0]
        if step == "discount":
            message = _("The price is now {due}. Use a counterfeiter to change it.")
            return message.format(due=self.palette.tell(self.bill(view.position)))
        prompts = {
            "more": _("You may take another token from the board."),
            "second": _("You may reserve a second card."),
            "powers": _("You may use a counterfeiter before your turn ends."),
            "buy_royal": _("Choose a royal."),
            "buy_deck_pick": _("Choose a deck to look into."),
            "pick": _("Choose one of these cards to reserve."),
            "bury": _("Choose which card goes under the deck first."),
            "free_counterfeiter": _("Take a counterfeiter for nothing."),
            "buy_steal": _("Choose a token to take from your rival."),
            "take_gold": _("Take a gold from the board."),
            "take_one_kind": _("Take up to 4 tokens of one kind from the board, but no gold."),
            "take_any_three": _("Take up to 3 tokens from the board, but no gold."),
        }
        if step == "spend":
            return _("Choose how to pay {due}.").format(due=self.palette.tell(self.bill(view.position)))
        return prompts.get(step) or super().prompt(view)

    def bill(self, position: Position) -> Amounts:
        step, card = position.steps[0]
        if step == "spend":
            return self.glass_for(position.me, card)
        return *super().bill(position), 0 if card in self.card else self.named_gold[card]

    def label(self, view: View[Position], move: Move) -> str:
        match move.verb, move.args:
            case "use", (card, colour):
                discount, number = DISCOUNTS[COUNTERFEITER[card].ability], self.palette.number[colour]
                saved = min(discount.amount, self.bill(view.position)[number])
                message = _("{glass} for {tokens}")
                return message.format(
                    glass=self.tell(["glass"] * discount.glass), tokens=self.tell([colour] * saved)
                )
            case "use", (card,):
                return {
                    "buy_royal": _("Buy a royal"),
                    "buy_extra_turn": _("Buy another turn"),
                    "buy_steal": _("Steal a token"),
                    "buy_deck_pick": _("Look into a deck"),
                }[COUNTERFEITER[card].ability]
            case "look", (_deck, deck):
                return _("Look into deck {deck}").format(deck=deck)
            case "bury", (card,):
                return _("Put back {card}").format(card=self.name_in_play(card))
            case "claim", (card,):
                return _("Take the top one, unseen") if card == "deck" else COUNTERFEITER[card].power()
        return super().label(view, move)

    def name_in_play(self, card: str) -> str:
        return _("a counterfeiter") if card in self.counterfeiter else super().name_in_play(card)

    def tell_move(self, was: Position, move: Move) -> str:
        who = name_of(was.seat)
        if move.verb == "use":
            return _("{who} used a counterfeiter.").format(who=who)
        if was.steps[0][0] == "grab":
            return _("{who} drew {tokens} from the bag.").format(who=who, tokens=self.tell(move.args))
        return super().tell_move(was, move)

    def tell_gains(self, was: Position, move: Move, now: Position) -> list[str]:
        hired = now.players[was.seat].extras[len(was.me.extras) :]
        message = _("{who} has a new power: “{power}”")
        told = [message.format(who=name_of(was.seat), power=COUNTERFEITER[card].power()) for card in hired]
        return told + super().tell_gains(was, move, now)

    def clicks(self, view: View[Position], move: Move) -> Sequence[str]:
        match move.verb, move.args:
            case "use", (card, *_colour):
                return [card]
            case "look", _:
                return [" ".join(move.args)]
            case "claim", ("deck",):
                return [DECK_PART]
        return super().clicks(view, move)

    def meant_by(self, position: Position, parts: Sequence[str]) -> tuple[str, ...] | None:
        if parts[-1] in position.me.extras:
            return "use", parts[-1]
        if parts[-1].startswith("deck ") and position.steps[0][0] == "buy_deck_pick":
            return "look", *parts[-1].split()
        return super().meant_by(position, parts)

    def refusal(self, view: View[Position], words: tuple[str, ...]) -> str | None:
        position = view.position
        if not self.counterfeiters or view.to_move == CHANCE:
            return super().refusal(view, words)
        match position.steps[0][0], words:
            case _, ("use", card, *colour) if card in self.counterfeiter:
                return self.refuse_use(position, card, colour)
            case _, ("reserve", card) if card in self.counterfeiter:
                return _("A counterfeiter cannot be reserved.")
            case "action", ("buy", card) if card in self.counterfeiter:
                return self.refuse_buy(position, card)
            case "return", ("return", "glass") if has(position.me, "glass_off_limit"):
                return _("Your glass does not count towards the token limit.")
            case "discount", ("done",):
                return _("You cannot pay that yet. {task}").format(task=self.prompt(view))
            case (("pick" | "bury"), ("reserve" | "bury", card)) if card in self.card:
                return self.prompt(view)
            case "buy_deck_pick", ("look", "deck", deck) if deck in DECKS:
                return _("Deck {deck} is empty.").format(deck=deck)
        return super().refusal(view, words)

    def refuse_price(self, position: Position, card: str) -> str:
        me = position.me
        named = 0 if card in self.card else self.named_gold[card]
        if named > me.tokens[-1]:
            return _("This card's cost names a gold, and only a real gold can pay that.")
        if named:
            position = position.spending(self.palette.amounts(["gold"] * named))
        refusal = super().refuse_price(position, card)
        helped = any(COUNTERFEITER[owned].ability in DISCOUNTS for owned in me.extras)
        return refusal + " " + _("Your counterfeiters cannot make up for it.") if helped else refusal

    def refuse_use(self, position: Position, card: str, colour: Sequence[str]) -> str | None:
        me, printed, step = position.me, COUNTERFEITER[card], position.steps[0][0]
        if card not in me.extras:
            return _("You do not own that counterfeiter.")
        if printed.timing in ("standing", "on_gain"):
            return _("That counterfeiter works by itself.")
        if step != {"purchase": "discount", "end_of_turn": "powers"}[printed.timing]:
            return _("Not now. {power}").format(power=printed.power())
        discount, taken = (
            DISCOUNTS.get(printed.ability),
            [power for power, _colour in discounts_taken(position)],
        )
        if card in position.used or (discount and taken.count(printed.ability) == discount.times):
            return _("That counterfeiter has done all that it can this turn.")
        if discount:
            due = self.palette.counts(self.bill(position))
            useful = [name for name in discount.colours if due[name] and name in (colour or discount.colours)]
            if not useful:
                return _("Nothing that it could replace is due.")
            if colour or len(discount.colours) == 1:
                return _("You could not pay the rest after that.")
            return _("Name the colour that it replaces, as in: use {id} {colour}.").format(
                id=card, colour=useful[0]
            )
        if printed.ability in COSTS_A_PRIVILEGE and not me.privileges:
            return _("You have no privilege to spend.")
        if not self.power_payments(position, card):
            return _("Using it costs {tokens}.").format(tokens=self.palette.tell(self.glass_for(me, card)))
        return None if colour else _("It would bring you nothing now.")
