"""Why a move is good: what can be proved of any game, and then what the game has to say for itself."""

import re
from collections.abc import Iterator
from itertools import count, islice
from typing import Any

from gamelab.coach.weighing import Weighed
from gamelab.core.chance import SplitMix
from gamelab.core.state import State, View
from gamelab.core.values import CHANCE
from gamelab.words import _, name_of, ngettext

MOST_SENTENCES = 2
GUESSES = 8
PROOF_SIZE = 600
"""A proof gives up after this many states, and then nothing is claimed."""


def explain(view: View[Any], weighed: Weighed) -> str:
    """At most two sentences. Only if there is nothing to say of the position do they speak of the search."""
    move, guesses = weighed.move, _guesses(view)
    own = view.game.reasons(view, move)
    told = [*_certainties(view, move, guesses), *([own] if isinstance(own, str) else own or ())]
    if not told and guesses[0].position == view.position:
        told = [*_open_facts(guesses[0], move)]
    sentences = (re.sub(r"(?<!\.)\.\.$", ".", sentence) for sentence in told)  # a name may end in a dot
    return " ".join(islice(sentences, MOST_SENTENCES)) or _method(weighed.trials)


def _method(trials: int) -> str:
    if not trials:
        return _("That chance is exact, if everyone plays perfectly from here.")
    return ngettext(
        "That chance comes from {count} look ahead.",
        "That chance is the average of {count} looks ahead.",
        trials,
    ).format(count=trials)


def _guesses(view: View[Any]) -> list[State]:
    """Just the true state, if nothing is hidden."""
    rng = SplitMix(0)
    return list(dict.fromkeys(view.sample(rng) for _guess in range(GUESSES)))


def _certainties(view: View[Any], move: Any, guesses: list[State]) -> Iterator[str]:
    if len(view.moves()) == 1:
        yield _("It is your only move.")
    if all(_wins_this_turn(guess, move) for guess in guesses):
        if guesses[0].position == view.position:
            yield _("It wins the game this turn.")
        else:
            yield _("It won the game this turn in each of the coach's guesses at what is hidden.")


def _wins_this_turn(state: State, move: Any) -> bool:
    """Whether the mover wins alone before anyone else moves, whatever is dealt, by ending the turn well."""
    seat, looked = state.to_move, count()

    def wins(now: State, depth: int) -> bool:
        if now.outcome:
            return now.outcome.winners == (seat,)
        if next(looked) > PROOF_SIZE or depth > 20:
            return False
        if now.to_move == CHANCE:
            return all(wins(now.play(dealt), depth + 1) for dealt in now.moves())
        own_turn = (now.to_move, now.turn) == (seat, state.turn)
        return own_turn and any(wins(now.play(follow_up), depth + 1) for follow_up in now.moves())

    return wins(state.play(move), 0)


def _open_facts(state: State, move: Any) -> Iterator[str]:
    """For a game with no secrets and no reasons of its own."""
    seat, after = state.to_move or 0, state.play(move)
    rival, small = after.to_move, len(state.moves()) * len(after.moves()) <= PROOF_SIZE
    if rival not in (seat, CHANCE, None) and small:
        who = name_of(rival or 0)
        if all(_has_a_winning_move(after.play(reply), seat) for reply in after.moves()):
            yield _("Whatever {who} answers, you can win with your next move.").format(who=who)
        elif _has_a_winning_move(after, rival):
            yield _("Beware: it leaves {who} a winning move.").format(who=who)
        elif any(_has_a_winning_move(state.play(other), rival) for other in state.moves()):
            yield _("It leaves {who} no winning move, unlike some of your other moves.").format(who=who)
    yield from _scoring(state, after)


def _has_a_winning_move(state: State, seat: int | None) -> bool:
    outcomes = (state.play(move).outcome for move in state.moves() if state.to_move == seat)
    return any(outcome and outcome.winners == (seat,) for outcome in outcomes)


def _scoring(state: State, after: State) -> Iterator[str]:
    seat, scores = state.to_move or 0, state.game.scores
    ways = [(after.play(dealt), odds) for dealt, odds in after.chances()] or [(after, 1.0)]
    if not scores(state.position) or any(way.to_move == CHANCE for way, _odds in ways):
        return
    gains = [(scores(way.position)[seat] - scores(state.position)[seat], odds) for way, odds in ways]
    low, high, mean = min(gains)[0], max(gains)[0], sum(gain * odds for gain, odds in gains)
    if low == high > 0:
        yield _("It adds {gain:g} to your score.").format(gain=low)
    elif mean > 0:
        message = _("It changes your score by {low:g} to {high:g}, and adds {mean:.2g} on average.")
        yield message.format(low=low, high=high, mean=mean)
