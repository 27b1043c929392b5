"""Which parts of the picture make which move, and how the race is run on a board.

A card is moved in two clicks, the card and where it goes, so that a stray click never costs a god.
The parts are `card thor`, `seat 2`, `middle`, `silenced`, `valhalla`, `wish any-god` and `terms`.
"""

from collections.abc import Sequence

from bifrostlib.cards.deck import any_of
from bifrostlib.rules.bargain import wish_in
from bifrostlib.rules.position import Position
from bifrostlib.rules.race import RACE
from bifrostlib.rules.table import Table
from bifrostlib.show.refusals import WITH_A_CARD, Refusals, card_verb
from gamelab import Move, View
from gamelab.words import _


class Clicks(Refusals):
    @property
    def timed_source(self) -> str | None:
        return RACE if self.players > 2 else None  # of two warriors, the other one simply loses

    def reaction(self, view: View[Position], seat: int) -> Move:
        return Move("lay", str(seat))

    def clicks(self, view: View[Position], move: Move) -> Sequence[str]:
        if move.verb in WITH_A_CARD:
            return f"card {move.args[0]}", self.destination(view.position, move.verb)
        match move.verb:
            case "target":
                return [f"seat {move.args[0]}"]
            case "ask":
                return f"wish {any_of(move.args[0])}", f"seat {view.position.steps[0][2]}"
            case "want":
                return f"wish {wish_in(move)}", "terms"
        return ()

    def destination(self, position: Position, verb: str) -> str:
        table, (name, seat, *arguments) = Table(self, *position), position.steps[0]
        match verb:
            case "send":
                return f"seat {table.recipient(seat)}"
            case "give":
                return f"seat {table.others(seat)[0] if name == 'pick' else table.actor}"
            case "offer":
                return f"seat {arguments[0]}"
        return "silenced" if verb == "silence" else "middle"

    def explain_clicks(self, view: View[Position], parts: Sequence[str]) -> str | None:
        if any(parts[-1] in self.clicks(view, move) for move in view.moves()):
            return None
        kind, _space, which = parts[-1].partition(" ")
        verb = card_verb(view.position.steps[0][0])
        if kind == "received" and verb:
            return _("You hold another copy of it, which goes first. Click that one.")
        if kind == "card" and verb:
            return self.refusal(view, (verb, which))
        if kind == "seat" and any(move.verb == "target" for move in view.moves()):
            return self.refusal(view, ("target", which))
        return self.prompt(view)

    def marks(self, before: View[Position], move: Move, after: View[Position]) -> Sequence[str]:
        """The viewer's new cards. The race gets none, since its start is for the players to notice."""
        if before.seat is None or before.position.active is None or after.position.laid:
            return ()
        was, now = (view.position.hands[before.seat] for view in (before, after))
        return [f"card {card}" for card in dict.fromkeys(now) if now.count(card) > was.count(card)]
