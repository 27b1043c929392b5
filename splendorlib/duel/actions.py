"""The optional and the main actions, as people meet them."""

from collections.abc import Collection, Sequence

from gamelab import Move, View
from gamelab.i18n import _, all_of, name_of, one_of
from splendorlib.common import shared_steps
from splendorlib.common.decisions import R, Typed
from splendorlib.common.shared_steps import tell_absent, tell_reserve_full, tell_shortfall
from splendorlib.duel.grid import BLOCKS_A_LINE, CELLS, EMPTY, NUMBER, span
from splendorlib.duel.position import Position
from splendorlib.duel.rules import Rules, earns_a_privilege
from splendorlib.duel.words import Decision


def refuse_reserving(game: Rules, position: Position) -> str | None:
    """Why the mover cannot reserve any card, if the reserve or the board is the cause."""
    if len(position.me.reserved) >= (limit := game.reserve_size(position.me)):
        return tell_reserve_full(limit)
    return None if "gold" in position.grid else _("You cannot reserve: there is no gold on the board.")


def tell_royals() -> str:
    """The refusal for someone who tries to buy a royal."""
    return _("A royal is not bought: you choose one on reaching 3 crowns, and another at 6.")


class Action(Decision[R]):
    step = "action"

    def prompt(self, view: View[Position]) -> str:
        verbs = {move.verb for move in view.moves()}
        if "pass" in verbs:
            return _("You cannot take, reserve or buy anything, so pass.")
        actions = {
            "take": _("take up to 3 tokens in a line"),
            "gold": _("take a gold to reserve"),
            "buy": _("buy a card"),
        }
        possible = one_of(words for verb, words in actions.items() if verb in verbs)
        if not possible:
            return _("You cannot take, reserve or buy anything, so you must replenish the board.")
        return _("You may {actions}.").format(actions=possible)


class OnTheBoard(Decision[R]):
    """A decision whose moves name cells."""

    def clicks(self, view: View[Position], move: Move) -> Sequence[str]:
        return move.args

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        if typed[1:] and all(word in NUMBER for word in typed[1:]):
            return self.refuse_cells(view.position, typed[1:])
        return _("Name cells of the board, from a1 at the top left to e5, as in: take b2 c3 d4.")

    def refuse_cells(self, position: Position, cells: Sequence[str]) -> str | None:
        """The rule that a move on these cells breaks."""
        return None


class Privilege(OnTheBoard[R]):
    step = "privilege"
    verbs = {"privilege": "privilegio"}

    def label(self, view: View[Position], move: Move) -> str:
        return _("Spend a privilege on {cell}").format(cell=move.args[0])

    def clicks(self, view: View[Position], move: Move) -> Sequence[str]:
        return f"privileges {view.position.seat}", *move.args

    def meant(self, view: View[Position], parts: Sequence[str]) -> Typed | None:
        scroll, grid = f"privileges {view.position.seat}", view.position.grid
        if scroll not in parts or parts[-1] not in (scroll, *CELLS):
            return None
        somewhere = [cell for cell, held in zip(CELLS, grid, strict=True) if held not in BLOCKS_A_LINE]
        return "privilege", ([part for part in parts if part in NUMBER] or somewhere or CELLS)[-1]

    def refuse_cells(self, position: Position, cells: Sequence[str]) -> str | None:
        if "replenish" in position.used:
            return _("Privileges are spent before replenishing, never after it.")
        if not position.me.privileges:
            return _("You have no privilege to spend.")
        if len(cells) > 1:
            return _("Spend privileges one at a time, each for one token.")
        if position.grid[NUMBER[cells[0]]] == EMPTY:
            return _("{cell} is empty.").format(cell=cells[0])
        return _("A privilege cannot take gold: gold only comes with reserving a card.")


