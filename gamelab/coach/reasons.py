"""Why a move is good: what can be proved of any game, and then what the game has to say for itself."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import count
from typing import Any

from gamelab.coach.advice import GivesReasons
from gamelab.coach.move_values import MoveValue
from gamelab.core.chance import SplitMix
from gamelab.core.state import State, View
from gamelab.core.values import CHANCE
from gamelab.i18n import _, decimal, name_of, ngettext

GUESSES = 8
PROOF_SIZE = 600
"""A proof gives up after this many states, and then nothing is claimed."""
SCREENING_SIZE = 120
"""Every legal move gets this many, under one deal, to show that it is worth a proof."""


def explain(view: View[Any], evaluated: MoveValue, said: Collection[str] = ()) -> str:
    """The reason for a move: the most important sentence, and a second that makes it differ from `said`.

    If there is nothing to say of the position, it says how the chance was found.
    """
    told = [
        re.sub(r"(?<!\.)\.\.$", ".", each) for each in sentences(view, evaluated.move)
    ]  # a name may end in a dot
    reasons = [f"{told[0]} {second}" for second in told[1:]] or told or [_method(evaluated.trials)]
    return next((reason for reason in reasons if reason not in said), reasons[0])


def sentences(view: View[Any], move: Any) -> list[str]:
    """Every sentence that the coach can say of a move, the most important first."""
    guesses = _guesses(view)
    own = view.game.reasons(view, move) if isinstance(view.game, GivesReasons) else ()
    told = [own] if isinstance(own, str) else [*(own or ())]
    if not _promises_a_win(told):
        told[:0] = _victory(view, move, guesses)
    if len(view.moves()) == 1:
        told.insert(0, _("It is your only move."))
    return told or ([*_open_facts(guesses[0], move)] if guesses[0].position == view.position else [])


def winning_moves(view: View[Any]) -> list[Any]:
    """The legal moves that are sure to win this turn. A search may rank one below a later win."""
    guess = _guesses(view)[0]
    likely = (
        move for move in view.moves() if _wins_this_turn(guess, move, any, deals=1, size=SCREENING_SIZE)
    )
    proved = {move: told for move in likely if _promises_a_win(told := sentences(view, move))}
    return sorted(proved, key=lambda move: _("It wins the game this turn.") not in proved[move])


def _promises_a_win(told: list[str]) -> bool:
    return _("It wins the game this turn.") in told or _("It lets you win the game this turn.") in told


def _method(trials: int) -> str:
    if not trials:
        return _("That chance is exact, if everyone plays perfectly from here.")
    return ngettext(
        "That chance comes from {count} look ahead.",
        "That chance is the average of {count} looks ahead.",
        trials,
    ).format(count=decimal(trials))


def _guesses(view: View[Any]) -> list[State]:
    """Just the true state, if nothing is hidden."""
    rng = SplitMix(0)
    return list(dict.fromkeys(view.sample(rng) for _guess in range(GUESSES)))


def _victory(view: View[Any], move: Any, guesses: list[State]) -> Iterator[str]:
    if not all(_wins_this_turn(guess, move, any) for guess in guesses):
        return
    if guesses[0].position != view.position:
        yield _("It won the game this turn in each of the coach's guesses at what is hidden.")
    elif _wins_this_turn(guesses[0], move, all):
        yield _("It wins the game this turn.")
    else:
        yield _("It lets you win the game this turn.")


def _wins_this_turn(
    state: State,
    move: Any,
    follow_ups: Callable[[Iterable[bool]], bool],
    deals: int | None = None,
    size: int = PROOF_SIZE,
) -> bool:
    """Whether the mover wins alone before anyone else moves, whatever is dealt, by `any` or `all` choices."""
    seat, looked = state.to_move, count()

    def wins(now: State, depth: int) -> bool:
        if now.outcome:
            return now.outcome.winners == (seat,)
        if next(looked) > size or depth > 20:
            return False
        if now.to_move == CHANCE:
            return all(wins(now.play(dealt), depth + 1) for dealt in now.moves()[:deals])
        own_turn = (now.to_move, now.turn) == (seat, state.turn)
        return own_turn and follow_ups(wins(now.play(follow_up), depth + 1) for follow_up in now.moves())

    return wins(state.play(move), 0)


def _open_facts(state: State, move: Any) -> Iterator[str]:
    """For a game with no secrets and no reasons of its own."""
    seat, after = state.to_move or 0, state.play(move)
    rival, small = after.to_move, len(state.moves()) * len(after.moves()) <= PROOF_SIZE
    if rival not in (seat, CHANCE, None) and small:
        who, replies = name_of(rival or 0), [after.play(reply) for reply in after.moves()]
        settled = all(reply.to_move not in (rival, CHANCE) for reply in replies)  # or a win may yet follow
        if all(_has_a_winning_move(reply, seat) for reply in replies):
            yield _("Whatever {who} answers, you can win with your next move.").format(who=who)
        elif _has_a_winning_move(after, rival):
            yield _("Beware: it leaves {who} a winning move.").format(who=who)
        elif settled and any(_has_a_winning_move(state.play(other), rival) for other in state.moves()):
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
        yield _("It adds {gain} to your score.").format(gain=_figure(low))
    elif mean > 0:
        message = _("It changes your score by {low} to {high}, and adds {mean} on average.")
        yield message.format(low=_figure(low), high=_figure(high), mean=_figure(mean))


def _figure(value: float) -> str:
    """To two places, without the zeros at the end."""
    return decimal(value, next(places for places in range(3) if round(value, places) == round(value, 2)))
