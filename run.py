"""Set up Gems & Runes in a private environment, then use it.

python run.py          open the course in JupyterLab
python run.py test     run the tests
python run.py lint     check style and types

Further arguments go to JupyterLab or to pytest.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - this file must explain itself to older Pythons
    sys.exit("Gems & Runes needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")

import hashlib
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
OFFLINE = (  # a classroom may have no internet
    "--LabApp.extension_manager=readonly",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
)
NO_POP_UP = '{"@jupyterlab/apputils-extension:notification": {"fetchNews": "false"}}'


def call(*command: object) -> int:
    path = os.pathsep.join([str(PYTHON.parent), os.environ.get("PATH", "")])
    process = subprocess.Popen([str(word) for word in command], cwd=ROOT, env={**os.environ, "PATH": path})
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:  # the child got it too, and may be asking whether to stop
            continue


def step(doing: str, *command: object, advice: str = "") -> None:
    print(f"\n==> {doing}", flush=True)
    if call(*command):
        sys.exit(f"\nThis step failed: {doing}. {advice}")


def works() -> bool:
    try:
        return subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode == 0
    except OSError:
        return False


def set_up(extras: str) -> None:
    """Install what is missing. The stamp is written last, so an interrupted set-up is simply done again."""
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    stamp = ENVIRONMENT / f"ready-{hashlib.sha256(recipe + bytes(ROOT) + extras.encode()).hexdigest()[:16]}"
    if stamp.exists() and PYTHON.exists():
        return
    if not works():
        advice = "On Debian or Ubuntu, first run: sudo apt install python3-venv"
        step(
            "Making a private environment in .venv",
            sys.executable,
            "-m",
            "venv",
            "--clear",
            ENVIRONMENT,
            advice=advice,
        )
    step(
        "Installing the pinned libraries (a few minutes, the first time)",
        *(
            PYTHON,
            "-m",
            "pip",
            "install",
            "--disable-pip-version-check",
            "-c",
            "constraints.txt",
            "-e",
            f".{extras}",
        ),
        advice="Check the internet connection and the free disk space, then run the same command again.",
    )
    if not extras:  # JupyterLab hides the saved pictures of a notebook that it does not trust
        step("Trusting the course's notebooks", PYTHON, "-m", "jupyter", "trust", *NOTEBOOKS)
        settings = ENVIRONMENT / "share" / "jupyter" / "lab" / "settings"
        settings.mkdir(parents=True, exist_ok=True)
        (settings / "overrides.json").write_text(NO_POP_UP, encoding="utf-8")
    stamp.touch()


def main(arguments: list[str]) -> int:
    command, rest = "".join(arguments[:1]), arguments[1:]
    if command == "test":
        set_up("[test,lint]")
        # A notebook's cells must stay together, and in order, on one worker.
        return call(PYTHON, "-m", "pytest", "-n", "auto", "--maxprocesses", "4", "--dist", "loadfile", *rest)
    if command == "lint":
        set_up("[test,lint]")
        checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"])
        return max(call(PYTHON, "-m", *check) for check in checks)
    if command in ("-h", "--help") or command[:1] not in ("", "-"):
        print(__doc__)
        return 0 if command.startswith("-") else 2
    set_up("")
    print("\n==> Opening JupyterLab. Press Ctrl+C here to stop it.", flush=True)
    as_root = ["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    first = f"--LabApp.default_url=/lab/tree/{NOTEBOOKS[0].name}"
    return call(
        PYTHON,
        "-m",
        "jupyterlab",
        f"--ServerApp.root_dir={ROOT / 'notebooks'}",
        first,
        *OFFLINE,
        *as_root,
        *arguments,
    )


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
