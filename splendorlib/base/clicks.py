"""Which parts of the picture make which move.

The parts are `bank red`, `held 0 red` (a seat's tokens), `deck 2`, and the id of a card or a noble.
"""

from collections.abc import Sequence

from gamelab import Move, View
from gamelab.words import _
from splendorlib.base.position import UNSEEN, Position
from splendorlib.base.refusals import Refusals


class Clicks(Refusals):
    def clicks(self, view: View[Position], move: Move) -> Sequence[str]:
        match move.verb:
            case "take":
                return [f"bank {colour}" for colour in move.args]
            case "pay" | "return":
                return [f"held {view.to_move} {colour}" for colour in move.args]
            case "reserve":  # with the gold, so that one click on a card never reserves it by accident
                return [" ".join(move.args), f"bank {self.palette.names[-1]}"]
        return move.args

    def explain_clicks(self, view: View[Position], parts: Sequence[str]) -> str | None:
        meant = self.meant_by(view, parts)
        if meant is None or (len(parts) > 1 and meant[0] != "reserve" and len(meant) <= len(parts)):
            return None if len(parts) > 1 else self.prompt(view)  # a change of mind, not a mistake
        if meant[0] == "buy" and meant[1].startswith(UNSEEN):
            return _("That card is in another player's reserve.")
        for move in view.moves():
            if move.verb == meant[0] and all(
                move.args.count(word) >= meant.count(word) for word in meant[1:]
            ):
                return None
        if len(set(parts)) > 1 and parts[-1] in parts[:-1] and meant[0] == "take":
            return None  # a second click puts a chosen gem back
        return self.refusal(view, meant)

    def meant_by(self, view: View[Position], parts: Sequence[str]) -> tuple[str, ...] | None:
        """The move that the latest clicks were probably meant to be, legal or not."""
        kind, *rest = parts[-1].split()
        alike = [part.split()[-1] for part in parts if part.startswith(f"{kind} ")]
        if kind == "bank":
            if rest[0] == self.palette.names[-1] and parts[0] in self.card:
                return "reserve", parts[0]
            return "take", *alike
        if kind == "held" and rest[0] == str(view.to_move):
            return "pay" if view.position.steps[0][0] == "pay" else "return", *alike
        if kind == "deck":
            return "reserve", "deck", *rest
        if kind in self.noble:
            return "noble", kind
        return ("buy", kind) if kind in self.row_of else None

    def marks(self, before: View[Position], move: Move, after: View[Position]) -> Sequence[str]:
        seat = before.position.seat
        match move.verb:
            case "take":
                return [f"held {seat} {colour}" for colour in move.args]
            case "buy":
                return [f"bonus {seat} {self.card[move.args[0]].bonus}"]
            case "reserve":
                return [" ".join(move.args)]
            case "deal" if (
                before.position.turn or before.position.steps[-len(self.whole_turn) :] != self.whole_turn
            ):
                return move.args
        return ()
