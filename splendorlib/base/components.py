"""What is in the box, and the house rules that change it."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Self

from gamelab.core.options import option
from gamelab.files import PathLike
from gamelab.i18n import N_
from splendorlib.base.guards import guard_hooks, is_own
from splendorlib.base.hooks import Goal, ModuleRules
from splendorlib.base.position import Position
from splendorlib.common.cards import LARGEST, Card, Noble, Piece, Tile, UnseenCard
from splendorlib.common.colours import GEMS, GOLD, NOTHING, Amounts, Palette
from splendorlib.common.decks import Decks, bonuses_of
from splendorlib.common.market import Market, Row
from splendorlib.common.module import Module
from splendorlib.common.position import UNSEEN, States, ids_in
from splendorlib.common.reach import Means
from splendorlib.common.tables import printed, shipped

LEVELS = (1, 2, 3)
ROW_SIZE = 4
NOBLES = printed(Noble, "base/nobles.csv")
BASE_NOBLES = tuple(NOBLES[row["id"]] for row in shipped("base/nobles.csv") if row["set"] == "base")


@dataclass(frozen=True, eq=False, repr=False)
class Components(Market[Position]):
    players: int = option(2, label=N_("Number of players"), low=2, high=4)
    _: KW_ONLY
    target: int = option(15, label=N_("Points to win"), low=1)
    token_limit: int = option(10, label=N_("Most tokens in hand"), low=1, high=LARGEST)
    reserve_limit: int = option(3, label=N_("Most cards in reserve"), low=0, high=LARGEST)
    gems: int | None = option(None, label=N_("Tokens of each colour"), low=1, high=LARGEST)
    """Tokens of each gem colour. By default 4, 5 or 7, following the number of players."""
    gold: int = option(5, label=N_("Wild tokens"), low=0, high=LARGEST)
    auto_pay: bool = option(False, label=N_("Pay without asking"))
    noble_tiebreak: bool = option(True, label=N_("Tiles break the last tie"))
    cards: Iterable[Piece] | PathLike | None = None

    palette = Palette([*GEMS, GOLD])
    card_type: ClassVar[type[Card]] = Card
    card_table: ClassVar[str] = "base/cards.csv"
    card_back: ClassVar[type[UnseenCard]] = UnseenCard
    noble_type: ClassVar[type[Noble]] = Noble

    def __post_init__(self) -> None:
        super().__post_init__()
        self.settle_cards()
        for module in self.in_play:
            module.check()

    @classmethod
    def as_in_article(cls, *args: Any, **options: Any) -> Self:
        """The game as "The article" in `docs/splendor.md` has it. Options given here still come first."""
        game = cls(*args, **options)
        readings = {name: value for name, value in game.article_readings().items() if name not in options}
        return replace(game, **readings)

    def article_readings(self) -> dict[str, Any]:
        """The house rules by which that article differs from the published game."""
        return {"gems": 7}

    # Modules

    def chosen_modules(self) -> Sequence[Module]:
        return ()

    @cached_property
    def in_play(self) -> tuple[ModuleRules[Any], ...]:
        """The rules of each module, in the order in which they act."""
        modules = sorted(self.chosen_modules(), key=lambda module: module.order)
        return tuple(guard_hooks(module.rules(self, module), ModuleRules) for module in modules)

    @cached_property
    def has_own_rules(self) -> bool:
        """Whether a user wrote some of its rules, in a subclass or a module."""
        return any(is_own(type(rules)) for rules in (self, *self.in_play))

    @cached_property
    def goal(self) -> Goal | None:
        """What a player must meet to win, if that is not simply `target` points."""
        return next((rules for rules in (self, *self.in_play) if isinstance(rules, Goal)), None)

    # Pieces

    def printed_decks(self) -> Decks:
        decks: Decks = {self.card_type: printed(self.card_type, self.card_table).values()}  # type: ignore[arg-type]
        for module in self.in_play:
            decks |= module.decks()
        nobles = self.printed_nobles()
        for module in self.in_play:
            nobles = module.nobles(nobles)
        return decks | {self.noble_type: nobles} if nobles else decks

    def printed_nobles(self) -> tuple[Noble, ...]:
        return BASE_NOBLES

    def rows(self) -> Sequence[Row]:
        levels = [Row(self.card_back(str(level), level), ROW_SIZE) for level in LEVELS]
        return [*levels, *(row for module in self.in_play for row in module.rows())]

    def nobles_dealt(self) -> int:
        return min(self.players + 1, len(self.noble))

    def full_bank(self) -> Amounts:
        return (self.gems or {2: 4, 3: 5, 4: 7}[self.players],) * (len(self.palette) - 1) + (self.gold,)

    def all_pieces(self) -> list[Piece]:
        return [piece for kind in self.printed_decks() for piece in self.deck_of(kind).values()]

    @cached_property
    def noble(self) -> dict[str, Noble]:
        """Every noble of this game, by id."""
        return self.deck_of(self.noble_type) if self.noble_type in self.printed_decks() else {}

    @cached_property
    def tile(self) -> dict[str, Tile]:
        """Every piece that asks for cards and is never bought, by id."""
        return {piece.id: piece for piece in self.all_pieces() if isinstance(piece, Tile)}

    @cached_property
    def bonus(self) -> dict[str, tuple[int, int]]:
        """The colour of each card's printed bonus, and how many it gives: none if it has no colour."""
        number = self.palette.number
        return {
            card.id: (number[card.bonus], card.bonus_count) if card.bonus in number else (0, 0)
            for card in self.card.values()
        }

    @cached_property
    def powered(self) -> dict[str, Card]:
        """Every card that has a power, by id. There are none while `cards` is still to be read."""
        kinds = self.printed_decks() if isinstance(self.cards, tuple | None) else ()
        pieces = (piece for kind in kinds for piece in self.deck_of(kind).values())
        return {piece.id: piece for piece in pieces if isinstance(piece, Card) and piece.has_power}

    @property
    def counts_cards(self) -> bool:
        """Whether a card with two bonuses counts as one, wherever something asks for cards."""
        return True

    # For experiments, and for the check of a custom deck

    def deck_list(self) -> tuple[Card, ...]:
        """The cards of the three levels."""
        return tuple(self.deck_of(self.card_type).values())

    def pieces(self, position: Position) -> dict[int | None, list[str]]:
        """The pieces that each seat holds, and under `None` the rest. One face down is "?"."""
        face_down = UNSEEN * sum(self.deck_size(position, row) for row in range(len(position.decks)))
        table = [*position.face_up(), *position.nobles, *self.palette.tokens(position.bank), *face_down]
        held: dict[int | None, list[str]] = {None: [*table, *self.tiles_in(position.states)]}
        for seat, player in enumerate(position.players):
            reserved = [card if card in self.card else UNSEEN for card in player.reserved]
            tiles = [*player.nobles, *self.tiles_in(player.states)]
            held[seat] = [*player.cards, *reserved, *tiles, *self.palette.tokens(player.tokens)]
        return held

    def tiles_in(self, states: States) -> list[str]:
        return [piece for piece in ids_in(states) if piece in self.tile]

    def nobles_taken(self, position: Position) -> list[str]:
        """Those that have left the table: to visit a player, or to be held for one by a module."""
        held = (tile for player in position.players for tile in (*player.nobles, *ids_in(player.states)))
        return [tile for tile in held if tile in self.noble]

    def reserved_words(self) -> set[str]:
        return {"deck", *NOTHING, *self.palette.names}

    def best_means(self, owned: Sequence[Piece]) -> Means:
        *gems, gold = self.full_bank()
        by_reserving = gold if self.reserve_limit else 0
        means = Means(bonuses_of(owned), self.palette.counts(gems), by_reserving, self.token_limit)
        for module in self.in_play:
            means = module.best_means(owned, means)
        return means

    def gained_free(self, owned: Sequence[Piece]) -> Iterable[Piece]:
        return [piece for module in self.in_play for piece in module.gained_free(owned)]
