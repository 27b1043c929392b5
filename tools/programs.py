"""Run a release's programs on today's code: the examples of its README and manual, and its notebooks.

    python -m tools.programs RELEASE [NAME ...]    run them in full, and list what fails
    python -m tools.programs RELEASE --store FILE  store their code, for tests/promises

RELEASE is a git revision, or a folder that holds a copy of the release.
"""

import argparse
import ast
import doctest
import io
import json
import linecache
import shutil
import subprocess
import sys
import tempfile
import time
import traceback
from contextlib import chdir, redirect_stdout, suppress
from pathlib import Path
from typing import Any

import gamelab
from tools.notebooks import new_reader

ROOT = Path(__file__).parent.parent
RAISES = "# raises\n"
CLAIMS = "# What the text claims\n"
ALLOWED = {RAISES: (ValueError,), CLAIMS: (ValueError, IndexError, NameError)}
"""By how a cell begins. A claim that no longer holds may fail to unpack, and leave a name unset."""
"""Begins a cell whose page shows it raising an error."""


def read_programs(root: Path) -> dict[str, list[str]]:
    """The code cells of each page and notebook of the project in `root`, by file name."""
    programs = {}
    for path in (root / "README.md", *sorted(root.glob("docs/*.md"))):
        examples = doctest.DocTestParser().get_examples(path.read_text(encoding="utf-8"))
        programs[path.name] = [RAISES + each.source if each.exc_msg else each.source for each in examples]
    for path in sorted(root.glob("notebooks/*.ipynb")):
        cells = json.loads(path.read_bytes())["cells"]
        programs[path.name] = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    return {name: cells for name, cells in programs.items() if cells}


class _WithoutClaims(ast.NodeTransformer):
    """Evaluate what a cell asserts, but allow it to be false: a corrected result breaks no program."""

    def visit_Assert(self, node: ast.Assert) -> ast.AST:
        return ast.copy_location(ast.Expr(node.test), node)


def heading(cell: str) -> str:
    return next(filter(cell.startswith, ALLOWED), "")


def failures(name: str, cells: list[str]) -> list[str]:
    """Run the cells in order, in the current folder, and return the traceback of each that fails."""
    namespace: dict[str, Any] = {"__name__": "__main__"}
    found = []
    for number, cell in enumerate(cells):
        file = f"<{name}, cell {number}>"
        linecache.cache[file] = (len(cell), None, cell.splitlines(keepends=True), file)  # for `getsource`
        code = compile(_WithoutClaims().visit(ast.parse(cell)), file, "exec")
        try:
            with redirect_stdout(io.StringIO()), suppress(*ALLOWED.get(heading(cell), ())):
                exec(code, namespace)
        except Exception:
            found.append(traceback.format_exc())
    gamelab.language("en")
    return found


def copy_release(release: str, folder: Path) -> None:
    """Make `folder`, with the files of a git revision or of another folder."""
    if Path(release).is_dir():
        shutil.copytree(release, folder, ignore=shutil.ignore_patterns(".*"))
    else:
        archive = folder.with_suffix(".zip")
        subprocess.run(["git", "archive", "--output", archive, release], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, folder)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("release")
    parser.add_argument("names", nargs="*", default=[""], help="only the files whose names begin so")
    parser.add_argument("--store", type=Path, metavar="FILE")
    asked, failed = parser.parse_args(), 0
    with tempfile.TemporaryDirectory() as scratch:
        release = Path(scratch, "release")
        copy_release(asked.release, release)
        programs = read_programs(release)
        if asked.store:
            asked.store.write_text(json.dumps(programs, indent=0, ensure_ascii=False), encoding="utf-8")
            return 0
        for name in (name for name in programs if name.startswith(tuple(asked.names))):
            started = time.monotonic()
            # A notebook finds the studies that the release stored beside it.
            folder = release / "notebooks" if name.endswith(".ipynb") else tempfile.mkdtemp(dir=scratch)
            with new_reader(), chdir(folder):
                found = failures(name, programs[name])
            seconds = time.monotonic() - started
            print(f"{name}: {len(found)} of {len(programs[name])} cells fail, {seconds:.0f} s")
            print(*found, sep="", end="", flush=True)
            failed += len(found)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
