"""The kinds of token: what they are called, how they look, and how they are counted."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, repeat

from gamelab import InvalidPosition, svg
from gamelab.core.spelling import quoted, suggestion, words_of
from gamelab.i18n import _, all_of, ngettext

Amounts = tuple[int, ...]
"""How many of each colour, in the order of a palette."""


@dataclass(frozen=True)
class Colour:
    name: str
    word: Callable[[int], str] = field(repr=False)
    """The name in the display language, for that many tokens."""
    hue: str = field(repr=False)
    outline: Sequence[svg.Point] = field(repr=False, compare=False)
    """Each colour has a shape of its own, about 1 in radius, so that nobody needs to tell hues apart."""
    spellings: str = field(repr=False)

    def also(self, spellings: str) -> "Colour":
        """The same colour, which people may also call by these words."""
        return replace(self, spellings=f"{self.spellings} {spellings}")


WHITE = Colour(
    "white",
    lambda n: ngettext("white", "white", n),
    "#e4ebf2",
    [(-0.58, -0.8), (0.58, -0.8), (1.08, -0.18), (0, 1.08), (-1.08, -0.18)],
    "diamond diamonds branco branca brancos brancas diamante diamantes",
)
BLUE = Colour(
    "blue",
    lambda n: ngettext("blue", "blue", n),
    "#2468d4",
    svg.ring(12, 0.98, 15),
    "sapphire sapphires azul azuis safira safiras",
)
GREEN = Colour(
    "green",
    lambda n: ngettext("green", "green", n),
    "#12884f",
    [(-0.5, -1), (0.5, -1), (0.78, -0.72), (0.78, 0.72), (0.5, 1), (-0.5, 1), (-0.78, 0.72), (-0.78, -0.72)],
    "emerald emeralds verde verdes esmeralda esmeraldas",
)
RED = Colour(
    "red",
    lambda n: ngettext("red", "red", n),
    "#d22b3c",
    svg.ring(4, 1.14),
    "ruby rubies vermelho vermelha vermelhos vermelhas rubi rubis",
)
BLACK = Colour(
    "black",
    lambda n: ngettext("black", "black", n),
    "#3b3440",
    svg.ring(6, 1.04, 30),
    "onyx preto preta pretos pretas onix",
)
GOLD = Colour(
    "gold",
    lambda n: ngettext("gold", "gold", n),
    "#eeb422",
    [point for pair in zip(svg.ring(5, 1.14), svg.ring(5, 0.66, 36), strict=True) for point in pair],
    "ouro ouros dourado dourada dourados douradas",
)
YELLOW = Colour(
    "yellow",
    lambda n: ngettext("yellow", "yellow", n),
    "#f4d03a",
    [(-0.3, -0.95), (0.3, -0.95), (1.1, 0.6), (0.85, 0.9), (-0.85, 0.9), (-1.1, 0.6)],
    "amarelo amarela amarelos amarelas",
)
PURPLE = Colour(
    "purple", lambda n: ngettext("purple", "purple", n), "#8440c4", svg.ring(5, 1.08), "roxo roxa roxos roxas"
)
CROWN = Colour(
    "noble",
    str,
    "#4b2140",
    [(-1.2, 0.9), (-1.4, -0.9), (-0.6, 0), (0, -1.1), (0.6, 0), (1.4, -0.9), (1.2, 0.9)],
    "",
)
"""No token: it stands for a noble, among the colours that a tile asks for."""
UNDECIDED = Colour("copy", lambda n: _("copy"), "#7a5aa6", svg.ring(5, 1), "")
"""No token: the colour of a card that takes one when it is gained."""


class Counts(Mapping[str, int]):
    """Amounts read by colour, as in `view.bank["red"]`."""

    __slots__ = ("_amounts",)

    def __init__(self, amounts: Iterable[tuple[str, int]]) -> None:
        self._amounts = dict(amounts)

    def __getitem__(self, colour: str) -> int:
        return self._amounts[colour]

    def __iter__(self) -> Iterator[str]:
        return iter(self._amounts)

    def __len__(self) -> int:
        return len(self._amounts)

    def __hash__(self) -> int:
        return hash(frozenset(self._amounts.items()))

    def __repr__(self) -> str:
        return repr(self._amounts)

    def total(self) -> int:
        return sum(self._amounts.values())


class Palette(tuple[Colour, ...]):
    """A game's colours, in the order that its notation writes them."""

    def __init__(self, colours: Iterable[Colour]) -> None:
        self.names = tuple(colour.name for colour in self)
        self.number = {name: number for number, name in enumerate(self.names)}
        self.named = {colour.name: colour for colour in self}
        self.synonyms = {word: colour.name for colour in self for word in colour.spellings.split()}

    def counts(self, amounts: Iterable[int]) -> Counts:
        return Counts(zip(self.names, amounts, strict=False))

    def numbers(self, names: Iterable[str]) -> Iterator[int]:
        return map(self.number.__getitem__, names)

    def amounts(self, names: Iterable[str]) -> Amounts:
        """Count a list of tokens: red, red, gold."""
        amounts = [0] * len(self)
        for name in names:
            amounts[self.number[name]] += 1
        return tuple(amounts)

    def tokens(self, amounts: Iterable[int]) -> list[str]:
        """The reverse of `amounts`."""
        return [*chain.from_iterable(map(repeat, self.names, amounts))]

    def tell(self, amounts: Iterable[int]) -> str:
        """In the display language: "2 red and 1 gold"."""
        return all_of(f"{n} {colour.word(n)}" for colour, n in zip(self, amounts, strict=False) if n)

    def tell_names(self, names: Iterable[str]) -> str:
        """The same, for a list of tokens: red, red, gold."""
        return self.tell(self.amounts(names))

    def write(self, amounts: Iterable[int]) -> str:
        """As a position's text has it: "2 red, 1 gold"."""
        return ", ".join(f"{n} {name}" for name, n in zip(self.names, amounts, strict=False) if n)

    def read(self, text: str) -> Amounts:
        """The reverse of `write`. It also takes "red red gold", other spellings, and "none"."""
        names = self.spell_out(word for word in words_of(text) if word not in NOTHING)
        for name in sorted(names, key=str.isdecimal):  # in "2 rde", blame the word
            if name not in self.number:
                message = _('Expected tokens such as "2 {colour}", not {text}.')
                message = message.format(colour=self.names[0], text=quoted(name))
                raise InvalidPosition(message + suggestion(name, self.names))
        return self.amounts(names)

    def spell_out(self, words: Iterable[str]) -> list[str]:
        """Give colours their standard names, and turn "2 red" into "red red". Other words stay."""
        spelt: list[str] = []
        for word in words:
            name = self.synonyms.get(word, word)
            if name in self.number and spelt and re.fullmatch("[0-9]{1,3}", spelt[-1]):
                spelt[-1:] = [name] * int(spelt[-1])
            else:
                spelt.append(name)
        return spelt


NOTHING = frozenset({"none", "nenhum", "nenhuma", "nada", "and", "e"})
"""Words that a typed list may hold, and that add nothing to it."""

GEMS = Palette([WHITE, BLUE, GREEN, RED, BLACK])


def plus(amounts: Amounts, colour: int, change: int) -> Amounts:
    changed = list(amounts)
    changed[colour] += change
    return tuple(changed)
