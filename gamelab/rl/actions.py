"""Actions are words. A game has too many moves to number them all, but they are spelt with few words."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Any

from gamelab.core.errors import GameError
from gamelab.i18n import _

END = ""
"""The word that ends a move which could also go on: `take red` beside `take red blue`."""
SPARES = 32
"""Actions kept for words that are not in the vocabulary."""


def words_in(move: Any) -> tuple[str, ...]:
    """A move's text, split at its spaces."""
    return tuple(word or " " for word in str(move).split(" "))


class Vocabulary:
    """Numbers the words of a game: each is an action. `SPARES` more actions follow them."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = tuple(sorted({END, *words}))
        self.size = len(self.words) + SPARES
        self._numbers = {word: number for number, word in enumerate(self.words)}

    def actions(self, words: Sequence[str]) -> dict[int, str]:
        """The given words by their actions. Words outside the vocabulary take the spare ones, in order."""
        unknown = [word for word in words if word not in self._numbers]
        if len(unknown) > SPARES:
            message = _(
                "The moves here use {count} words that have no action, such as {word}. List them in words=."
            )
            raise GameError(message.format(count=len(unknown), word=repr(unknown[0])))
        known = {self._numbers[word]: word for word in words if word in self._numbers}
        return known | dict(enumerate(unknown, start=len(self.words)))


class PartialMove:
    """A move that is being chosen word by word. Words that leave no choice are filled in.

    Every decision takes at least one action, even if it has only one legal move.
    """

    def __init__(self, moves: Sequence[Any]) -> None:
        self._open = {(*words_in(move), END): move for move in moves}
        self.said: tuple[str, ...] = ()
        if len(moves) > 1:
            self._fill_in()

    def next_words(self) -> list[str]:
        """The words that can come next."""
        return list(dict.fromkeys(words[len(self.said)] for words in self._open))

    def add_word(self, word: str) -> tuple[Any, ...]:
        """Choose the next word, and return the moves that still fit. With one left, the move is chosen."""
        self._open = {words: move for words, move in self._open.items() if words[len(self.said)] == word}
        self._fill_in()
        return tuple(self._open.values())

    def _fill_in(self) -> None:
        agreed = takewhile(lambda words: len(set(words)) == 1, zip(*self._open, strict=False))
        self.said = tuple(words[0] for words in agreed)
