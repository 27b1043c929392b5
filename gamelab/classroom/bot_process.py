"""A student's bot in a process of its own, where it can be stopped if it never answers.

This contains accidents. It is no sandbox: the code can do whatever its user can.
"""

import contextlib
import faulthandler
import io
import json
import os
import pickle
import signal
import sys
import time
from multiprocessing.connection import Connection
from random import Random
from traceback import walk_tb
from typing import Any

import cloudpickle
import psutil
from joblib.externals.loky.backend import get_context

from gamelab.classroom.bot_source import FILE_NAME, BotFault, load
from gamelab.core.game import Game
from gamelab.core.state import View
from gamelab.i18n import _, language, set_language

# multiprocessing with joblib's start method: "spawn" would run the teacher's script again in every process.
PROCESSES = get_context("loky")
ENVIRONMENT = {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"}
"""A bot that loops over a set plays the same moves in every league, and numpy's threads take no memory."""
STRIKES = 3
"""A bot that has had to be stopped this often is withdrawn."""
INCREMENT = 0.02
"""The seconds that each move adds to a bot's clock, so that a slow bot cannot hold up the class."""
START_SECONDS = 60
MEMORY = 2 * 10**9
LONGEST_REPLY = 100_000


class BotProcess:
    """A bot like any other, which passes each view to the process. Only JSON comes back.

    `source` is the student's code, `seconds` its clock, and `folder` the working folder that it gets.
    """

    def __init__(self, source: str, game: Game[Any], seconds: float, folder: str) -> None:
        self.faults: list[str] = []
        self._strikes = 0
        self._source, self._game, self._seconds, self._folder = source, game, seconds, folder
        self._process: Any = None

    @property
    def withdrawn(self) -> bool:
        """Whether it has been stopped too often to play on."""
        return self._strikes >= STRIKES

    def start(self) -> None:
        """Run the source. `BotFault` says why it does not load."""
        self._pipe, other_end = PROCESSES.Pipe()
        arguments = (other_end, self._folder, language(), self._seconds + START_SECONDS)
        with other_end:
            process = PROCESSES.Process(target=_serve, args=arguments, env=ENVIRONMENT)
            process.start()
        self._process = process
        self._clock = float(START_SECONDS)  # starting Python is not the student's time
        self._ask(cloudpickle.dumps(self._game))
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
        began = time.monotonic()
        try:
            self._pipe.send_bytes(request)
            if not self._pipe.poll(self._clock):
                raise TimeoutError
            reply = dict(json.loads(self._pipe.recv_bytes(LONGEST_REPLY)))
        except TimeoutError:
            raise self._strike(_("It ran out of time. Is there a loop that never ends?")) from None
        except (EOFError, OSError, ValueError, TypeError):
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
        """End the process. The next move starts another."""
        if process := self._process:
            self._process = None
            if process.is_alive():
                psutil.Process(process.pid).kill()  # its own terminate() can be ignored
            process.join()
            self._pipe.close()


def _packed(view: View[Any], rng: Random) -> bytes:
    """The process has the game already, with all that it has worked out about it, so that is left out."""
    kind = type(view.game)
    if kind.__module__ == "__main__" or "<locals>" in kind.__qualname__:
        return bytes(cloudpickle.dumps((view, rng)))  # slower, but it can send what was written in a cell
    file = io.BytesIO()
    pickler = pickle.Pickler(file)
    pickler.dispatch_table = {kind: lambda _same: (_the_game, ())}
    pickler.dump((view, rng))
    return file.getvalue()


# In the bot's process

_game: Any = None


def _the_game() -> Any:
    return _game


def _serve(pipe: Connection, folder: str, spoken: str, seconds: float) -> None:
    """Take the game, then the source, then view after view, and answer each."""
    global _game
    _confine(folder)
    set_language(spoken)
    _game, bot = pipe.recv(), None
    pipe.send_bytes(b"{}")
    while True:
        request, reply = pipe.recv(), {}  # it raises once the league is gone
        # Should the league itself be killed, nobody else would stop an endless bot.
        faulthandler.dump_traceback_later(seconds, exit=True, file=2)
        try:
            if isinstance(request, str):
                bot = load(request)
            elif bot:
                view, rng = request
                move = bot(view, rng)
                reply = {"move": None if move is None else str(move)[:1000], "rng": rng.getstate()}
        except BaseException as error:
            reply = {"fault": _described(error)}
        faulthandler.cancel_dump_traceback_later()
        pipe.send_bytes(json.dumps(reply).encode())


def _confine(folder: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # an interrupt is for the league, and no fault of the bot's
    sys.path[:] = map(os.path.abspath, sys.path)
    os.chdir(folder)
    for stream in (0, 1, 2):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))


def _described(error: BaseException) -> str:
    lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE_NAME]
    words = str(error) if isinstance(error, BotFault) else f"{type(error).__name__}: {str(error)[:300]}"
    return _("Line {number}").format(number=lines[-1]) + f": {words}" if lines else words
