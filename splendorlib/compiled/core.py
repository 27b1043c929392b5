"""The core as `simulate` sees it: game numbers in, arrays out."""

from dataclasses import asdict
from functools import partial
from typing import Any, cast

import numpy as np
import polars as pl

from gamelab.bots import simple
from gamelab.core.chance import MASK
from gamelab.core.errors import NoCore
from gamelab.core.spelling import quoted
from gamelab.experiments.experiment import CAP, Experiment
from gamelab.experiments.lineup import Entrant
from gamelab.experiments.tables import Batch
from gamelab.i18n import _
from splendorlib.base.rules import Rules
from splendorlib.base.styles import Style
from splendorlib.compiled import limits, twins
from splendorlib.compiled.layout import GREEDY, LEARNED, RANDOM, Run
from splendorlib.compiled.learned import Learned
from splendorlib.compiled.packing import packer_for

REASONS = pl.Series(["points", "deadlock", CAP])
ROOM = 1000
"""Bytes for a game's choices. A batch that needs more is played again."""

# Rough times, which decide only when `engine="auto"` takes the core.
SECONDS_A_SEAT = {RANDOM: 0.002, GREEDY: 0.004}
SECONDS_TO_LOAD, SECONDS_TO_COMPILE = 0.7, 10.0


class SplendorCore:
    seconds_forgone = 0.0
    """How long this process has played on the reference engine, to spare itself the wait for the core."""

    def __init__(self, experiment: Experiment) -> None:
        game = cast("Rules", experiment.start.game)
        limits.check_game(game)
        bots = [_settings(entrant) for entrant in experiment.entrants]
        self.kinds = [bot["kind"] for bot in bots]
        run = packer_for(game).run(experiment.start.position)
        run.seed, run.rotations = np.uint64(experiment.seed & MASK), experiment.rotations
        run.max_turns = min(experiment.max_turns, MASK >> 1)
        for seat, bot in enumerate(bots):
            for name, value in bot.items():
                setattr(run.bots[seat], name, value)
        self.run = cast("Any", run).tobytes()  # a record does not survive pickling

    def pays_off(self, games: int) -> bool:
        if LEARNED in self.kinds:  # they think in compiled code on either engine
            return True
        SplendorCore.seconds_forgone += games * sum(SECONDS_A_SEAT[kind] for kind in self.kinds)
        if self.seconds_forgone < SECONDS_TO_LOAD:
            return False
        from splendorlib.compiled.games import play_games

        return play_games.loaded or play_games.cached or self.seconds_forgone > SECONDS_TO_COMPILE

    def warm_up(self) -> None:
        self.play(range(0))

    def play(self, numbers: range) -> Batch:
        return self._play(numbers, len(numbers) * ROOM)

    def _play(self, numbers: range, room: int) -> Batch:
        from splendorlib.compiled.games import Endings, play_games
        from splendorlib.compiled.jit import stoppable
        from splendorlib.compiled.network import shipped_network

        games, by_seat = len(numbers), (len(numbers), len(self.kinds))
        endings = Endings(
            np.zeros(games, np.int64),
            np.zeros(games, np.uint32),
            np.zeros(by_seat),
            np.zeros(by_seat),
            np.empty(room, np.uint8),
        )
        run = np.frombuffer(bytearray(self.run), Run.dtype)[0]
        network = shipped_network() if LEARNED in self.kinds else None
        work = partial(play_games, run, network, numbers.start, endings)
        # With no games it compiles in the caller's thread, which an interrupt reaches, as a notice its cell.
        needed = stoppable(work) if games else work(np.zeros(1, np.int64))
        if needed > room:
            return self._play(numbers, needed)
        turns, reasons, scores, wins, choices = endings
        return Batch(turns, REASONS.gather(reasons), scores, wins, choices[:needed].tobytes())


def _settings(entrant: Entrant) -> dict[str, int]:
    """A bot as the fields of `layout.Bot`. A subclass may play differently, so types must match exactly."""
    bot: Any = entrant.bot
    if bot is simple.random:
        return {"kind": RANDOM}
    if type(bot) is not Learned:
        twins.check_bots()
    if bot is simple.greedy or type(bot) is simple.Beginner:
        return {"kind": GREEDY, "slips": getattr(bot, "slips", 0), **asdict(Style().taste)}
    if type(bot) is Style:
        return {"kind": GREEDY, **asdict(bot.taste)}
    if type(bot) is Learned and bot.seconds is None:
        return {"kind": LEARNED, "iterations": bot.iterations}
    message = _(
        "The compiled core cannot run the bot {name}: it has the built-in ones, without mcts or a clock."
    )
    raise NoCore(message.format(name=quoted(entrant.name)))
