"""What is in Duel's box, and the house rules and modules that change it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cache, cached_property
from typing import Any

from gamelab import InvalidOption, Move
from gamelab.core.options import option
from gamelab.decks.columns import Choice, Column
from gamelab.files import PathLike
from gamelab.i18n import N_, _
from splendorlib.common.cards import LARGEST, Piece, UnseenCard
from splendorlib.common.colours import GOLD, NOTHING, Amounts, Palette
from splendorlib.common.decks import Decks, bonuses_of
from splendorlib.common.market import Market, Row
from splendorlib.common.module import Module
from splendorlib.common.position import UNSEEN
from splendorlib.common.reach import Means
from splendorlib.common.tables import from_row, printed, shipped
from splendorlib.duel.cards import DuelCard, ModuleCard, Royal
from splendorlib.duel.colours import PEARL, PRICES
from splendorlib.duel.hooks import ModuleRules
from splendorlib.duel.position import PRIVILEGES, Player, Position, Races

PYRAMID = (Row(UnseenCard("1", 1), 5), Row(UnseenCard("2", 2), 4), Row(UnseenCard("3", 3), 3))
ROYAL_PLACES = 4


@cache
def _printed_royals() -> tuple[Royal, ...]:
    return tuple(from_row(Royal, row) for row in shipped("duel/royals.csv") if row["set"] == "base")


@dataclass(frozen=True, eq=False, repr=False)
class Components(Market[Position]):
    players: int = option(2, label=N_("Number of players"), low=2, high=2)
    _: KW_ONLY
    target: int = option(20, label=N_("Points to win"), low=1)
    crown_target: int = option(10, label=N_("Crowns to win"), low=1)
    colour_target: int = option(10, label=N_("Points of one colour to win"), low=1)
    token_limit: int = option(10, label=N_("Most tokens in hand"), low=1, high=LARGEST)
    reserve_limit: int = option(3, label=N_("Most cards in reserve"), low=0, high=LARGEST)
    auto_pay: bool = option(False, label=N_("Pay without asking"))
    free_order: bool = option(False, label=N_("Optional actions at any moment"))
    """Privileges and replenishing may come in any order, before the main action or after it."""
    privilege_takes_gold: bool = option(False, label=N_("A privilege may take gold"))
    cards: Iterable[Piece] | PathLike | None = None
    royals: Iterable[Royal] | None = None
    """In place of all the printed ones. They are then part of `cards`, and `royal` has them by id."""

    apart = {Royal: "royals"}

    def __post_init__(self) -> None:
        if self.players != 2:
            raise InvalidOption(
                _("Duel is for exactly two players, not {value!r}.").format(value=self.players)
            )
        super().__post_init__()
        self.settle_cards()
        for royal in self.royal.values() if self.cards else ():
            if royal.ability not in self.royal_abilities():
                message = _("The ability {ability} of {id} needs counterfeiters=True.")
                raise InvalidOption(message.format(ability=royal.ability, id=royal.id))

    # Modules

    def chosen_modules(self) -> Sequence[Module]:
        """The modules that this game is played with."""
        return ()

    @cached_property
    def in_play(self) -> tuple[ModuleRules[Any], ...]:
        """The rules of each module, in the order in which they act."""
        modules = sorted(self.chosen_modules(), key=lambda module: module.order)
        return tuple(module.rules(self, module) for module in modules)

    def module_market(self, position: Position) -> list[str]:
        """The modules' cards that are for sale."""
        return [card for module in self.in_play for card in module.for_sale(position)]

    def module_cards(self, player: Player) -> list[str]:
        """The modules' cards that a player owns."""
        return [card for module in self.in_play for card in module.owned(player)]

    # Pieces

    @cached_property
    def palette(self) -> Palette:
        palette = Palette([*PRICES, GOLD])
        for module in self.in_play:
            palette = module.palette(palette)
        return palette

    @cached_property
    def all_tokens(self) -> Amounts:
        return tuple({PEARL: 2, GOLD: 3}.get(colour, 4) for colour in self.palette)

    def rows(self) -> Sequence[Row]:
        return PYRAMID

    def printed_decks(self) -> Decks:
        decks: Decks = {DuelCard: printed(DuelCard, "duel/cards.csv").values()}
        for module in self.in_play:
            decks |= module.decks()
        return decks | {Royal: self.printed_royals()}

    def printed_royals(self) -> list[Royal]:
        return [*_printed_royals(), *(royal for module in self.in_play for royal in module.royals())]

    def royal_abilities(self) -> set[str]:
        """Those that these rules can carry out."""
        return {royal.ability for royal in self.printed_royals()}

    def columns_of(self, kind: type[Piece]) -> list[Column]:
        known = self.royal_abilities()
        return [
            replace(column, options=[each for each in column.options if each.name in known])
            if kind is Royal and isinstance(column, Choice)
            else column
            for column in super().columns_of(kind)
        ]

    def all_pieces(self) -> list[Piece]:
        return [piece for kind in self.printed_decks() for piece in self.deck_of(kind).values()]

    @cached_property
    def royal(self) -> dict[str, Royal]:
        """Every royal of this game, by id."""
        return self.deck_of(Royal)

    @cached_property
    def royals_dealt(self) -> int:
        """Chance picks the royals only if there are more than the table has places for."""
        return ROYAL_PLACES if len(self.royal) > ROYAL_PLACES else 0

    def royal_deck(self, position: Position) -> list[str]:
        """The royals that are still face down."""
        seen = {*position.royals, *position.me.royals, *position.rival.royals}
        return [royal for royal in self.royal if royal not in seen] if self.royals_dealt else []

    @cached_property
    def buyable(self) -> dict[str, DuelCard | ModuleCard]:
        """The jewel cards and the modules' cards, by id."""
        return {piece.id: piece for piece in self.all_pieces() if isinstance(piece, DuelCard | ModuleCard)}

    # A player's limits and goals

    def reserve_size(self, player: Player) -> int:
        """How many cards a player's reserve holds."""
        size = self.reserve_limit
        for module in self.in_play:
            size = module.reserve_size(player, size)
        return size

    def counted_tokens(self, player: Player) -> Amounts:
        """The tokens that count towards the limit."""
        tokens = player.tokens
        for module in self.in_play:
            tokens = module.counted_tokens(player, tokens)
        return tokens

    def goals(self, player: Player) -> Races:
        """What this player must reach for each victory."""
        goals = self.target, self.crown_target, self.colour_target
        for module in self.in_play:
            goals = module.goals(player, goals)
        return goals

    # For experiments, and for the check of a custom deck

    def deck_list(self) -> tuple[DuelCard, ...]:
        """The jewel cards."""
        return tuple(self.deck_of(DuelCard).values())

    def pieces(self, position: Position) -> dict[int | None, list[str]]:
        """The pieces that each seat holds, and under `None` the rest. One face down is "?"."""
        unseen = sum(position.bag) + sum(self.deck_size(position, row) for row in range(len(PYRAMID)))
        unseen += len(self.royal_deck(position))
        table = [*position.face_up(), *filter(None, position.royals + position.grid), *UNSEEN * unseen]
        table += ["privilege"] * position.spare_privileges + self.module_market(position)
        table += [piece for module in self.in_play for piece in module.set_aside(position)]
        held: dict[int | None, list[str]] = {None: table}
        for seat, player in enumerate(position.players):
            reserved = [card if card in self.card else UNSEEN for card in player.reserved]
            tokens = self.palette.tokens(player.tokens) + ["privilege"] * player.privileges
            held[seat] = [*player.cards, *reserved, *player.royals, *self.module_cards(player), *tokens]
        return held

    def reserved_words(self) -> set[str]:
        return {"deck", "bag", *NOTHING, *self.palette.names}

    def best_means(self, owned: Sequence[Piece]) -> Means:
        """Privileges bring tokens before a purchase, and the limit is only enforced after it."""
        *gems, gold = self.all_tokens
        means = Means(bonuses_of(owned), self.palette.counts(gems), gold, self.token_limit + PRIVILEGES)
        for module in self.in_play:
            means = module.best_means(means)
        return means

    # The market, as the modules change it

    def on_top(self, position: Position, row: int) -> Sequence[str]:
        return position.decks[row] or [c for each in self.in_play for c in each.underneath(position, row)][:1]

    def off_the_deck(self, position: Position, card: str) -> Position:
        for module in self.in_play:
            position = module.card_dealt(card, position)
        return super().off_the_deck(position, card)

    def deck_size(self, position: Position, row: int) -> int:
        size = super().deck_size(position, row)
        for module in self.in_play:
            size = module.deck_size(position, row, size)
        return size

    def swap_secrets(self, position: Position, seat: int | None, swap: Callable[[str], str]) -> Position:
        position = super().swap_secrets(position, seat, swap)
        for module in self.in_play:
            position = module.swap_secrets(seat, swap, position)
        return position

    def as_known(self, observed: Position) -> Position:
        for module in self.in_play:
            observed = module.as_known(observed)
        return observed

    def is_private(self, position: Position, played: Move) -> bool:
        private = super().is_private(position, played)
        for module in self.in_play:
            private = module.is_private(position, played, private)
        return private
