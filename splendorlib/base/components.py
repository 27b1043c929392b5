"""What is in the box, and the house rules that change it."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cache, cached_property
from operator import itemgetter
from typing import Any, ClassVar, Self

from gamelab.core.options import flag, whole_number
from gamelab.core.spelling import fold
from gamelab.files import PathLike
from splendorlib.base.position import UNSEEN, Piles, Position
from splendorlib.pieces.cards import LARGEST, Card, Noble, Piece, Tile, UnseenCard
from splendorlib.pieces.colours import GEMS, GOLD, NOTHING, Amounts, Palette
from splendorlib.pieces.decks import CustomDecks, Decks, bonuses_of
from splendorlib.pieces.reach import Means
from splendorlib.pieces.tables import from_row, shipped


@cache
def _base_cards() -> tuple[Card, ...]:
    return tuple(from_row(Card, row) for row in shipped("base_cards"))


@cache
def _base_nobles() -> tuple[Noble, ...]:
    return tuple(from_row(Noble, row) for row in shipped("base_nobles") if row["set"] == "base")


@dataclass(frozen=True, eq=False, repr=False)
class Components(CustomDecks[Position]):
    players: int = 2
    _: KW_ONLY
    target: int = 15
    token_limit: int = 10
    reserve_limit: int = 3
    gems: int | None = None
    """Tokens of each gem colour. By default 4, 5 or 7, following the number of players."""
    gold: int = 5
    auto_pay: bool = False
    noble_tiebreak: bool = True
    cards: Iterable[Piece] | PathLike | None = None

    palette: ClassVar[Palette] = Palette([*GEMS, GOLD])
    """The last colour is wild."""
    card_type: ClassVar[type[Card]] = Card

    def __post_init__(self) -> None:
        limits = {
            "players": (2, 4),
            "target": (1, None),
            "token_limit": (1, LARGEST),
            "reserve_limit": (0, LARGEST),
            "gold": (0, LARGEST),
        } | ({} if self.gems is None else {"gems": (1, LARGEST)})
        for name, (low, high) in limits.items():
            object.__setattr__(self, name, whole_number(name, getattr(self, name), low, high))
        flag("auto_pay", self.auto_pay)
        flag("noble_tiebreak", self.noble_tiebreak)
        self.settle_cards()

    @classmethod
    def as_in_article(cls, *args: Any, **options: Any) -> Self:
        """The game with every reading of the article turned on. Options given here still come first."""
        game = cls(*args, **options)
        readings = {name: value for name, value in game.article_readings().items() if name not in options}
        return replace(game, **readings)

    # What a variant may replace

    def article_readings(self) -> dict[str, Any]:
        """The house rules by which the article differs from the published game."""
        return {"gems": 7}

    def printed_cards(self) -> tuple[Card, ...]:
        return _base_cards()

    def printed_decks(self) -> Decks:
        return {self.card_type: self.printed_cards()}

    def printed_nobles(self) -> tuple[Noble, ...]:
        return _base_nobles()

    def row_sizes(self) -> dict[str, int]:
        """The decks by name, in the order of dealing, with how many cards of each lie face up."""
        return {"1": 4, "2": 4, "3": 4}

    def nobles_dealt(self) -> int:
        return self.players + 1

    def full_bank(self) -> Amounts:
        return (self.gems or {2: 4, 3: 5, 4: 7}[self.players],) * (len(self.palette) - 1) + (self.gold,)

    def reserved_words(self) -> set[str]:
        nobles = (fold(noble.id) for noble in self.printed_nobles())
        return {"deck", *NOTHING, *self.palette.names, *self.synonyms, *nobles}

    def best_means(self, owned: Sequence[Piece]) -> Means:
        *gems, gold = self.full_bank()
        by_reserving = gold if self.reserve_limit else 0
        return Means(bonuses_of(owned), self.palette.counts(gems), by_reserving, self.token_limit)

    # Look-up tables

    @cached_property
    def card(self) -> dict[str, Card]:
        """Every card of this game, by id."""
        return {card.id: card for card in self.deck_list()}

    @cached_property
    def noble(self) -> dict[str, Noble]:
        """Every noble of this game, by id."""
        return {noble.id: noble for noble in self.printed_nobles()}

    @cached_property
    def tile(self) -> dict[str, Tile]:
        """Every piece that asks for cards and is never bought, by id."""
        return {**self.noble}

    @cached_property
    def deck_names(self) -> tuple[str, ...]:
        return tuple(self.row_sizes())

    @cached_property
    def row_of(self) -> dict[str, int]:
        """Which deck, and so which row of the market, each card belongs to. Unseen cards too."""
        rows = {name: row for row, name in enumerate(self.deck_names)}
        known = {card.id: rows[card.deck] for card in self.card.values()}
        return known | {UNSEEN + name: row for name, row in rows.items()}

    @cached_property
    def cost(self) -> dict[str, Amounts]:
        """What each card costs and each tile asks."""
        return {piece.id: tuple(piece.cost.values()) for piece in (*self.card.values(), *self.tile.values())}

    @cached_property
    def needs(self) -> dict[str, tuple[tuple[int, int], ...]]:
        """`cost` as (colour, amount) pairs, largest first and without the zeros: a check then fails early."""
        return {
            piece: tuple(sorted(filter(itemgetter(1), enumerate(cost)), key=itemgetter(1), reverse=True))
            for piece, cost in self.cost.items()
        }

    def shown(self, card: str) -> Card | UnseenCard:
        """The card with that id, or only its back if a view has blanked it out."""
        return self.card.get(card) or UnseenCard(card[1:], self.row_of[card] + 1)

    def deck_list(self) -> tuple[Card, ...]:
        return tuple(self.deck_of(self.card_type).values())

    def pieces(self, position: Position) -> dict[int | None, list[str]]:
        face_down = UNSEEN * sum(self.deck_size(position, row) for row in range(len(position.decks)))
        table = [*position.face_up(), *position.nobles, *self.palette.tokens(position.bank), *face_down]
        held: dict[int | None, list[str]] = {None: table + self._tiles_in(position.piles)}
        for seat, player in enumerate(position.players):
            reserved = [card if card in self.card else UNSEEN for card in player.reserved]
            tiles = [*player.nobles, *self._tiles_in(player.piles)]
            held[seat] = [*player.cards, *reserved, *tiles, *self.palette.tokens(player.tokens)]
        return held

    def _tiles_in(self, piles: Piles) -> list[str]:
        return [item for _name, items in piles for item in items if item in self.tile]

    def deck_title(self, deck: str) -> str:
        """What people call a deck, after the word "deck"."""
        return deck

    def deck_size(self, position: Position, row: int) -> int:
        """In a view, unseen reserved cards are pooled with their deck, and must not be counted in it."""
        unseen = UNSEEN + self.deck_names[row]
        return len(position.decks[row]) - sum(player.secret.count(unseen) for player in position.players)
