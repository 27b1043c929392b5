"""A game's action and observation spaces, found by playing random games."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from gamelab.core.chance import SplitMix
from gamelab.core.presentation import Words
from gamelab.core.state import State, View
from gamelab.core.values import CHANCE
from gamelab.rl.actions import SPARES, PartialMove, Vocabulary, words_in
from gamelab.rl.observations import Layout

SURVEYED_MOVES = 6000
LONGEST_SURVEYED_GAME = 600
EXAMPLE_EVERY = 5

Features = Callable[[View[Any]], Any]
Observation = dict[str, Any]


class Encoding:
    """The vocabulary and the vector layout for a game. `features` and `words` are as in `GameEnv`."""

    def __init__(self, start: State, features: Features | None, words: tuple[str, ...]) -> None:
        self._features = features
        rng, examples, moves = SplitMix(0), [], set[str]()
        for number, state in enumerate(_survey(start, rng)):
            moves.update(map(str, state.moves()))  # chance's too, as they name every card
            if state.to_move != CHANCE and (number < 200 or rng.randrange(EXAMPLE_EVERY) == 0):
                examples.append(self._described(state.view(rng.randrange(state.game.players))))
        self.layout = Layout(examples)
        # A move may be too rare for the survey. Still, its verb has synonyms and its pieces lie somewhere.
        typed = (word for meaning in Words.of(start.game).synonyms.values() for word in meaning.split())
        played = (word for move in moves for word in words_in(move))
        self.vocabulary = Vocabulary({*words, *played, *typed, *self.layout.words})
        spares = (f"spare {number}" for number in range(SPARES))
        self.names = (*self.layout.names, *(f"said={word}" for word in (*self.vocabulary.words, *spares)))

    def observe(self, view: View[Any], partial: PartialMove | None) -> Observation:
        """A view's observation vector and action mask. `partial` is the viewer's unfinished move, if any."""
        mask, said = np.zeros(self.vocabulary.size, np.int8), np.zeros(self.vocabulary.size, np.float32)
        if partial:
            mask[list(self.vocabulary.actions(partial.next_words()))] = 1
            for word in partial.said:
                said[list(self.vocabulary.actions([word]))] += 1
        return {
            "observation": np.concatenate([self.layout.vector(self._described(view)), said]),
            "action_mask": mask,
        }

    def _described(self, view: View[Any]) -> dict[str, Any]:
        return {
            "seat": f"seat {view.seat}",
            "to_move": f"seat {view.to_move}",
            "turn": view.turn,
            "view": self._features(view) if self._features else view.position,
        }


def _survey(start: State, rng: SplitMix) -> Iterator[State]:
    state, length = start, 0
    for _move in range(SURVEYED_MOVES):
        yield state
        if state.outcome or length == LONGEST_SURVEYED_GAME:
            state, length = start, 0
        elif state.to_move == CHANCE:
            state, length = state.play(state.game.chance_at(state.position, rng.random())), length + 1
        else:
            state, length = state.play(rng.choice(state.moves())), length + 1
