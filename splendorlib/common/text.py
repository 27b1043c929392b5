"""The lines of a position's text that every game of the family has: the market, the decks and a reserve."""

import re
from collections.abc import Collection, Sequence
from typing import Any, Generic, TypeVar

from gamelab import InvalidPosition
from gamelab.core.fields import Fields
from gamelab.core.spelling import fold, quoted
from gamelab.core.tabletop import Control
from gamelab.i18n import _
from splendorlib.common.colours import Amounts
from splendorlib.common.ids import Ids
from splendorlib.common.market import Market
from splendorlib.common.module import Part, R
from splendorlib.common.notation import listed
from splendorlib.common.payment import beyond
from splendorlib.common.position import UNSEEN
from splendorlib.common.totals import check_bonuses

G = TypeVar("G", bound=Market[Any])
Lines = dict[str, object]
"""Every line that a text can have, by name. One whose value is empty is left out."""
GAPS = ("-", "–", "—", ".")


def write_slots(slots: tuple[str, ...]) -> str:
    return " ".join(slot or GAPS[0] for slot in slots)


def read_slots(text: str, size: int, ids: Ids, allowed: Collection[str], kind: str) -> tuple[str, ...]:
    """A row of `size` places. `kind` says what the `allowed` pieces are, for an error."""
    slots = tuple("" if word in GAPS else ids.one(word, allowed, kind) for word in listed(text))
    if len(slots) > size:
        raise InvalidPosition(_("This row has room for {size} cards.").format(size=size))
    return slots + ("",) * (size - len(slots))


def write_unseen(card: str) -> str:
    deck = card.removeprefix(UNSEEN)
    return f"(level {deck})" if deck.isdecimal() else f"(deck {deck})"


def mark_unseen(text: str) -> str:
    """The text with `?2` for `level 2`, and `?orient2` for `deck orient2`."""
    return re.sub(
        r"\b(?:level|tier|nivel|deck|baralho|monte)(?: ([a-z]+) ?| ?)(\d+\b|(?<=[a-z] )|$)",
        r"?\1\2",
        fold(text),
    )


def read_cards(game: Market[Any], text: str, ids: Ids) -> tuple[str, ...]:
    """A list of cards, of which some may be known only by their deck."""
    words = listed(mark_unseen(text))
    for word in words:
        if word.startswith(UNSEEN) and word not in game.row_of:
            message = _("There is no deck {deck}. Write a card that nobody has seen as in (level 2).")
            raise InvalidPosition(message.format(deck=quoted(word[1:])))
    return tuple(word if word.startswith(UNSEEN) else ids.one(word, game.card, _("a card")) for word in words)


class ModuleLines(Part[R]):
    """A module's lines in a position's text. Each game adds hooks for its pending steps."""

    def table_lines(self, position: Any) -> Lines:
        """Its lines for the table, by name. List every one, with "" for one that has nothing to say."""
        return {}

    def player_lines(self, player: Any) -> Lines:
        """The same for a player, without the "player 1" in front."""
        return {}

    def read_table(self, fields: Fields, ids: Ids, position: Any) -> Any:
        """The position with its lines read. `ids` checks that no piece is in two places."""
        return position

    def read_player(self, fields: Fields, ids: Ids, who: str, player: Any) -> Any:
        """The player with its lines read. `who` is how their names begin, as in "player 1"."""
        return player

    def check(self, position: Any, fields: Fields) -> None:
        """Raise `InvalidPosition` for what cannot be, now that every line is read."""

    def table_controls(self, position: Any) -> Sequence[Control]:
        """What sets its lines for the table in the position editor. A line that has none is typed."""
        return ()

    def player_controls(self, who: str, player: Any) -> Sequence[Control]:
        """The same for a player."""
        return ()


class MarketText(Generic[G]):
    def __init__(self, game: G) -> None:
        self.game = game

    def reader(self, fields: Fields) -> Ids:
        """It takes over the descriptions in the lines. A `state` is Python, which has brackets of its own."""
        ids = Ids(self.game.catalogue)
        fields.rewrite(lambda name, text: text if name.endswith("state") else ids.one_word_each(text))
        return ids

    def placed(self, position: Any) -> set[str]:
        """The cards that are somewhere other than in a deck."""
        return {*position.face_up(), *(card for p in position.players for card in p.cards + p.reserved)}

    def _unplaced(self, position: Any) -> list[tuple[str, ...]]:
        placed = self.placed(position)
        return [tuple(card for card in deck if card not in placed) for deck in self.game.full_decks()]

    def _cards_of(self, row: int) -> tuple[tuple[str, ...], str]:
        return self.game.full_decks()[row], _("a card of deck {deck}").format(deck=self.game.deck_names[row])

    def market_lines(self, position: Any) -> Lines:
        """The highest row first, as on the table."""
        rows = [*zip(self.game.deck_names, position.market, strict=True)]
        return {f"market {deck}": write_slots(slots) for deck, slots in reversed(rows)}

    def read_market(self, fields: Fields, ids: Ids) -> tuple[tuple[str, ...], ...]:
        market = []
        for row, (back, size) in enumerate(self.game.rows()):
            with fields.line(f"market {back.deck}") as text:
                market.append(read_slots(text, size, ids, *self._cards_of(row)))
        return tuple(market)

    def deck_lines(self, position: Any) -> Lines:
        """A deck is written only if it is not simply all the cards that lie nowhere else."""
        decks = zip(self.game.deck_names, position.decks, self._unplaced(position), strict=True)
        return {
            f"deck {name}": "" if deck == rest else " ".join(deck) or "none" for name, deck, rest in decks
        }

    def read_decks(self, position: Any, fields: Fields, ids: Ids) -> tuple[tuple[str, ...], ...]:
        """`position` has every other card in its place."""
        decks = self._unplaced(position)
        for row, name in enumerate(self.game.deck_names):
            with fields.line(f"deck {name}") as text:
                if f"deck {name}" in fields:
                    decks[row] = tuple(sorted(ids.many(text, *self._cards_of(row))))
        return tuple(decks)

    def write_reserve(self, player: Any) -> str:
        return " ".join(
            write_unseen(card) if card[0] == UNSEEN else f"({card})" if card in player.secret else card
            for card in player.reserved
        )

    def read_reserve(self, text: str, ids: Ids) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The reserved cards, and those of them that are secret."""
        groups = re.split(r"\(([^()]*)\)", text)  # every second group was in brackets
        if re.search("[()]", "".join(groups)):
            raise InvalidPosition(_("Write a card that others have not seen in brackets, as in (A07)."))
        cards = [
            (card, n % 2) for n, group in enumerate(groups) for card in read_cards(self.game, group, ids)
        ]
        secret = tuple(card for card, in_brackets in cards if in_brackets or card[0] == UNSEEN)
        return tuple(card for card, _in_brackets in cards), secret

    def check_counts(self, position: Any, fields: Fields) -> None:
        """There must be cards enough for those that are not named."""
        check_bonuses(self.game, position.players, fields)
        for row, deck in enumerate(self.game.deck_names):
            if (size := self.game.deck_size(position, row)) < 0:
                message = _("Deck {deck} does not have that many cards to reserve: {count} too many.")
                raise InvalidPosition(message.format(deck=deck, count=-size))

    def taken_from(self, supply: Amounts, tokens: Amounts) -> Amounts:
        """What is left of the game's tokens once these are placed."""
        if any(lacking := beyond(tokens, supply)):
            message = _("The game does not have that many tokens: {tokens} too many.")
            raise InvalidPosition(message.format(tokens=self.game.palette.tell(lacking)))
        return beyond(supply, tokens)