class Replenish(Decision[R]):
    step = "replenish"
    verbs = {"replenish": "reabastecer reabastece reabasteca repor"}

    def label(self, view: View[Position], move: Move) -> str:
        return _("Replenish")

    def clicks(self, view: View[Position], move: Move) -> Sequence[str]:
        return ["bag"]

    def meant(self, view: View[Position], parts: Sequence[str]) -> Typed | None:
        return ("replenish",) if parts[-1] == "bag" else None

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        if typed[1:]:
            return None
        if "replenish" in view.position.used:
            return _("You may replenish only once in a turn.")
        if any(view.position.bag):
            return _("The board is full.")
        return _("The bag is empty, so there is nothing to replenish with.")

    def tell(self, was: Position, move: Move, now: Position) -> str:
        return _("{who} replenished the board.").format(who=name_of(was.seat))


class Take(OnTheBoard[R]):
    step = "take"
    verbs = {"take": ""}

    def label(self, view: View[Position], move: Move) -> str:
        taken = [view.position.grid[NUMBER[cell]] for cell in move.args]
        message = _("Take {tokens}, giving a privilege") if earns_a_privilege(taken) else _("Take {tokens}")
        label = message.format(tokens=self.game.palette.tell_names(taken))
        return f"{label} ({move.args[0]})" if len(taken) == 1 else label

    def meant(self, view: View[Position], parts: Sequence[str]) -> Typed | None:
        """Or `gold`, for a gold that is clicked by itself."""
        if parts[-1] not in NUMBER:
            return None
        cells = [part for part in parts if part in NUMBER]
        run = span(map(NUMBER.__getitem__, cells))
        if len(cells) == 2 and (run is None or len(run) > 3):
            cells = cells[1:]  # too far apart to have been meant as a line
        lone_gold = len(cells) == 1 and view.position.grid[NUMBER[cells[0]]] == "gold"
        return "gold" if lone_gold else "take", *sorted(cells, key=NUMBER.__getitem__)

    def refuse_cells(self, position: Position, cells: Sequence[str]) -> str | None:
        if len(set(cells)) < len(cells):
            return _("A cell holds one token, so name each cell once.")
        if len(cells) > 3:
            return _("You may take at most 3 tokens.")
        run = span(map(NUMBER.__getitem__, cells))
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
        if skipped := [CELLS[cell] for cell in run if CELLS[cell] not in cells]:
            message = _("The tokens must be next to each other, and this skips {cells}.")
            return message.format(cells=all_of(skipped))
        return None


class Gold(OnTheBoard[R]):
    step = "gold"
    verbs = {"gold": ""}

    def label(self, view: View[Position], move: Move) -> str:
        return _("Take the gold on {cell} and reserve").format(cell=move.args[0])

    def refuse_cells(self, position: Position, cells: Sequence[str]) -> str | None:
        if len(cells) > 1:
            return None
        if position.grid[NUMBER[cells[0]]] != "gold":
            return _("There is no gold on {cell}.").format(cell=cells[0])
        refusal = refuse_reserving(self.game, position)
        return refusal or _("Gold only comes with reserving a card, and no card is left.")


class Buy(Decision[R]):
    step = "buy"
    verbs = {"buy": ""}

    def label(self, view: View[Position], move: Move) -> str:
        return _("Buy {card}").format(card=self.words.name_in_play(move.args[0]))

    def targets(self, view: View[Position]) -> Collection[str]:
        return self.game.buyable

    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        position, card = view.position, " ".join(typed[1:])
        if card not in self.game.buyable:
            return tell_royals() if card in self.game.royal else None
        if card in self.game.for_sale(position):
            return self.refuse_price(position, card)
        if card in (*position.face_up(), *position.me.reserved):
            return _(
                "A joker copies one of your bonuses, and you have none yet. You may reserve it for later."
            )
        return tell_absent(position, card)

    def refuse_price(self, position: Position, card: str) -> str:
        """Why the mover cannot pay for a card that is for sale."""
        return tell_shortfall(self.game, self.game.due(position, card), position.me.tokens)

    def tell(self, was: Position, move: Move, now: Position) -> str:
        card = self.words.name_in_play(move.args[0])
        return _("{who} bought {card}.").format(who=name_of(was.seat), card=card)


class Pass(shared_steps.Pass[R]):
    def refusal(self, view: View[Position], typed: Typed) -> str | None:
        return _("You may pass only when you cannot take, reserve, buy or replenish.")


ACTIONS = (Action, Privilege, Replenish, Take, Gold, Buy, Pass)
