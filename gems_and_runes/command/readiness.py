"""`gems-and-runes check`: try what a class will do, and say how to mend whatever fails."""

import socket
import sys
import tempfile
import webbrowser
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from subprocess import DEVNULL
from typing import Any, NamedTuple

import gamelab
from gamelab.core.installed import installed_entries
from gamelab.files import data_folder
from gems_and_runes.location import COURSE

REINSTALL = "Install Gems & Runes again, in a new virtual environment."
MEMORY_NEEDED = 2**30


class NotReady(Exception):
    pass


def course() -> str:
    notebooks = list((COURSE / "notebooks").glob("*.ipynb"))
    if not notebooks:
        raise NotReady(f"there is no notebook in {COURSE}")
    return f"{len(notebooks)} notebooks"


def games() -> str:
    installed = installed_entries()
    if not installed:
        raise NotReady("no game is installed")
    for entry in installed:
        match = gamelab.simulate(entry.load()(), "greedy", games=1, progress=lambda *_: None).match(0)
        gamelab.Match.from_text(match.to_json())._repr_svg_()
    return "played " + ", ".join(sorted(installed.names))


def charts() -> str:
    from splendorlib import Splendor

    results = gamelab.simulate(Splendor(target=3), "random", games=4, progress=lambda *_: None)
    gamelab.charts.win_rates(results)._repr_mimebundle_()
    return "drawn without the network"


def fast_core() -> str:
    from splendorlib import Duel, Marvel, Splendor

    for game in (Splendor(target=3), Marvel(target=3), Duel(target=3)):  # Marvel's core is the modules' too
        if game.learned_judge:
            game.learned_judge.compile_all()
    return "compiled, so the class need not wait for it"


def boards() -> str:
    from jupyter_core.paths import jupyter_path

    for extension in ("anywidget", "@jupyter-widgets/jupyterlab-manager"):
        if not any(Path(folder, extension).is_dir() for folder in jupyter_path("labextensions")):
            raise NotReady(f"JupyterLab lacks the extension {extension}")
    return f"JupyterLab {version('jupyterlab')} has its widget extensions"


def kernel() -> str:
    from jupyter_client.manager import run_kernel

    with run_kernel(kernel_name="python3", stderr=DEVNULL) as started:
        client: Any = started  # it is a blocking client, which its annotation does not say
        reply = client.execute_interactive(
            "import widgets.jupyter, gems_and_runes", timeout=120, output_hook=id
        )
    if reply["content"]["status"] != "ok":
        raise NotReady(reply["content"].get("evalue"))
    return "it starts, and finds the libraries"


def loopback() -> str:
    with socket.create_server(("127.0.0.1", 0)) as server:
        socket.create_connection(server.getsockname(), timeout=5).close()
    return "a browser on this computer can reach JupyterLab"


def saving() -> str:
    data_folder().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryFile(dir=data_folder(), buffering=0) as file:
        file.write(bytes(2**20))
    return f"games and answers are kept in {data_folder()}"


def memory() -> str:
    import psutil

    free = psutil.virtual_memory().available
    if free < MEMORY_NEEDED:
        raise NotReady(f"only {free / 2**30:.1f} GB is free")
    return f"{free / 2**30:.1f} GB free"


def browser() -> str:
    webbrowser.get()
    return "one is installed"


class Check(NamedTuple):
    title: str
    attempt: Callable[[], str]
    advice: str
    essential: bool = True


CHECKS = (
    Check("Course", course, REINSTALL),
    Check("Games", games, REINSTALL),
    Check("Charts", charts, REINSTALL),
    Check("Boards", boards, REINSTALL),
    Check("Kernel", kernel, "Run `jupyter kernelspec list`, and remove a python3 of another Python."),
    Check("Loopback", loopback, "Let Python accept connections from this computer, in the firewall."),
    Check("Saving", saving, "Set GEMS_AND_RUNES_HOME to a folder that students can write to."),
    Check("Fast core", fast_core, REINSTALL),
    Check("Memory", memory, "Close other programs, and keep one notebook open at a time.", essential=False),
    Check("Browser", browser, "Paste the address that JupyterLab prints into a browser.", essential=False),
)


def report() -> bool:
    """Print each check as it ends. Returns whether a class can go ahead."""
    print(f"Gems & Runes {version('gems-and-runes')} on Python {sys.version.split()[0]}\n")
    ready = True
    for title, attempt, advice, essential in CHECKS:
        try:
            mark, finding = "ok", attempt()
        except Exception as error:  # whatever is broken, the other checks still tell something
            mark, finding = "FAILED" if essential else "note", f"{error}\n{'':19}{advice}"
            ready &= not essential
        print(f"{mark:8}{title:11}{finding}", flush=True)
    print("\nThis computer is ready." if ready else "\nThis computer is not ready.")
    return ready
