"""Which parts of the picture make which move.

The parts are a cell such as `c3`, `bag`, `deck 2`, the id of a card or a royal, and a seat's
`privileges 0`, `bonus 0 red` and `held 0 red`.
"""

from collections import Counter
from collections.abc import Sequence

from gamelab import Move, View
from gamelab.words import _
from splendorlib.base.position import UNSEEN
from splendorlib.duel.grid import CELLS, NUMBER, span
from splendorlib.duel.position import Position
from splendorlib.duel.show.story import Story


class Clicks(Story):
    def clicks(self, view: View[Position], move: Move) -> Sequence[str]:
        seat = view.position.seat
        match move.verb:
            case "privilege":
                return f"privileges {seat}", *move.args
            case "replenish":
                return ["bag"]
            case "reserve":
                return [" ".join(move.args)]
            case "pay" | "return":
                return [f"held {seat} {colour}" for colour in move.args]
            case "steal":
                return [f"held {1 - seat} {move.args[0]}"]
            case "copy":
                return [f"bonus {seat} {move.args[0]}"]
        return move.args

    def explain_clicks(self, view: View[Position], parts: Sequence[str]) -> str | None:
        chosen = Counter(parts)
        if any(chosen <= Counter(self.clicks(view, move)) for move in view.moves()):
            return None
        if parts[-1].startswith(UNSEEN):
            return _("That card is in another player's reserve.")
        meant = self.meant_by(view.position, parts)
        if meant is None or " ".join(meant) in view.moves():
            return None if len(parts) > 1 else self.prompt(view)  # a change of mind, not a mistake
        return self.refusal(view, meant) or self.prompt(view)

    def meant_by(self, position: Position, parts: Sequence[str]) -> tuple[str, ...] | None:
        """The move that the latest clicks were probably meant to be, legal or not."""
        (kind, *rest), step = parts[-1].split(), position.steps[0][0]
        if parts[-1] in parts[:-1] and kind != "held":
            return None  # a second click puts it back
        if kind in NUMBER or parts[-1] == f"privileges {position.seat}":
            return self.meant_on_the_board(position, parts)
        if kind == "held" and rest[0] != str(position.seat):
            return "steal", rest[1]
        if kind == "held" and step != "action":
            paid = [part.split()[-1] for part in parts if part.startswith("held ")]
            return (
                ("pay", *paid)
                if "pay" in {move.verb for move in self.moves(position)}
                else ("return", rest[1])
            )
        if kind == "bonus" and step == "copy":
            return "copy", rest[1]
        if kind in self.royal:
            return "royal", kind
        if kind in self.cost:
            return "buy" if step == "action" else "reserve", kind
        return {"bag": ("replenish",), "deck": ("reserve", "deck", *rest)}.get(kind)

    def meant_on_the_board(self, position: Position, parts: Sequence[str]) -> tuple[str, ...] | None:
        cells, step = [part for part in parts if part in NUMBER], position.steps[0][0]
        if step == "afterwards" or f"privileges {position.seat}" in parts:
            somewhere = [
                cell for cell, held in zip(CELLS, position.grid, strict=True) if held not in ("", "gold")
            ]
            return "privilege", (cells or somewhere or CELLS)[-1]
        if step != "action":
            return "lift", cells[-1]
        run = span(map(NUMBER.__getitem__, cells))
        if len(cells) == 2 and (run is None or len(run) > 3):
            cells = cells[1:]  # too far apart to have been meant as a line
        lone_gold = len(cells) == 1 and position.grid[NUMBER[cells[0]]] == "gold"
        return "gold" if lone_gold else "take", *sorted(cells, key=NUMBER.__getitem__)

    def marks(self, before: View[Position], move: Move, after: View[Position]) -> Sequence[str]:
        was, now = before.position, after.position
        old, new = was.me, now.players[was.seat]
        emptied = [
            cell for cell, held, left in zip(CELLS, was.grid, now.grid, strict=True) if held and not left
        ]
        grown = [
            f"{part} {was.seat} {colour}"
            for part, had, has in (("bonus", old.bonuses, new.bonuses), ("held", old.tokens, new.tokens))
            for colour, earlier, later in zip(self.palette.names, had, has, strict=False)
            if later > earlier
        ]
        gained = {*new.royals, *new.reserved, *new.extras} - {*old.royals, *old.reserved, *old.extras}
        setting_up = not was.turn and ("action",) in was.steps
        dealt = move.args if move.verb == "deal" and not setting_up else ()
        return [*emptied, *grown, *sorted(gained), *dealt]
