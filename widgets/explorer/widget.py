"""`TreeExplorer`: it sends the browser the rows along the chosen line, and that position's picture."""

import re
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal

import anywidget
import networkx as nx
import traitlets

from gamelab import CHANCE, Game, GameError, InvalidOption, Match, State, language, svg
from gamelab.core.game import starting_state
from gamelab.core.options import choice, whole_number
from gamelab.trees import Solution, draw_tree, game_tree, labels
from gamelab.trees.outline import Branch, Graph, Line
from gamelab.words import _, name_of
from widgets.explorer.rows import PAGE, Row, Rows

HERE = Path(__file__).parent
SHEETS = (HERE.parent / "static" / "board.css", HERE / "explorer.css")
STILL_WIDTH = 520


class TreeExplorer(anywidget.AnyWidget):
    """A tree that unfolds where it is clicked, and the chosen position beside it.

    A tree is shown as it is. A `Solution`, a game, a state or a match grows as it is opened, the last three
    pruned by `chance`, `samples`, `best` and `seed` as in `game_tree`. The picture is drawn for `viewer`:
    "mover", a seat or "spectator". `explorer.line` and `explorer.state` are live.
    """

    _esm = (HERE / "explorer.js").read_text(encoding="utf-8")
    _sheet = traitlets.Unicode("".join(sheet.read_text(encoding="utf-8") for sheet in SHEETS)).tag(sync=True)
    scene = traitlets.Dict(read_only=True).tag(sync=True)

    def __init__(
        self,
        tree: Graph | Solution | Game[Any] | State | Match,
        *,
        viewer: int | Literal["mover", "spectator"] = "mover",
        **pruning: Any,
    ) -> None:
        for name in pruning:
            choice(_("option"), name, ("chance", "samples", "best", "seed"))
        if isinstance(tree, nx.DiGraph | Solution):
            if pruning:
                raise InvalidOption(_("This tree is grown already. Prune it when you grow it."))
            self._rows = (
                Rows(tree.options(tree.state), tree.options) if isinstance(tree, Solution) else Rows(tree)
            )
        else:
            state = tree.state if isinstance(tree, Match) else starting_state(tree)
            self._rows = Rows(game_tree(state, 0, **pruning), partial(game_tree, depth=1, **pruning))
        self._chosen = self._rows.made[0]
        self._viewer: int | str = (
            choice(_("viewer"), viewer, ("mover", "spectator"))
            if isinstance(viewer, str)
            else whole_number("viewer", viewer, 0, self.state.game.players - 1)
        )
        super().__init__()
        self.on_msg(self._answer)
        self._choose(self._chosen)

    @property
    def tree(self) -> Graph:
        """The graph, as far as it has grown."""
        return self._rows.tree

    @property
    def line(self) -> Line:
        """The chosen node. Assign one to show it."""
        return self._chosen.branch.line

    @line.setter
    def line(self, line: Line) -> None:
        self._choose(self._rows.find(line))

    @property
    def state(self) -> State:
        return self._chosen.branch.state

    def _choose(self, row: Row) -> None:
        path, seat = row.path(), self._seat(row.branch)
        view = row.branch.state.view(seat)
        story, marks = _last_turn(path, seat)
        scene = {
            "serial": self.scene.get("serial", 0) + 1,
            "root": self._rows.describe(path[0]),
            "path": [{"id": step.number, **self._rows.listing(step)} for step in path],
            "picture": view.game.picture(view),
            "marks": marks,
            "story": story,
            "status": labels.result(row.branch.state) or labels.title(Branch((), row.branch.state)),
            "viewpoint": "" if seat is None else _("As {who} sees it.").format(who=name_of(seat)),
            "legend": labels.legend(self.tree),
            "name": repr(view.game),
            "keys": _("Click a move to see where it leads, or use the arrow keys."),
            "language": language(),
        }
        self._chosen = row
        self.set_trait("scene", scene)

    def _seat(self, branch: Branch) -> int | None:
        if self._viewer != "mover":
            return self._viewer if isinstance(self._viewer, int) else None
        if "visits" in self.tree.nodes[branch.line]:  # the other seats' secrets are only the bot's guesses
            return self.tree.graph.get("seat")
        return None if branch.state.to_move == CHANCE else branch.state.to_move

    def _answer(self, _widget: object, request: dict[str, Any], _buffers: object) -> None:
        try:
            row = self._rows.made[whole_number("row", request.get("row"), 0, len(self._rows.made) - 1)]
            if request.get("more"):
                row.listed += PAGE
            self._choose(row)
        except Exception as error:  # a student's game: nothing else would show them what went wrong
            self.send(
                {"note": str(error) if isinstance(error, GameError) else f"{type(error).__name__}: {error}"}
            )

    def __repr__(self) -> str:
        return f"<TreeExplorer of {self.state.game!r} at {self.line!r}>"

    def _repr_svg_(self) -> str:
        """The top of the tree beside the chosen position."""
        drawing = str(draw_tree(self.tree, rows=12, highlight=self.line or None))
        left, height = _size(drawing)
        wide, tall = _size(self.scene["picture"])
        scale = STILL_WIDTH / wide
        x, y = (left + 10, 0.0) if left < 1.2 * STILL_WIDTH else (0.0, height + 10)  # below, if it is wide
        position = svg.at(x, y, self.scene["picture"], scale=scale)
        size = max(left, x + STILL_WIDTH), max(height, y + tall * scale)
        return svg.picture(*size, repr(self), drawing, position, table=False)

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return data | {"text/plain": repr(self), "image/svg+xml": self._repr_svg_()}, metadata


def _last_turn(path: list[Row], seat: int | None) -> tuple[str, list[str]]:
    """The turn that led to a row in words, and the parts of the picture that it changed."""
    words, marks = [], list[str]()
    for row, onward in pairwise(path):
        state, game, edge = row.branch.state, row.branch.state.game, onward.branch.edge
        if state.turn < path[-2].branch.state.turn:
            continue
        for text in map(str, (edge["move"], *edge.get("folded", ()))):
            move = next((move for move in state.moves() if str(move) == text), None)
            if move is None:  # in a search tree, a state is only one guess among many
                break
            before, state = state, state.play(move)
            seen = before.view(seat), game.seen_as(before.position, move, seat), state.view(seat)
            words.append(game.narrate(*seen))
            marks += game.marks(*seen)
    return " ".join(filter(None, words)), marks


def _size(picture: str) -> tuple[float, float]:
    """An SVG's width and height. One that states neither gets a browser's default."""
    opening = picture[picture.find("<svg") :].partition(">")[0]
    stated = dict(re.findall(r"""\s(width|height)=["']([\d.]+)(?:px)?["']""", opening))
    return float(stated.get("width", 300)) or 1, float(stated.get("height", 150))
