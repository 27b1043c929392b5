"""Naming the rule that an illegal move breaks."""

from collections.abc import Sequence

from gamelab import CHANCE, View
from gamelab.words import _, all_of, ngettext
from splendorlib.duel.components import DECKS
from splendorlib.duel.grid import CELLS, EMPTY, NUMBER, span
from splendorlib.duel.position import Position
from splendorlib.duel.rules import BAG, Rules
from splendorlib.duel.text import CELL_VERBS
from splendorlib.pieces.colours import GEMS, Amounts
from splendorlib.pieces.payment import beyond

ACTIONS = ("privilege", "replenish", "take", "gold", "buy", "pass")
FOLLOW_UPS = ("reserve", "pay", "copy", "lift", "steal", "royal", "return", "done")


class Refusals(Rules):
    def refusal(self, view: View[Position], words: tuple[str, ...]) -> str | None:
        position, (verb, *args) = view.position, words
        if view.to_move == CHANCE:
            return self.refuse_chance(position, verb, args)
        step = position.steps[0][0]
        optional = step == "afterwards" and verb in ("privilege", "replenish")
        if step == "action" or optional:
            return self.refuse_action(position, verb, args)
        if any(move.verb == verb for move in view.moves()):
            return self.refuse_follow_up(position, verb, args)
        return _("Not yet. {task}").format(task=self.prompt(view)) if verb in ACTIONS + FOLLOW_UPS else None

    def refuse_chance(self, position: Position, verb: str, args: Sequence[str]) -> str | None:
        source = self.source(position)
        match verb, args:
            case "draw", [colour] if source == BAG and colour in self.palette.named:
                return _("The bag holds no {colour} token.").format(colour=self.word(colour))
            case "deal", [piece] if piece in self.cost:
                return _("{id} is not among those being dealt from {source}.").format(
                    id=piece, source=source.name
                )
        return (
            _("Chance must deal first. A Match does that for you.") if verb in ACTIONS + FOLLOW_UPS else None
        )

    def refuse_action(self, position: Position, verb: str, args: Sequence[str]) -> str | None:
        if verb in CELL_VERBS and not (args and all(arg in NUMBER for arg in args)):
            return _("Name cells of the board, from a1 at the top left to e5, as in: take b2 c3 d4.")
        match verb, args:
            case "take", _:
                return self.refuse_line(position, [NUMBER[cell] for cell in args])
            case "privilege", _:
                return self.refuse_privilege(position, args)
            case "replenish", []:
                return self.refuse_replenish(position)
            case "gold", [cell]:
                return self.refuse_gold(position, cell)
            case "buy", [card] if card in self.card:
                return self.refuse_buy(position, card)
            case (("buy" | "royal"), [royal]) if royal in self.royal:
                return _("A royal is not bought: you choose one on reaching 3 crowns, and another at 6.")
            case "reserve", _:
                return self.refuse_reserve(position) or _(
                    "To reserve a card, first take a gold from the board."
                )
            case "pass", []:
                return _("You may pass only when you cannot take, reserve, buy or replenish.")
            case "return", _:
                message = _("Tokens go back only when you hold more than {limit} at the end of your turn.")
                return message.format(limit=self.token_limit)
            case "pay", _:
                return _("Buy a card first. You are asked to pay only when there are several ways to.")
            case (("copy" | "lift" | "steal"), _):
                return _("That takes a card's ability, which works once, just after you buy it.")
            case (("deal" | "draw"), _):
                return _("Nothing is being dealt now.")
        return None

    def refuse_line(self, position: Position, cells: Sequence[int]) -> str | None:
        if len(set(cells)) < len(cells):
            return _("A cell holds one token, so name each cell once.")
        if len(cells) > 3:
            return _("You may take at most 3 tokens.")
        run = span(cells)
        if run is None:
            return _("That line bends. Take tokens along one row, column or diagonal.")
        for cell in run:
            if position.grid[cell] == "gold":
                message = _(
                    "The gold on {cell} cannot be part of a line: gold only comes with reserving a card."
                )
                return message.format(cell=CELLS[cell])
            if position.grid[cell] == EMPTY:
                message = _("The line is broken: {cell} is empty.") if len(run) > 1 else _("{cell} is empty.")
                return message.format(cell=CELLS[cell])
        if skipped := [CELLS[cell] for cell in run if cell not in cells]:
            return _("The tokens must be next to each other, and this skips {cells}.").format(
                cells=all_of(skipped)
            )
        return None

    def refuse_privilege(self, position: Position, cells: Sequence[str]) -> str:
        if "replenish" in position.used:
            return _("Privileges are spent before replenishing, never after it.")
        if not position.me.privileges:
            return _("You have no privilege to spend.")
        if len(cells) > 1:
            return _("Spend privileges one at a time, each for one token.")
        if position.grid[NUMBER[cells[0]]] == EMPTY:
            return _("{cell} is empty.").format(cell=cells[0])
        return _("A privilege cannot take gold: gold only comes with reserving a card.")

    def refuse_replenish(self, position: Position) -> str:
        if "replenish" in position.used:
            return _("You may replenish only once in a turn.")
        return (
            _("The board is full.")
            if any(position.bag)
            else _("The bag is empty, so there is nothing to replenish with.")
        )

    def refuse_gold(self, position: Position, cell: str) -> str:
        if position.grid[NUMBER[cell]] != "gold":
            return _("There is no gold on {cell}.").format(cell=cell)
        return self.refuse_reserve(position) or _(
            "Gold only comes with reserving a card, and no card is left."
        )

    def refuse_reserve(self, position: Position) -> str | None:
        limit = self.reserve_size(position.me)
        if len(position.me.reserved) >= limit:
            message = ngettext(
                "You already hold {limit} reserved card, which is the limit. Buy it to make room.",
                "You already hold {limit} reserved cards, which is the limit. Buy one to make room.",
                limit,
            )
            return message.format(limit=limit) if limit else _("Nobody may reserve in this game.")
        return None if "gold" in position.grid else _("You cannot reserve: there is no gold on the board.")

    def refuse_card(self, position: Position, card: str) -> str:
        """One in a deck and one secretly reserved get the same words."""
        if card in position.rival.reserved:
            return _("That card is in another player's reserve.")
        mine = card in position.me.reserved
        return (
            _("That card is already in your reserve.")
            if mine
            else _("{id} is not in the market.").format(id=card)
        )

    def refuse_buy(self, position: Position, card: str) -> str:
        if card in self.for_sale(position):
            return self.refuse_price(position, card)
        if card in (*position.face_up(), *position.me.reserved):
            return _(
                "A joker copies one of your bonuses, and you have none yet. You may reserve it for later."
            )
        return self.refuse_card(position, card)

    def refuse_price(self, position: Position, card: str) -> str:
        tokens = position.me.tokens
        need = _("You need {tokens}.").format(tokens=self.more(beyond(self.due(position, card), tokens)))
        cover = _("Your {wild} can stand in for only {count} of them.").format(
            wild=self.word("gold"), count=tokens[-1]
        )
        return f"{need} {cover}" if tokens[-1] else need

    def refuse_follow_up(self, position: Position, verb: str, args: Sequence[str]) -> str | None:
        """The move is of the kind that is wanted, and its details are wrong."""
        colours = all(arg in self.palette.named for arg in args)
        match verb, args:
            case "reserve", ["deck", deck] if deck in DECKS:
                return _("Deck {deck} is empty.").format(deck=deck)
            case "reserve", [card] if card in self.card:
                return self.refuse_card(position, card)
            case "pay", _ if colours:
                return self.refuse_payment(position, self.palette.amounts(args))
            case "copy", [colour] if colours:
                owned = all_of(
                    gem.word(1) for gem, bonus in zip(GEMS, position.me.bonuses, strict=False) if bonus
                )
                return _("A joker must copy a bonus that you own: {colours}.").format(colours=owned)
            case "lift", [cell] if cell in NUMBER:
                held = position.grid[NUMBER[cell]]
                message = (
                    _("This ability cannot take the {colour} token on {cell}.")
                    if held
                    else _("{cell} is empty.")
                )
                return message.format(cell=cell, colour=held and self.word(held))
            case "steal", ["gold"]:
                return _("Gold cannot be stolen.")
            case "steal", [colour] if colours:
                return _("Your rival holds no {colour} token.").format(colour=self.word(colour))
            case "royal", [royal] if royal in self.royal:
                return _("That royal is not on the table.")
            case "return", [colour] if colours:
                return _("You hold no {colour} token.").format(colour=self.word(colour))
            case "return", [_, _, *_] if colours:
                return _("Give back one token at a time.")
        return None

    def refuse_payment(self, position: Position, offered: Amounts) -> str:
        if lacking := self.more(beyond(offered, position.me.tokens)):
            return _("You do not hold that much: you would need {tokens}.").format(tokens=lacking)
        message = _("Pay exactly {due}, with {wild} standing in for any of it.")
        return message.format(due=self.palette.tell(self.bill(position)), wild=self.word("gold"))

    def bill(self, position: Position) -> Amounts:
        """What the pending payment asks for."""
        return self.due(position, position.steps[0][1])

    def word(self, colour: str) -> str:
        return self.palette.named[colour].word(1)

    def more(self, amounts: Amounts) -> str:
        message, lacking = _("{count} more {colour}"), zip(self.palette, amounts, strict=False)
        return all_of(
            message.format(count=count, colour=colour.word(count)) for colour, count in lacking if count
        )
