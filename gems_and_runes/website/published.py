"""The course's notebooks as they were published, before anybody typed in them or ran them."""

import subprocess
from contextlib import suppress
from pathlib import Path

from gamelab import GameError
from gamelab.files import decode
from gamelab.i18n import _
from gems_and_runes.location import COURSE
from gems_and_runes.website.rendering import read_notebook

START = "00-start-here.ipynb"


def folder() -> Path:
    return COURSE / "notebooks"


def names() -> set[str]:
    """Those that the start page or the manual links to. In a checkout, students' copies lie among them."""
    pages = [text_of(folder() / START), *(decode(path.read_bytes()) for path in COURSE.glob("docs/*.md"))]
    linked = {
        path.name for path in folder().glob("*.ipynb") if any(f"{path.name})" in page for page in pages)
    }
    return {START, *linked}


def text_of(path: Path) -> str:
    """A file of the course. A class works in a checkout's notebooks, but Git has them as they were."""
    text = decode(path.read_bytes())
    if path.suffix != ".ipynb" or _is_untouched(text, path.name):
        return text
    with suppress(OSError, subprocess.CalledProcessError):
        command = ["git", "show", f"HEAD:./{path.name}"]
        text = decode(subprocess.run(command, cwd=path.parent, capture_output=True, check=True).stdout)
        if _is_untouched(text, path.name):
            return text
    message = _(
        "{name} has been worked in, so it may hold students' names or answers, and there is no untouched "
        "copy here. Download Gems & Runes again, into another folder, and export from there."
    )
    raise GameError(message.format(name=path.name))


def _is_untouched(text: str, name: str) -> bool:
    """The course is saved with no word of its Python's version, which Jupyter adds at the first save."""
    return bool(read_notebook(text, name).metadata.get("language_info") == {"name": "python"})
