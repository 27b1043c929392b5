"""Actions are words. A game has too many moves to number them all, but they are spelt with few words."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Any

from gamelab.core.errors import GameError
from gamelab.words import _

END = ""
"""The word that ends a move which could also go on: `take red` beside `take red blue`."""
SPARES = 32
"""Actions kept for words that are not in the vocabulary."""


def words_in(move: Any) -> tuple[str, ...]:
    return tuple(word or " " for word in str(move).split(" "))


class Vocabulary:
    def __init__(self, words: Iterable[str]) -> None:
        self.words = tuple(sorted({END, *words}))
        self.size = len(self.words) + SPARES
        self._numbers = {word: number for number, word in enumerate(self.words)}

    def actions(self, words: Sequence[str]) -> dict[int, str]:
        """Each word under its action. Those that have none take the spare ones, in order."""
        strangers = [word for word in words if word not in self._numbers]
        if len(strangers) > SPARES:
            message = _(
                "The moves here use {count} words that have no action, such as {word}. List them in words=."
            )
            raise GameError(message.format(count=len(strangers), word=repr(strangers[0])))
        known = {self._numbers[word]: word for word in words if word in self._numbers}
        return known | dict(enumerate(strangers, start=len(self.words)))


class Spelling:
    """A decision under way. Words that leave no choice are filled in, but every decision takes an action."""

    def __init__(self, moves: Sequence[Any]) -> None:
        self._open = {(*words_in(move), END): move for move in moves}
        self.said: tuple[str, ...] = ()
        if len(moves) > 1:
            self._fill_in()

    def next_words(self) -> list[str]:
        return list(dict.fromkeys(words[len(self.said)] for words in self._open))

    def say(self, word: str) -> tuple[Any, ...]:
        """The moves that are still possible. With one left, the decision is made."""
        self._open = {words: move for words, move in self._open.items() if words[len(self.said)] == word}
        self._fill_in()
        return tuple(self._open.values())

    def _fill_in(self) -> None:
        agreed = takewhile(lambda words: len(set(words)) == 1, zip(*self._open, strict=False))
        self.said = tuple(words[0] for words in agreed)
