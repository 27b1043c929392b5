"""What the coach may say of any game, and how to check it: by playing on from the true state."""

import re
from functools import cached_property
from itertools import chain, islice
from random import Random

from gamelab import CHANCE


class Played:
    """A legal move, in a state whose secrets the coach never saw."""

    def __init__(self, state, move):
        self.state, self.move, self.game, self.seat = state, move, state.game, state.to_move
        self.view, self.after, self.rng = state.view(self.seat), state.play(move), Random(str(move))

    def dealt(self, state):
        while state.to_move == CHANCE:
            state = state.play(self.rng.choice(state.moves()))
        return state

    def goes_on(self, state):
        return state.to_move == self.seat and state.turn == self.state.turn

    def choices(self, state):
        return state.moves()

    def every_finish(self):
        """The ways to finish the turn, under one deal."""
        stack, seen = [self.after], set()
        while stack:
            state = self.dealt(stack.pop())
            if not self.goes_on(state):
                yield state
            elif state not in seen:
                seen.add(state)
                stack += [state.play(move) for move in self.choices(state)[::-1]]

    def can(self, holds):
        return any(map(holds, chain(self.finishes, islice(self.every_finish(), 30_000))))

    def finish(self):
        state = self.dealt(self.after)
        while self.goes_on(state):
            state = self.dealt(state.play(self.rng.choice(self.choices(state))))
        return state

    @cached_property
    def finishes(self):
        """A few ways to finish the turn, by lot."""
        return [self.finish() for _ in range(3)]

    def won(self, state):
        return bool(state.outcome) and state.outcome.winners == (self.seat,)


def can_win_at_once(state, seat):
    """By a move and whatever else the turn holds."""

    def wins(move):
        played = Played(state, move)
        return played.can(played.won)

    return state.to_move == seat and any(map(wins, state.moves()))


def wins_whatever_the_answer(p, rival):
    answers = p.after.moves()
    return p.after.to_move == int(rival) - 1 and all(
        can_win_at_once(p.after.play(a), p.seat) for a in answers
    )


def stops_a_win(p, rival):
    rival = int(rival) - 1
    others = (p.state.play(other) for other in p.state.moves())
    return not can_win_at_once(p.after, rival) and any(can_win_at_once(other, rival) for other in others)


def gains(p):
    ways = [(p.after.play(dealt), odds) for dealt, odds in p.after.chances()] or [(p.after, 1)]
    scores = p.game.scores
    return [(scores(way.position)[p.seat] - scores(p.state.position)[p.seat], odds) for way, odds in ways]


def changes_the_score(p, low, high, mean):
    found = min(gains(p))[0], max(gains(p))[0], round(sum(gain * odds for gain, odds in gains(p)), 2)
    return found == (float(low), float(high), float(mean))


def wins_in_a_guess(p):
    """The sentence owns up to being a guess, so one more guess, or the truth, should bear it out."""
    guesses = (Played(p.view.sample(Random(seed)), p.move) for seed in range(8))
    return p.view.position != p.state.position and any(guess.can(guess.won) for guess in guesses)


CLAIMS = {
    r"It is your only move\.": lambda p: len(p.state.moves()) == 1,
    r"It wins the game this turn\.": lambda p: all(map(p.won, p.finishes)),
    r"It lets you win the game this turn\.": lambda p: Played(p.state, p.move).can(p.won),
    r"It won the game this turn in each of the coach's guesses at what is hidden\.": wins_in_a_guess,
    r"Whatever Player (\d+) answers, you can win with your next move\.": wins_whatever_the_answer,
    r"Beware: it leaves Player (\d+) a winning move\.": lambda p, n: can_win_at_once(p.after, int(n) - 1),
    r"It leaves Player (\d+) no winning move, unlike some of your other moves\.": stops_a_win,
    r"It adds (\S+) to your score\.": lambda p, gain: {each for each, _odds in gains(p)} == {float(gain)},
    r"It changes your score by (\S+) to (\S+), and adds (\S+) on average\.": changes_the_score,
}


def check(claims, played, sentence):
    """Whether a sentence is true. One that nobody knows how to check is an error."""
    known = [(found, holds) for claim, holds in claims.items() if (found := re.fullmatch(claim, sentence))]
    assert len(known) == 1, f"No one way to check: {sentence}"
    ((found, holds),) = known
    return holds(played, *found.groups())
