"""What is in Duel's box, and the house rules that change it."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cache, cached_property

from gamelab import InvalidOption
from gamelab.core.options import flag, whole_number
from gamelab.core.spelling import fold
from gamelab.files import PathLike
from gamelab.words import _
from splendorlib.base.position import UNSEEN
from splendorlib.duel.cards import DuelCard, Royal
from splendorlib.duel.colours import PEARL, PRICES
from splendorlib.duel.position import PRIVILEGES, Position
from splendorlib.pieces.cards import LARGEST, Piece, UnseenCard
from splendorlib.pieces.colours import GOLD, NOTHING, Amounts, Palette
from splendorlib.pieces.decks import CustomDecks, Decks, bonuses_of
from splendorlib.pieces.reach import Means
from splendorlib.pieces.tables import from_row, printed, shipped

ROWS = {"1": 5, "2": 4, "3": 3}
"""The decks by name, with how many cards of each lie face up."""
DECKS = tuple(ROWS)


@cache
def _printed_royals() -> tuple[Royal, ...]:
    return tuple(from_row(Royal, row) for row in shipped("duel_royals") if row["set"] == "base")


@dataclass(frozen=True, eq=False, repr=False)
class Components(CustomDecks[Position]):
    players: int = 2
    _: KW_ONLY
    target: int = 20
    crown_target: int = 10
    colour_target: int = 10
    token_limit: int = 10
    reserve_limit: int = 3
    auto_pay: bool = False
    free_order: bool = False
    """Privileges and replenishing may come in any order, before the main action or after it."""
    privilege_takes_gold: bool = False
    cards: Iterable[Piece] | PathLike | None = None

    def __post_init__(self) -> None:
        if self.players != 2:
            raise InvalidOption(
                _("Duel is for exactly two players, not {value!r}.").format(value=self.players)
            )
        for name in ("players", "target", "crown_target", "colour_target", "token_limit", "reserve_limit"):
            low, high = int(name != "reserve_limit"), LARGEST if name.endswith("limit") else None
            object.__setattr__(self, name, whole_number(name, getattr(self, name), low, high))
        for name in ("auto_pay", "free_order", "privilege_takes_gold"):
            flag(name, getattr(self, name))
        self.settle_cards()

    # What an expansion may replace

    def colours(self) -> Palette:
        """The kinds of token. The last one is wild."""
        return Palette([*PRICES, GOLD])

    def printed_decks(self) -> Decks:
        return {DuelCard: printed(DuelCard, "duel_cards").values()}

    def reserved_words(self) -> set[str]:
        royals = (fold(royal.id) for royal in self.printed_royals())
        return {"deck", "bag", *NOTHING, *self.palette.names, *self.synonyms, *royals}

    def best_means(self, owned: Sequence[Piece]) -> Means:
        """Privileges bring tokens before a purchase, and the limit is only enforced after it."""
        *gems, gold = self.all_tokens
        return Means(bonuses_of(owned), self.palette.counts(gems), gold, self.token_limit + PRIVILEGES)

    def printed_royals(self) -> tuple[Royal, ...]:
        return _printed_royals()

    def other_pieces(self) -> tuple[Piece, ...]:
        """All that has an id and is no jewel card."""
        return self.printed_royals()

    def deck_size(self, position: Position, row: int) -> int:
        """A view pools unseen reserved cards with their deck, so they are taken off again."""
        return len(position.decks[row]) - (position.me.secret + position.rival.secret).count(
            UNSEEN + DECKS[row]
        )

    def deck_list(self) -> tuple[DuelCard, ...]:
        return tuple(self.deck_of(DuelCard).values())

    def pieces(self, position: Position) -> dict[int | None, list[str]]:
        unseen = sum(position.bag) + sum(self.deck_size(position, row) for row in range(len(DECKS)))
        table = [*position.face_up(), *filter(None, position.royals + position.grid), *UNSEEN * unseen]
        held: dict[int | None, list[str]] = {None: table + ["privilege"] * position.spare_privileges}
        for seat, player in enumerate(position.players):
            reserved = [card if card in self.card else UNSEEN for card in player.reserved]
            tokens = self.palette.tokens(player.tokens) + ["privilege"] * player.privileges
            held[seat] = [*player.cards, *reserved, *player.royals, *player.extras, *tokens]
        return held

    # Look-up tables

    @cached_property
    def palette(self) -> Palette:
        return self.colours()

    @cached_property
    def all_tokens(self) -> Amounts:
        return tuple({PEARL: 2, GOLD: 3}.get(colour, 4) for colour in self.palette)

    @cached_property
    def card(self) -> dict[str, DuelCard]:
        """Every jewel card of this game, by id."""
        return {card.id: card for card in self.deck_list()}

    @cached_property
    def royal(self) -> dict[str, Royal]:
        return {royal.id: royal for royal in self.printed_royals()}

    @cached_property
    def row_of(self) -> dict[str, int]:
        """Each card's deck, and so its row of the pyramid. Unseen cards too."""
        unseen = {UNSEEN + deck: row for row, deck in enumerate(DECKS)}
        return {card.id: card.level - 1 for card in self.card.values()} | unseen

    @cached_property
    def cost(self) -> dict[str, Amounts]:
        """What each piece costs, in every colour but the wild one."""
        pieces = (*self.card.values(), *self.other_pieces())
        return {p.id: tuple(p.cost.get(name, 0) for name in self.palette.names[:-1]) for p in pieces}

    @cached_property
    def needs(self) -> dict[str, list[tuple[int, int]]]:
        """`cost` as (colour, amount) pairs, without the zeros."""
        return {piece: [pair for pair in enumerate(cost) if pair[1]] for piece, cost in self.cost.items()}

    def shown(self, card: str) -> DuelCard | UnseenCard:
        """The card with that id, or its back if the viewer has not seen it."""
        row = self.row_of[card]
        return self.card[card] if card in self.card else UnseenCard(DECKS[row], row + 1)
