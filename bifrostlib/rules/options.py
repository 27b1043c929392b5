"""The house rules: how they are declared and checked, and the deck that follows from them."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from numbers import Real

from bifrostlib.cards.card import MAX_COPIES, Card
from bifrostlib.cards.deck import MAX_KINDS, Deck, read_cards, read_gods
from bifrostlib.cards.layout import layout
from bifrostlib.cards.printed import CARDS, GODS
from bifrostlib.rules.position import SPECTATOR, Position, Seats
from gamelab import InvalidOption
from gamelab.core.options import declared, option
from gamelab.core.steps import StepGame
from gamelab.decks.layout import Layout
from gamelab.decks.reading import read_cards as read_spreadsheet
from gamelab.files import PathLike
from gamelab.i18n import N_, NC_, _

ISA = {"turn": NC_("option", "turn"), "action": NC_("option", "action")}


@dataclass(frozen=True, eq=False, repr=False)
class HouseRules(StepGame[Position]):
    """The options of `Bifrost`. The code that it imports knows the game by this class."""

    players: int = option(4, label=N_("Number of players"), low=2, high=len(GODS))
    first: int = option(0, label=N_("Seat that starts, from 0"), low=0, high=lambda game: game.players - 1)
    """The seat that starts."""
    isa: str = option("turn", label=N_("What a frozen warrior loses"), choices=ISA, noun=N_("form of isa"))
    """What a frozen warrior loses: a whole `"turn"`, or in the printed variant only the `"action"`."""
    reshuffle: bool = option(False, label=N_("Reshuffle when Valhalla runs out"))
    """Shuffle the silenced pile back whenever Valhalla runs out."""
    reflexes: Sequence[float] = ()
    """A weight for each seat in the race. Twice the weight is twice as likely to lay down next."""
    gods: int | Sequence[Card | str] | None = option(
        None, label=N_("Different gods"), low=1, high=len(GODS), or_listed=True
    )
    copies: int | None = option(None, label=N_("Copies of each god"), low=1, high=MAX_COPIES)
    """How many different gods there are, and how many of each. By default both follow the player count.

    `gods` may also list them: a name has `copies` copies, and a card of the type "god" has its own number.
    """
    hand_size: int = option(5, label=N_("Cards dealt to each"), low=1, high=10)
    target: int = option(5, label=N_("Different gods to win"), low=1, high=lambda game: len(game.deck.gods))
    """How many different gods win."""
    cards: Sequence[Card] | PathLike | None = None
    """Every card but the gods, in place of the printed ones; or the path of a spreadsheet of them."""
    add: Sequence[Card] | Card = ()
    remove: Sequence[str] | str = option(
        (), label=N_("Cards left out"), choices=lambda game: game._removable()
    )
    """Names of cards to leave out, with all their copies."""

    def __post_init__(self) -> None:
        def assign(name: str, value: object) -> None:
            object.__setattr__(self, name, value)

        if isinstance(self.gods, list | tuple):
            assign("gods", read_gods(self.gods))
        if isinstance(self.cards, str | os.PathLike):
            for name in ("players", "gods", "copies"):  # the printed gods follow from these
                assign(name, declared(self)[name].checked(self, name))
            calls, gods = self._split(read_spreadsheet(self._layout(CARDS), self.cards))
            assign("cards", calls or None)
            assign("gods", self.gods if isinstance(self.gods, tuple) else gods)
        cards = CARDS if self.cards is None else read_cards("cards", self.cards)
        assign("cards", None if cards == CARDS else cards)
        assign("add", read_cards("add", self.add))
        names = self.remove if isinstance(self.remove, list | tuple | set | frozenset) else [self.remove]
        assign("remove", tuple(sorted(set(map(Deck(self._before_removal()).find, names)))))
        if isinstance(self.gods, tuple) and isinstance(self.target, int) and len(self.gods) < self.target:
            message = _("Winning takes {target} different gods, and there are {count}. Lower target too.")
            raise InvalidOption(message.format(target=self.target, count=len(self.gods)))
        super().__post_init__()
        assign("reflexes", _weights(self.reflexes, self.players))
        if len(self.deck.without_gods()) > MAX_KINDS:
            raise InvalidOption(_("A deck has at most {limit} kinds of card.").format(limit=MAX_KINDS))
        if len(self.deck.pile) < self.players * self.hand_size:
            message = _("The deal needs {needed} cards, and this deck has {size}.")
            raise InvalidOption(
                message.format(needed=self.players * self.hand_size, size=len(self.deck.pile))
            )

    def _before_removal(self) -> tuple[Card, ...]:
        return self.cards if isinstance(self.cards, tuple) else CARDS

    def _removable(self) -> dict[str, str]:
        return dict(sorted((card.id, card.title) for card in self._before_removal()))

    def _gods(self, given: int | Sequence[Card | str] | None) -> list[Card]:
        """The cards that a value of the option `gods` stands for."""
        listed = given if isinstance(given, Sequence) else GODS[: given or max(5, self.players)]
        copies = self.copies or min(5, self.players)
        return [Card(god, type="god", copies=copies) if isinstance(god, str) else god for god in listed]

    def _split(self, pieces: Sequence[Card]) -> tuple[list[Card], int | Sequence[Card | str] | None]:
        """The calls among these pieces, and the plainest value of the option `gods` for the rest."""
        gods = [each for each in pieces if isinstance(each, Card) and each.type == "god"]
        calls = [each for each in pieces if each not in gods]
        for plain in (self.gods, None, len(gods)):
            if not gods or gods == self._gods(plain):
                return calls, plain
        return calls, read_gods([god.name if [god] == self._gods([god.name]) else god for god in gods])

    @cached_property
    def deck(self) -> Deck:
        """Each kind of card in the battle, by id."""
        kept = [card for card in self._before_removal() if card.id not in self.remove]
        return Deck([*self._gods(self.gods), *kept, *read_cards("add", self.add)])

    @cached_property
    def everyone(self) -> Seats:
        """The witnesses of whatever happens face up."""
        return (SPECTATOR, *range(self.players))

    def _layout(self, cards: Sequence[Card]) -> Layout:
        return layout(
            cards, self._gods(self.gods), self._gods(None if isinstance(self.gods, tuple) else self.gods)
        )


def _weights(given: object, players: int) -> tuple[float, ...]:
    if isinstance(given, list | tuple) and len(given) in (0, players):
        numbers = [weight for weight in given if isinstance(weight, Real) and not isinstance(weight, bool)]
        if len(numbers) == len(given) and all(1e-6 <= weight <= 1e6 for weight in given):
            return tuple(map(float, numbers))
    message = _(
        "reflexes must be {players} numbers from 0.000001 to 1000000, one for each seat, not {value!r}."
    )
    raise InvalidOption(message.format(players=players, value=given))
