"""The board's cards, tiles and tokens, as piles for `gamelab.printing`. Sizes are in millimetres."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from gamelab import Game, svg
from gamelab.core.options import labels
from gamelab.i18n import _, all_of
from gamelab.printing import Piece, Pile
from splendorlib.common.art import faces, gems
from splendorlib.common.cards import Card
from splendorlib.common.colours import Colour
from splendorlib.common.market import Market
from splendorlib.common.module import Part, R
from splendorlib.common.position import UNSEEN
from splendorlib.common.tiles import Side

CARD, TILE = (63, 88), (60, 60)
COUNTER = (60, 60)
"""The canvas of a token, or of any other small piece."""


class ModuleKit(Part[R]):
    """What a module adds to a printed game."""

    def piles(self) -> list[Pile]:
        """Its pieces, other than the cards of its decks in the market."""
        return []

    def summary(self) -> dict[str, list[str]]:
        """Its paragraphs in the summary of the rules, by heading."""
        return {}

    def ending(self, sentence: str) -> str:
        """The sentence on how the game ends, given the one so far."""
        return sentence


def decks(game: Market[Any]) -> list[Pile]:
    """A pile for each deck of the market."""
    return [
        deck(
            game.deck_title(name),
            [card for card in game.card.values() if card.deck == name],
            game.shown(UNSEEN + name).face(),
            lambda card: card.note(),
        )
        for name in game.deck_names
    ]


def deck(title: str, cards: Iterable[Card], back: str, note: Callable[[Any], str] = lambda card: "") -> Pile:
    """Each card also bears its id, so that it can be found in a spreadsheet, and taken out again."""
    pieces = [
        Piece(card.id, _captioned(card, card.face() + _stamp(card.id)), note=note(card)) for card in cards
    ]
    return Pile(_("Deck {deck}").format(deck=title), pieces, CARD, faces.CARD, back)


def _captioned(card: Card, face: str) -> str:
    """A card that has something to explain makes room for it, below a smaller picture."""
    if not (words := card.caption()):
        return face
    caption = svg.caption(words, 44, 107.5, 5.2, (80, 18), fill=gems.INK)
    return faces.blank(faces.CARD) + svg.at(9.7, 3, face, scale=0.78) + caption


def _stamp(card_id: str) -> str:
    width = min(72, svg.text_width(card_id, 3.4) + 3)
    plate = svg.rect(44 - width / 2, 113.2, width, 4.4, 1.2, fill=gems.IVORY)
    return plate + svg.text(card_id, 44, 115.4, 3.4, width=width - 2, fill=gems.INK)


def tiles(title: str, pieces: Iterable[Piece], back: str = "") -> Pile:
    return Pile(title, [*pieces], TILE, faces.TILE, back)


def tile_back(hue: str, emblem: str) -> str:
    edge = svg.rect(4, 4, 68, 68, 4, fill="none", stroke=faces.GILT, stroke_width=1.3)
    return faces.blank(faces.TILE, hue) + edge + svg.at(38, 38, emblem, scale=2)


def two_sided(sides: Iterable[Side], name: Callable[[Any], str]) -> Iterator[Piece]:
    """A side that is alone is printed on both faces. More than two take several tiles, and a note."""
    by_tile = defaultdict[int | str, list[Side]](list)
    for side in sides:
        by_tile[side.cardboard].append(side)
    for alike in by_tile.values():
        note = _("Only one of these may be laid out: {names}.").format(names=all_of(map(name, alike)))
        for pair in (alike[start : start + 2] for start in range(0, len(alike), 2)):
            title = " / ".join(dict.fromkeys(map(name, pair)))
            yield Piece(title, pair[0].face(), reverse=pair[-1].face(), note=note if len(alike) > 2 else "")


def counter(name: str, drawing: str, hue: str, copies: int) -> Piece:
    """A drawing that is centred on (0, 0), on both sides of a square: straight cuts are quicker."""
    face = svg.rect(0, 0, *COUNTER, fill=hue) + svg.at(30, 30, drawing)
    return Piece(name, face, copies, reverse=face)


def token(colour: Colour, copies: int, draw: Callable[[Colour], str] = gems.token) -> Piece:
    return counter(colour.word(1), draw(colour), svg.shade(colour.hue, 0.6), copies)


def counters(title: str, pieces: Iterable[Piece], side: float = 31) -> Pile:
    return Pile(title, [*pieces], (side, side), COUNTER)


def house_rules(game: Game[Any], told_already: Iterable[str] = ()) -> Mapping[str, list[str]]:
    """The switches that are on. The summary has the game's numbers in it already."""
    words, told = labels(game), {"auto_pay", "noble_tiebreak", *told_already}
    switched = [name for name, value in game.options.items() if value is True and name not in told]
    return {_("House rules, which come first"): [f"{words.get(name, name)}." for name in switched]}


def rights(credit: str) -> str:
    terms = _(
        "This kit is unofficial, and its pictures and words are our own. The game belongs to its owners, and"
        " we know of no permission to print it. Keep this copy for your own study of your own changes: do not"
        " sell it or hand it out, and buy the published game."
    )
    return f"{credit} {terms}"
