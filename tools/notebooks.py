"""Run notebooks and save their outputs: `python -m tools.notebooks [NOTEBOOK ...]`.

A saved widget shows only an error until its cell is run, so each is saved as its still picture.
"""

import os
import sys
import tempfile
import time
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


def refresh(path: Path) -> None:
    files: Any = nbformat
    notebook = files.read(path, as_version=4)
    client = NotebookClient(notebook, kernel_name="python3", record_timing=False, store_widget_state=False)
    client.execute(cwd=str(path.parent))
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET, None)
    notebook.metadata = files.from_dict(METADATA)
    files.write(notebook, path)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"TQDM_DISABLE": "1", "GEMS_AND_RUNES_HOME": home}
        for each in map(Path, sys.argv[1:]) if sys.argv[1:] else sorted(FOLDER.glob("*.ipynb")):
            started = time.monotonic()
            refresh(each)
            print(f"{each.name}: {time.monotonic() - started:.0f} s")
