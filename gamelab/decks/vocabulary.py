"""The words that a file has in its columns of few values, gathered to ask what the unknown ones mean."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from gamelab.core.spelling import fold
from gamelab.decks.answers import Answers
from gamelab.decks.columns import MAX_WORD, Column, tidy
from gamelab.decks.faults import LEFT_OUT, FileWord
from gamelab.decks.grids import Unreadable

MOST_WORDS = 30
"""A column with more different words holds something else, and nobody would explain them all."""


class Vocabulary:
    def __init__(self, answers: Answers) -> None:
        self._answers = answers
        self._seen: defaultdict[str, dict[str, Column]] = defaultdict(dict)

    def note(self, cells: Mapping[str, str], columns: Iterable[Column]) -> None:
        for column in columns:
            cell = cells.get(column.name, "")
            if not isinstance(cell, Unreadable) and 0 < len(tidy(cell)) <= MAX_WORD and column.offers():
                self._seen[column.name].setdefault(tidy(cell), column)

    def in_doubt(self) -> list[FileWord]:
        """The unknown and the explained words, and the numbers beside them: if 0 is a level, 1 may mean 2."""
        asked = []
        for name, seen in self._seen.items():
            words = [self._word(seen[text], text) for text in sorted(seen)] if len(seen) <= MOST_WORDS else []
            odd = [w for w in words if w.meaning is None or (name, fold(w.text)) in self._answers.values]
            has_number = any(word.text.isdigit() for word in odd)
            asked += [word for word in words if word in odd or (has_number and word.text.isdigit())]
        return asked

    def _word(self, column: Column, text: str) -> FileWord:
        meant = self._answers.meaning(column.name, text)
        value = LEFT_OUT if meant is None else column.understood(meant[column.name])
        return FileWord(column.name, text, None if value is None else str(value), column.offers())
