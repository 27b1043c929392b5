"""Checks that moves, positions and games survive being typed, saved, and sent to another process."""

import json
import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from random import Random
from typing import Any

import cloudpickle

from gamelab.checking.check import check
from gamelab.checking.trial import CheckFailed, Line, Trial
from gamelab.core.errors import IllegalMove
from gamelab.core.game import Game
from gamelab.core.options import own_values
from gamelab.core.state import State
from gamelab.i18n import N_
from gamelab.matches.match import Match, read_record
from gamelab.matches.record import Identity

UNDO_SCRIPTS = (0, 1, 2, 3, 4, 6, 8, 10, 12, 16, 24, 40)
"""How many moves and undos each tries."""


@check(
    N_("Moves can be typed"),
    N_(
        "Give each move a short text of its own. Capitals, accents, commas and spaces do not tell moves"
        " apart."
    ),
)
def notation(trial: Trial) -> None:
    """Each move's text plays that move, in any letter case and spacing."""
    rng = Random(0)
    for state in trial.states(40):
        for move in rng.sample(state.moves(), min(4, len(state.moves()))):
            typed = f"  {str(move).upper().replace(' ', '  ')} "
            if " at 0x" in str(move):
                raise CheckFailed(
                    N_("A move is written as a memory address. Give its class a __str__ method.")
                )
            if state.play(str(move)) != state.play(move) or not _means(state, typed, move):
                raise CheckFailed(
                    N_("Typing {typed!r} does not play {move!r}."), typed=typed.strip(), move=str(move)
                )


def _means(state: State, typed: str, move: Any) -> bool:
    with suppress(IllegalMove):
        return bool(state.legal(typed) == move)
    return False


@check(
    N_("Positions can be written down and read back"),
    N_(
        "Build positions from numbers, text and plain tuples, or write your own write_position() and"
        " read_position()."
    ),
)
def positions(trial: Trial) -> None:
    """A state's text reads back as an equal state."""
    for state in trial.states(200):
        again = trial.game.setup(state.to_text())
        if again != state or hash(again) != hash(state):
            raise CheckFailed(
                N_("The text {text!r} was read as {position}."), text=state.to_text(), position=again.position
            )


@check(
    N_("A copy of a position is equal to it"),
    N_(
        "Keep only plain values in the position and in self: no open files, and no objects without == and a"
        " repr."
    ),
)
def values(trial: Trial) -> None:
    """States and views are immutable, and equal to their pickled copies."""
    kind = type(trial.game)
    # Plain pickle finds a class by its name, which one that was written in a cell may not have.
    packer = cloudpickle if kind.__module__ == "__main__" or "<locals>" in kind.__qualname__ else pickle
    for state in trial.states(5):
        for value in (state, state.view(0), state.view(None)):
            copy = pickle.loads(packer.dumps(value))
            if " at 0x" in repr(value):
                raise CheckFailed(
                    N_("The game's repr shows a memory address, which is different in every run.")
                )
            if (copy, hash(copy), repr(copy), copy.moves()) != (
                value,
                hash(value),
                repr(value),
                value.moves(),
            ):
                raise CheckFailed(N_("{value!r} is not equal to its own copy."), value=value)
            with suppress(AttributeError):
                copy.turn = 0
                raise CheckFailed(N_("{value!r} can be changed."), value=value)


@check(
    N_("A game can be saved and opened again"),
    N_(
        "Store each argument of __init__ under its own name, as a number, a text or True or False. Start any"
        " other attribute's name with _."
    ),
)
def records(trial: Trial) -> None:
    """A match reads back from its record and from its transcript."""
    for line in trial.first_lines(50):
        match = line.match()
        for text in (match.to_json(), match.to_text()):
            again = Match.from_text(text, trial.game if own_values(trial.game) else type(trial.game))
            if (again.game, again.history, again.state) != (trial.game, (*line.history,), line.states[-1]):
                raise CheckFailed(
                    N_("It was saved as {before!r}, and opened as {after!r}."),
                    before=match.state,
                    after=again.state,
                )
    if trial.thorough:
        _check_variations(trial)


def _check_variations(trial: Trial) -> None:
    rng = Random(0)
    for length in UNDO_SCRIPTS:
        trial.here = None
        match = Match(trial.game, rng.getrandbits(32))
        opening = len(match.history)
        for _step in range(length):
            if rng.random() < 0.2 and len(match.history) > opening:
                match.undo()
            elif moves := match.state.moves():
                match.play(rng.choice(moves))
        trial.here = Line(0, [*match.states], [*match.history]), len(match.history)
        again = Match.from_text(match.to_text(), trial.game)
        # A transcript does not say which ending came first.
        before, after = (replace(read_record(each.to_json()), identity=Identity()) for each in (match, again))
        if before != after:
            raise CheckFailed(N_("With its undone moves, the transcript of this game opens as another game."))


@check(
    N_("A seed plays the same game in every run of Python"),
    N_(
        "Python orders sets of text differently in every run. Loop over sorted(your_set), and never call"
        " hash()."
    ),
    lambda trial: trial.thorough,
)
def reruns(*trials: Trial) -> None:
    """Two fresh processes with different hash seeds play the same games.

    It takes several trials at once, since starting Python is most of its cost.
    """
    games = _packed(trials)
    for first, second in zip(_run_afresh(games, "1"), _run_afresh(games, "2"), strict=True):
        for place, (one, other) in enumerate(zip(first["moves"], second["moves"], strict=False)):
            if one != other:
                message = N_("In {game}, move {number} was {one!r} in one run and {other!r} in another.")
                raise CheckFailed(message, game=first["game"], number=place + 1, one=one, other=other)
        if first != second:
            message = N_("In {game}, the same moves gave another record, position or picture in another run.")
            raise CheckFailed(message, game=first["game"])


def _packed(trials: Sequence[Trial]) -> bytes:
    """A script that `runpy` runs cannot be imported elsewhere, so its classes must travel whole."""
    homes = (sys.modules.get(kind.__module__) for trial in trials for kind in type(trial.game).__mro__)
    with ExitStack() as registered:
        for script in {home for home in homes if home and home.__spec__ is None}:
            cloudpickle.register_pickle_by_value(script)
            registered.callback(cloudpickle.unregister_pickle_by_value, script)
        return bytes(cloudpickle.dumps([(trial.game, trial.max_turns) for trial in trials]))


def _run_afresh(games: bytes, hash_seed: str) -> list[dict[str, Any]]:
    run = subprocess.run(
        [sys.executable, "-c", f"import {__name__} as it; it._report_games()"],
        input=games,
        capture_output=True,
        env=os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": os.pathsep.join(map(str, sys.path))},
    )
    if run.returncode:
        cause = run.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise CheckFailed(N_("In a fresh Python, the game stopped with {cause}"), cause=cause)
    played: list[dict[str, Any]] = json.loads(run.stdout.splitlines()[-1])  # the game itself may print
    return played


def _report_games() -> None:
    games: list[tuple[Game[Any], int]] = pickle.loads(sys.stdin.buffer.read())
    played = []
    for game, max_turns in games:
        trial = Trial(game, max_turns=max_turns)
        for line in (trial.play(5), trial.play(5, "greedy", 30), trial.play(5, "mcts", 4, iterations=8)):
            match = line.match()
            kept = [match.to_json(), match.state.to_text(), match._repr_svg_()]
            played.append({"game": repr(game), "moves": [*map(str, line.history)], "kept": kept})
    print(f"\n{json.dumps(played)}")
