"""Run notebooks and save their outputs: `python -m tools.notebooks [--afresh] [NOTEBOOK ...]`.

A saved widget shows only an error until its cell is run, so each is saved as its still picture.
"""

import argparse
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient

FOLDER = Path(__file__).parent.parent / "notebooks"
WIDGET = "application/vnd.jupyter.widget-view+json"
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
files: Any = nbformat


@contextmanager
def new_reader() -> Iterator[None]:
    """No progress bars, and none of the games or answers that are kept on this computer."""
    before = dict(os.environ)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(TQDM_DISABLE="1", GEMS_AND_RUNES_HOME=home)
        try:
            yield
        finally:
            os.environ.clear()
            os.environ.update(before)


def run(path: Path, *more_cells: str) -> Any:
    """The notebook with fresh outputs. The file is left as it is."""
    notebook = files.read(path, as_version=4)
    notebook.cells += map(files.v4.new_code_cell, more_cells)
    client = NotebookClient(notebook, kernel_name="python3", record_timing=False, store_widget_state=False)
    with new_reader():
        client.execute(cwd=str(path.parent))
    return notebook


def save(notebook: Any, path: Path) -> None:
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET, None)
    notebook.metadata = files.from_dict(METADATA)
    files.write(notebook, path)


def stored_studies(path: Path) -> list[Path]:
    """The folders of games that a notebook keeps. Their names begin with its number."""
    return sorted((path.parent / "results").glob(f"{path.name.partition('-')[0]}-*"))


def main() -> None:
    parser = argparse.ArgumentParser(description="Run notebooks and save their outputs.")
    parser.add_argument("notebooks", nargs="*", type=Path, default=sorted(FOLDER.glob("*.ipynb")))
    parser.add_argument(
        "--afresh", action="store_true", help="delete their stored games, and play them again"
    )
    asked = parser.parse_args()
    for path in asked.notebooks:
        started = time.monotonic()
        for folder in stored_studies(path) if asked.afresh else ():
            shutil.rmtree(folder)
        save(run(path), path)
        print(f"{path.name}: {time.monotonic() - started:.0f} s")


if __name__ == "__main__":
    main()
