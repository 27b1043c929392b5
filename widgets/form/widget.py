"""The widget that shows a form's HTML, and hears what is typed, picked and pressed in it."""

from pathlib import Path
from typing import Any

import anywidget
import traitlets

from gamelab import GameError
from gamelab.words import _

HERE = Path(__file__).parent


class Form(anywidget.AnyWidget):
    """A subclass writes `html` and `hear`. The form is drawn again after whatever it hears."""

    _esm = (HERE / "form.js").read_text(encoding="utf-8")
    page = traitlets.Dict(read_only=True).tag(sync=True)
    _sheet = traitlets.Unicode(read_only=True).tag(sync=True)

    def __init__(self, sheet: Path) -> None:
        super().__init__()
        self.note, self.refused = "", False
        """What the form last had to say, and whether it was a refusal."""
        self.set_trait(
            "_sheet", "".join(each.read_text(encoding="utf-8") for each in (HERE / "form.css", sheet))
        )
        self.on_msg(lambda _widget, request, _buffers: self._answer(request))
        self.draw()

    def html(self) -> str:
        raise NotImplementedError

    def hear(self, name: str, value: Any) -> tuple[str, str] | None:
        """A control was changed, or a button pressed. To offer a download, return its name and its text."""
        raise NotImplementedError

    def draw(self) -> None:
        silent = _("Python is not answering. If no other cell is running, run this one again.")
        self.set_trait("page", {"html": self.html(), "silent": silent})

    def use(self, name: str, value: Any = None) -> tuple[str, str] | None:
        """Do from a cell what a person does on the form. A refusal is shown there, and kept in `note`."""
        self.note, self.refused, download = "", False, None
        try:
            download = self.hear(name, value)
        except (GameError, OSError) as error:
            self.note, self.refused = str(error), True
        self.draw()
        return download

    def _answer(self, request: dict[str, Any]) -> None:
        download = None
        try:
            if "name" in request:
                download = self.use(request["name"], request.get("value"))
            else:  # the person has come back to the form, perhaps from another notebook
                self.draw()
        finally:
            self.send({"id": request["id"], "download": download})
