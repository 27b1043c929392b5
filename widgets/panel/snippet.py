"""Code with a button that copies it. Only the browser can reach the clipboard."""

from pathlib import Path

import anywidget
import traitlets

HERE = Path(__file__).parent


class Snippet(anywidget.AnyWidget):
    _esm = (HERE / "snippet.js").read_text(encoding="utf-8")
    # Plain ipywidgets cannot bring a style sheet, so the whole panel's comes with this one.
    _css = (HERE / "panel.css").read_text(encoding="utf-8")
    code = traitlets.Unicode().tag(sync=True)
    labels = traitlets.Dict().tag(sync=True)
