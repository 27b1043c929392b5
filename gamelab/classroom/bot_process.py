"""A student's bot in a process of its own, where it can be stopped if it never answers.

This contains accidents. It is no sandbox: the code can do whatever its user can.
"""

import ast
import contextlib
import io
import json
import math
import os
import pickle
import queue
import subprocess
import sys
import threading
import time
from random import Random
from traceback import walk_tb
from typing import IO, Any

import cloudpickle

from gamelab.core.errors import GameError
from gamelab.core.game import Game
from gamelab.core.state import View
from gamelab.words import _, language

STRIKES = 3
"""A bot that has had to be stopped this often is withdrawn."""
INCREMENT = 0.02
"""The seconds that each move adds to a bot's clock, so that a slow bot cannot hold up the class."""
START_SECONDS = 60
MEMORY = 2 * 10**9
LONGEST_REPLY = 100_000
FILE_NAME = "<bot>"


class BotFault(GameError):
    """What a student's bot did wrong."""


class BotProcess:
    """A bot like any other, which passes each view to the process. Only JSON comes back."""

    def __init__(self, source: str, game: Game[Any], seconds: float, folder: str) -> None:
        self.faults: list[str] = []
        self._strikes = 0
        self._source, self._game, self._seconds, self._folder = source, game, seconds, folder
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def withdrawn(self) -> bool:
        return self._strikes >= STRIKES

    def start(self) -> None:
        """Run the source. `BotFault` says why it does not load."""
        paths = os.pathsep.join(os.path.abspath(path) for path in sys.path)  # noqa: PTH100
        self._process = process = subprocess.Popen(
            [sys.executable, "-c", f"import {__name__} as host; host.serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=self._folder,
            env=os.environ | {"PYTHONPATH": paths, "PYTHONHASHSEED": "0"},
            start_new_session=True,  # an interrupt is for the league, and no fault of the bot's
        )
        self._replies = queue.SimpleQueue[bytes]()
        threading.Thread(target=_listen, args=(process.stdout, self._replies), daemon=True).start()
        self._clock = float(START_SECONDS)  # starting Python is not the student's time
        self._ask(cloudpickle.dumps((self._game, language(), self._seconds + START_SECONDS)))
        self._clock = self._seconds
        self._ask(pickle.dumps(self._source))

    def __call__(self, view: View[Any], rng: Random) -> Any:
        if self.withdrawn:
            raise BotFault(self.faults[-1])
        try:
            if self._process is None:
                self.start()
            reply = self._ask(_packed(view, rng))
        except BotFault as fault:
            self.faults.append(str(fault))
            raise
        rng.setstate(tuple(reply["rng"]))
        return reply["move"]

    def _ask(self, request: bytes) -> dict[str, Any]:
        assert self._process and self._process.stdin
        began = time.monotonic()
        try:
            self._process.stdin.write(request)
            self._process.stdin.flush()
            reply = dict(json.loads(self._replies.get(timeout=self._clock)))
        except queue.Empty:
            raise self._strike(_("It ran out of time. Is there a loop that never ends?")) from None
        except (OSError, ValueError, TypeError):
            raise self._strike(_("Its process ended.")) from None
        self._clock = min(self._seconds, max(0, self._clock - (time.monotonic() - began)) + INCREMENT)
        if "fault" in reply:
            raise BotFault(reply["fault"])
        return reply

    def _strike(self, fault: str) -> BotFault:
        self._strikes += 1
        self.close()
        return BotFault(fault)

    def close(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            process.wait()
            with contextlib.suppress(OSError):
                assert process.stdin
                process.stdin.close()


def _listen(stream: IO[bytes], replies: "queue.SimpleQueue[bytes]") -> None:
    """A thread reads, since Windows cannot wait on a pipe with a time limit."""
    with stream:
        while line := stream.readline(LONGEST_REPLY):
            replies.put(line)
    replies.put(b"")


def _packed(view: View[Any], rng: Random) -> bytes:
    """The process has the game already, with all that it has worked out about it, so that is left out."""
    kind = type(view.game)
    if kind.__module__ == "__main__" or "<locals>" in kind.__qualname__:
        return bytes(cloudpickle.dumps((view, rng)))  # slower, but it can send what was written in a cell
    file = io.BytesIO()
    pickler = pickle.Pickler(file)
    pickler.dispatch_table = {kind: lambda _game: (_the_game, ())}
    pickler.dump((view, rng))
    return file.getvalue()


# In the bot's process

_serving: dict[str, Any] = {"game": None, "deadline": math.inf}


def _the_game() -> Any:
    return _serving["game"]


def _watch() -> None:
    """Should the league itself be killed, nobody else would stop an endless bot."""
    while time.monotonic() < _serving["deadline"]:
        time.sleep(1)
    os._exit(1)


def serve() -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    for stream in (0, 1):  # so that print() and input() cannot get between us and the league
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    _serving["game"], spoken, patience = pickle.load(requests)
    threading.Thread(target=_watch, daemon=True).start()
    language(spoken)
    print("{}", file=replies, flush=True)
    bot = None
    while requests.peek(1):
        request, reply = pickle.load(requests), {}
        _serving["deadline"] = time.monotonic() + patience
        try:
            if isinstance(request, str):
                bot = _load(request)
            elif bot:
                view, rng = request
                move = bot(view, rng)
                reply = {"move": None if move is None else str(move)[:1000], "rng": rng.getstate()}
        except BaseException as error:
            reply = {"fault": _described(error)}
        _serving["deadline"] = math.inf
        print(json.dumps(reply), file=replies, flush=True)


def _load(source: str) -> Any:

    tree = ast.parse(source, FILE_NAME)
    functions = [node.name for node in tree.body if isinstance(node, ast.FunctionDef)]
    if not functions:
        raise BotFault(_("It defines no function."))
    namespace: dict[str, Any] = {"__name__": "bot"}
    exec(compile(tree, FILE_NAME, "exec"), namespace)
    return namespace[functions[-1]]


def _described(error: BaseException) -> str:
    lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE_NAME]
    words = str(error) if isinstance(error, BotFault) else f"{type(error).__name__}: {str(error)[:300]}"
    return _("Line {number}").format(number=lines[-1]) + f": {words}" if lines else words
