"""Naming a piece by what is printed on it: `[7 black]`, `[3 points, extra turn]` or `Machamp`."""

import dataclasses
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from difflib import SequenceMatcher
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from gamelab import InvalidPosition
from gamelab.core.spelling import fold, quoted, suggestion
from gamelab.i18n import _, one_of
from splendorlib.common.cards import Card, Piece
from splendorlib.common.colours import NOTHING, Palette
from splendorlib.common.notation import meanings

LISTED = 3
"""How many near pieces an error offers."""
LONGEST = 300
_BRACKETS = re.compile(r"\[([^\[\]]*)\]")
_SPELLINGS = meanings(
    level="nivel tier",
    points="point ponto pontos pt pts",
    crowns="crown coroa coroas",
    bonus="card carta",
    joker="curinga coringa",
    avengers="vingadores",
)
Phrase = tuple[str, ...]


class Description(NamedTuple):
    cost: Counter[str]
    traits: frozenset[str]


class Catalogue:
    """A game's pieces, by what people can see of them."""

    def __init__(self, pieces: Iterable[Piece], palette: Palette, reserved: Collection[str]) -> None:
        """`reserved` are the words that mean something else in a move or a position."""
        self.piece, self._palette, self._reserved = {piece.id: piece for piece in pieces}, palette, reserved
        self._spellings = _SPELLINGS | palette.synonyms

    def find(self, text: str, among: Collection[str], kind: str, taken: Collection[str] = ()) -> str:
        """The id of the piece that a description fits. Of pieces that are alike, one that is not `taken`.

        `kind` says what those `among` are, for an error.
        """
        said = self._read(text)
        fitting = self._fitting(said, among)
        free = [each for each in fitting if each not in taken] or fitting
        if len({*map(self.description, free)}) == 1:
            return free[0]
        if free:
            message = _("{text} fits several pieces. Say which: {pieces}.")
        else:
            message = _("{text} is not {kind}. The nearest are {pieces}.")
            free = sorted(among, key=lambda piece: self._distance(said, piece))[:LISTED]
        pieces = one_of(f"{self.description(each)} ({each})" for each in free[: 3 * LISTED])
        raise InvalidPosition(message.format(text=quoted(text), kind=kind, pieces=pieces or _("none")))

    def fitting(self, text: str, among: Collection[str]) -> list[str]:
        return self._fitting(self._read(text), among)

    def description(self, piece: str) -> str:
        """The shortest one that fits only this piece, and any that are just like it."""
        if piece not in self._written:
            self._written[piece] = self._shortest(piece)
        return self._written[piece]

    def mentions(self, text: str) -> Iterator[tuple[str, bool]]:
        """The text in parts, each with whether it describes a piece."""
        for place, part in enumerate(_BRACKETS.split(text)):
            if place % 2:
                yield part, True
            elif "[" in part or "]" in part:
                raise InvalidPosition(
                    _("A square bracket has no partner. Write a cost as in [3 red, 2 blue].")
                )
            else:
                parts = self._names.split(fold(part)) if self._names else [part]
                yield from ((each, bool(number % 2)) for number, each in enumerate(parts))

    # Reading

    @cached_property
    def _written(self) -> dict[str, str]:
        return {}

    @cached_property
    def _printed(self) -> dict[str, Description]:
        return {
            name: Description(+Counter(self._cost(piece)), frozenset(self._traits(piece)))
            for name, piece in self.piece.items()
        }

    def _cost(self, piece: Piece) -> Mapping[str, int]:
        wild = piece.wild_named if isinstance(piece, Card) else 0
        return {self._palette.names[-1]: wild, **piece.cost}

    def _traits(self, piece: Piece) -> Iterator[str]:
        """All else that is printed on it, in words. What people look at first comes first."""
        fields = {each.name: getattr(piece, each.name) for each in dataclasses.fields(piece)}
        for field in dict.fromkeys(("name", "bonus", "points", "level", *fields)):
            value, label = fields.get(field), field.replace("_", " ")
            if field in ("id", "tile", *self._palette.names):
                continue
            if isinstance(value, int):
                yield f"{value} {label}" if field in ("points", "crowns") else f"{label} {value}"
            elif isinstance(value, str) and value:
                is_plain = field in ("name", "ability", "power") or value == "joker"
                words = value if field == "name" else value.replace("_", " ")
                yield words if is_plain and value not in NOTHING else f"{label} {words}"

    def _words(self, text: str) -> Phrase:
        words = re.findall(r"\d+|[^\W\d_]+", re.sub("['’]", "", fold(text)))
        return tuple(self._spellings.get(word, word) for word in words)

    @cached_property
    def _phrases(self) -> dict[Phrase, set[str]]:
        """The traits that each run of words can mean. The last word of a trait may come first."""
        found: dict[Phrase, set[str]] = {}
        for trait in {trait for each in self._printed.values() for trait in each.traits}:
            words = self._words(trait)
            for phrase in (words, words[-1:] + words[:-1], words[1:] + words[:1]):
                found.setdefault(phrase, set()).add(trait)
        return found

    @cached_property
    def _names(self) -> re.Pattern[str] | None:
        """Finds a name outside brackets. One that is also an id or a word of ours needs its brackets."""
        names = {fold(getattr(piece, "name", "")) for piece in self.piece.values()}
        names -= {"", *map(fold, self.piece), *self._reserved, "over", "won", "yes", "by"}
        ways = [
            r"[\s_.,'’-]*".join(map(re.escape, re.findall(r"[^\s_.,'’-]+", name)))
            for name in sorted(names, key=len, reverse=True)
            if re.search(r"[^\W\d_]", name)
        ]
        return re.compile(rf"(?<![\w-])({'|'.join(ways)})(?![\w-])") if ways else None

    def _read(self, text: str) -> Description:
        if len(text) > LONGEST:
            raise InvalidPosition(_("{text} is too long to describe a piece.").format(text=quoted(text)))
        words, loose, traits = self._words(text), list[str](), set[str]()
        if named := self._run_together.get("".join(words)):
            return Description(Counter(), frozenset([named]))
        while words:
            size = next((n for n in range(len(words), 0, -1) if self._is_a_trait(words, n)), 0)
            if size:
                traits.add(min(self._phrases[words[:size]]))
            elif words[0].isdecimal() and words[1:2] and words[1] in self._palette.number:
                loose, size = loose + [words[1]] * min(int(words[0]), LONGEST), 2
            elif words[0] in self._palette.number:
                loose.append(words[0])
            elif words[0] not in NOTHING:
                raise self._unheard_of(text, words)
            words = words[size or 1 :]
        if not (loose or traits):
            raise InvalidPosition(_("Between square brackets, give a cost, as in [3 red, 2 blue]."))
        return Description(Counter(loose), frozenset(traits))

    def _is_a_trait(self, words: Phrase, size: int) -> bool:
        """In "crowns 2 red", the number belongs to the colour."""
        counts_a_colour = (
            words[size - 1].isdecimal() and words[size:][:1] and words[size] in self._palette.number
        )
        is_a_card = words[size + 1 :][:1] == ("bonus",)
        return words[:size] in self._phrases and (words[0] == "level" or is_a_card or not counts_a_colour)

    @cached_property
    def _run_together(self) -> dict[str, str]:
        """So that "Spiderman" finds Spider-Man."""
        names = (getattr(piece, "name", "") for piece in self.piece.values())
        return {"".join(self._words(name)): name for name in names if self._words(name)}

    def _unheard_of(self, text: str, words: Phrase) -> InvalidPosition:
        what = " ".join(words[:2] if words[0].isdecimal() or words[0] == "level" else words[:1])
        known = [*self._palette.names, *sorted(set().union(*self._phrases.values()))]
        message = _("In {text}, no piece has {what}.").format(text=quoted(text), what=quoted(what))
        return InvalidPosition(message + suggestion(what.lstrip("0123456789 "), known))

    def _fitting(self, said: Description, among: Collection[str]) -> list[str]:
        """A cost is given whole or not at all. Without one, a piece that has none is meant first."""
        alike = [each for each in among if said.traits <= self._printed[each].traits]
        priced = [each for each in alike if self._printed[each].cost == said.cost]
        is_named = not said.traits.isdisjoint(self._run_together.values())
        return priced if said.cost or (priced and not is_named) else alike

    def _distance(self, said: Description, piece: str) -> tuple[float, float]:
        cost, traits = self._printed[piece]
        off = ((cost - said.cost) + (said.cost - cost)).total() if said.cost else 0
        spelt = SequenceMatcher(None, " ".join(sorted(said.traits)), getattr(self.piece[piece], "name", ""))
        return off + 2 * len(said.traits - traits), -spelt.ratio()

    def _shortest(self, piece: str) -> str:
        printed, name = self._printed[piece], getattr(self.piece[piece], "name", "")
        alike = [each for each in self.piece if self._printed[each] == printed]
        cost = self._palette.write(printed.cost[colour] for colour in self._palette.names)
        parts = [*filter(None, [name, cost]), *(t for t in self._traits(self.piece[piece]) if t != name)]
        first = parts[: bool(name or cost)]
        for size in range(len(parts) + 1):
            for more in combinations(parts[len(first) :], size):
                text = re.sub(r"[\[\]#;{}/]", " ", ", ".join([*first, *more]))
                if self._words(text) and self.fitting(text, self.piece) == alike:
                    return f"[{text}]"
        return piece
