"""Reading the pieces that a position's text names, by their ids or by their descriptions."""

import re
from collections.abc import Collection
from functools import lru_cache

from gamelab import InvalidPosition
from gamelab.core.spelling import fold, quoted, suggestion
from gamelab.i18n import _
from splendorlib.common.descriptions import Catalogue
from splendorlib.common.notation import listed

_folded = lru_cache(maxsize=4096)(fold)


class Ids:
    """It also sees that no piece is in two places."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.placed: set[str] = set()
        self._catalogue, self._described = catalogue, dict[str, str]()
        self._in_play: Collection[str] = ()

    def one_word_each(self, text: str) -> str:
        """A line's value with a single word for each description, so that it can be split like any list."""
        parts = [*self._catalogue.mentions(text)]
        if len(parts) == 1:
            return text
        return "".join(self._word_for(part) if describes else part for part, describes in parts)

    def _word_for(self, description: str) -> str:
        word = f"[{len(self._described)}]"
        self._described[word] = description
        return f" {word} "

    def again(self) -> "Ids":
        """A reader for a line that names pieces which are placed already, or that every player can have."""
        other = Ids(self._catalogue)
        other._described, other._in_play = self._described, self.placed
        return other

    def one(self, word: str, allowed: Collection[str], kind: str) -> str:
        """`kind` says what belongs here, such as "a card of deck 2"."""
        found = self._find(word, allowed, kind)
        if found in self.placed:
            shown = f"[{self._described[word]}] ({found})" if word in self._described else found
            raise InvalidPosition(_("{id} is in two places.").format(id=shown))
        self.placed.add(found)
        return found

    def many(self, text: str, allowed: Collection[str], kind: str) -> tuple[str, ...]:
        return tuple(self.one(word, allowed, kind) for word in listed(text))

    def spelt_out(self, text: str) -> str:
        """A line's value with an id for each description, of a piece that is placed already."""
        every, kind = self._catalogue.piece, _("a piece of this game")
        return re.sub(r"(\[\d+\]) ?", lambda word: self.again().one(word[1], every, kind), text)

    def _find(self, word: str, allowed: Collection[str], kind: str) -> str:
        if word in self._described:
            unlikely = {*allowed} - {*self._in_play} if self._in_play else set()
            return self._catalogue.find(self._described[word], allowed, kind, self.placed | unlikely)
        found = next((piece for piece in allowed if _folded(piece) == word), None)
        if found is None:
            names = (getattr(self._catalogue.piece.get(piece), "name", "") for piece in allowed)
            message = _("{id} is not {kind}.").format(id=quoted(word.upper()), kind=kind)
            raise InvalidPosition(message + suggestion(word, [*allowed, *filter(None, names)]))
        return found
