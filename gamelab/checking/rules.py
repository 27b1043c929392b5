"""Checks of the rules: legal moves, determinism, endings, odds and the count of pieces."""

import math
from collections import Counter
from random import Random

from gamelab import bots
from gamelab.checking.check import check
from gamelab.checking.trial import CheckFailed, Trial, refusal
from gamelab.core.options import whole_number
from gamelab.core.values import CHANCE
from gamelab.i18n import N_, _

LONG_GAME = 500


@check(
    N_("The game can be played"),
    N_("Call the method yourself in a cell, with this position, and see what it returns."),
)
def plays(trial: Trial) -> None:
    """Games can be played without error, and no two legal moves have the same text."""
    whole_number("players", trial.game.players, 1)
    for state in trial.every_state():
        texts = [str(move) for move in state.moves()]
        if len(set(texts)) < len(texts):
            message = N_("Two moves are written {move!r}. Offer it once, or give each a text of its own.")
            raise CheckFailed(message, move=Counter(texts).most_common(1)[0][0])


@check(
    N_("The same move always leads to the same position"),
    N_(
        "Keep all that changes in the position, never in self, and make a new position in play(). Use tuples"
        " or a NamedTuple. For luck, return CHANCE from to_move() instead of calling random."
    ),
)
def repeats(trial: Trial) -> None:
    """`initial`, `moves` and `play` give the same result when they are called again."""
    game = trial.game
    for line in trial.first_lines(100):
        trial.here = line, 0
        if game.initial() != line.states[0].position:
            raise CheckFailed(
                N_("initial() now gives {position}, which is not equal to what it gave before."),
                position=game.initial(),
            )
    for line, place in trial.places(40):
        state = line.states[place]
        offered = () if state.outcome else game.moves(state.position)
        if isinstance(offered, set | frozenset | str):
            message = N_("moves() returned a {kind}. It must be a list, which keeps its order.")
            raise CheckFailed(message, kind=type(offered).__name__)
        if (again := tuple(offered)) != state.moves():
            raise CheckFailed(
                N_("moves() gave {first}, and later {again}."), first=[*state.moves()], again=[*again]
            )
        if place < len(line.history):
            move, first = line.history[place], line.states[place + 1].position
            if (second := game.play(state.position, move)) != first:
                message = N_("Playing {move!r} here gave {first}, and later {again}.")
                raise CheckFailed(message, move=str(move), first=first, again=second)


@check(
    N_("The game can end"),
    N_(
        "Make sure that outcome() returns an Outcome at some point, and that each turn brings that point"
        " nearer."
    ),
    lambda trial: trial.thorough,
)
def ends(trial: Trial) -> None:
    """At least one game reaches an outcome."""
    turns = max(LONG_GAME, trial.max_turns)
    if (
        not any(line.states[-1].outcome for line in trial.lines)
        and not trial.play(3, "greedy", turns).states[-1].outcome
    ):
        raise CheckFailed(
            N_("No game ended, though one was given {turns} turns. For longer games, raise max_turns."),
            turns=turns,
        )


@check(
    N_("A finished game names its winners"),
    N_("Seats count from 0. List each winner once, or none for a draw, and give every seat a score or none."),
)
def outcomes(trial: Trial) -> None:
    """An outcome names real seats and has a score for each, and no move is accepted after it."""
    players = trial.game.players
    for line in trial.lines:
        trial.here = line, len(line.history)
        if not (outcome := line.states[-1].outcome):
            continue
        if len({*outcome.winners} & {*range(players)}) < len(outcome.winners):
            message = N_("The winners are {winners}, and the seats are {seats}.")
            raise CheckFailed(message, winners=[*outcome.winners], seats=[*range(players)])
        if len(outcome.scores) != players:
            raise CheckFailed(
                N_("The scores are {scores}, for {players} players."),
                scores=[*outcome.scores],
                players=players,
            )
        for move in line.history[-1:]:
            if refusal(line.states[-1], move) != _("The game is over."):
                raise CheckFailed(
                    N_("The move {move!r} is not refused as too late, after the end."), move=str(move)
                )


@check(
    N_("Chance's odds add up to 1"),
    N_("chances() must give each move of moves(), in that order, with odds above 0 that add up to 1."),
)
def odds(trial: Trial) -> None:
    """`chances` lists chance's legal moves, with positive odds that add up to 1."""
    for state in trial.states(300):
        chances, moves = state.chances(), state.moves() if state.to_move == CHANCE else ()
        if (listed := tuple(move for move, _odds in chances)) != moves:
            raise CheckFailed(
                N_("chances() lists {listed}, and moves() lists {moves}."), listed=[*listed], moves=[*moves]
            )
        if never := [move for move, odds in chances if not odds > 0]:
            raise CheckFailed(N_("The move {move!r} has no chance of happening."), move=str(never[0]))
        if chances and not math.isclose(total := sum(odds for _move, odds in chances), 1, rel_tol=1e-6):
            raise CheckFailed(N_("The probabilities add up to {total:.7g}."), total=float(total))


@check(
    N_("No piece appears or vanishes"),
    N_("Look at what play() does with the last move: a piece must leave one place as it enters another."),
    lambda trial: trial.components,
)
def components(trial: Trial) -> None:
    """`trial.components` gives the same count in every state."""
    assert trial.components
    at_start = trial.components(trial.game.start())
    for state in trial.every_state():
        if (now := trial.components(state)) != at_start:
            if isinstance(now, Counter) and isinstance(at_start, Counter):
                message = N_("Since the start, {gained} appeared and {lost} vanished.")
                raise CheckFailed(message, gained=dict(now - at_start), lost=dict(at_start - now))
            raise CheckFailed(
                N_("The count was {before} at the start, and is {after} here."), before=at_start, after=now
            )


@check(
    N_("Every bot plays legal moves"),
    N_(
        "A bot returns one of view.moves(). evaluate() gives a share for each seat, and rate_moves() a number"
        " for each move."
    ),
    lambda trial: trial.thorough,
)
def bots_play(trial: Trial) -> None:
    """Every bot that the game offers returns a legal move."""
    for name in bots.names(trial.game):
        bot = bots.get(name, trial.game, **({"iterations": 8} if name in ("mcts", "expert") else {}))
        for state in trial.states(12):
            if (
                state.to_move not in (None, CHANCE)
                and (move := bot(state.view(state.to_move), Random(0))) not in state.moves()
            ):
                raise CheckFailed(
                    N_("The bot {bot} chose {move!r}, which is not legal here."), bot=name, move=move
                )
