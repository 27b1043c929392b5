"""The bridge's adapter for Jupyter. Only this file and `static/jupyter.js` know anywidget."""

from base64 import b64encode
from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from widgets import assets


class Adapter(anywidget.AnyWidget):
    """It keeps each part in a trait, so that a page can draw while the kernel is busy, or after a reload."""

    _esm = assets.script(assets.STATIC / "jupyter.js")
    contents = traitlets.Dict().tag(sync=True)
    """The names of the parts, and a count of the changes."""

    def __init__(self, receive: Callable[[dict[str, Any]], None]) -> None:
        super().__init__(contents={"parts": [], "changes": 0})
        self._receive = receive
        self.on_msg(self._hear)

    def _hear(self, _widget: object, request: dict[str, Any], buffers: list[memoryview]) -> None:
        self._receive(request | {"data": b64encode(buffers[0]).decode()} if buffers else request)

    def pass_on(self, message: dict[str, Any]) -> None:
        """Take a message from the widget to the browser."""
        if "show" not in message:
            self.send(message)
            return
        names, changes = self.contents["parts"], self.contents["changes"]
        new = [name for name in message["show"] if name not in names]
        if new:
            self.add_traits(**{f"part.{name}": traitlets.Any().tag(sync=True) for name in new})
        with self.hold_sync():
            for name, part in message["show"].items():
                self.set_trait(f"part.{name}", part)
            self.contents = {"parts": [*names, *new], "changes": changes + 1}
