"""The decks, the rows of face-up cards and the players' reserves, as every game of the family has them."""

import re
from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property
from operator import add, itemgetter
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar

from gamelab import InvalidOption, InvalidPosition, Move, Source
from gamelab.core.options import choice
from gamelab.core.spelling import fold
from gamelab.core.steps import HasSteps, Pending, Step, first
from gamelab.i18n import _
from splendorlib.common.cards import Card, Piece, UnseenCard
from splendorlib.common.colours import Amounts, Palette
from splendorlib.common.decks import CustomDecks
from splendorlib.common.descriptions import Catalogue
from splendorlib.common.position import IDENTIFY, UNKNOWN, UNSEEN, move, put, without


class HasMarket(HasSteps, Protocol):
    """A position. Each of its players has `tokens`, `bonuses`, `cards`, `reserved` and `secret`."""

    @property
    def decks(self) -> tuple[tuple[str, ...], ...]: ...
    @property
    def market(self) -> tuple[tuple[str, ...], ...]: ...
    @property
    def players(self) -> tuple[Any, ...]: ...
    @property
    def turn(self) -> int: ...
    @property
    def seat(self) -> int: ...
    @property
    def me(self) -> Any: ...
    @property
    def with_me(self) -> Callable[..., Any]: ...
    def face_up(self) -> list[str]: ...


P = TypeVar("P", bound=HasMarket)


class Row(NamedTuple):
    """A deck, by its back, and how many of its cards lie face up."""

    back: UnseenCard
    size: int


class Market(CustomDecks[P]):
    """A method that is named for a step's answers lists them. The one after it carries an answer out."""

    token_limit: int

    @property
    @abstractmethod
    def palette(self) -> Palette:
        """The kinds of token. The last one is wild."""

    @abstractmethod
    def all_pieces(self) -> Iterable[Piece]:
        """Every card and tile of this game."""

    @abstractmethod
    def rows(self) -> Sequence[Row]:
        """The decks, in the order of dealing."""

    @abstractmethod
    def turn_steps(self) -> tuple[str, ...]:
        """The names of the steps of one turn, in order."""

    def step_kinds(self) -> dict[str, Step]:
        return {
            "draw": Step(self.draw, self.draws, source=self.deck_source),
            IDENTIFY: Step(self.identify, self.draws, source=self.deck_source),
            "refill": Step(
                self.refill, self.refills, self.refill_source, explicit=True, when=self.deck_to_refill_from
            ),
        }

    def decider(self, position: P) -> int:
        return position.seat

    def turn(self, position: P) -> int:
        return position.turn

    def limit_for(self, player: Any) -> int:
        """How many tokens a player may keep at the end of a turn."""
        return self.token_limit

    # Look-up tables

    @cached_property
    def whole_turn(self) -> tuple[Pending, ...]:
        return tuple((name,) for name in self.turn_steps())

    @cached_property
    def card(self) -> Mapping[str, Card]:
        """Every card that is dealt from a deck, by id."""
        return {piece.id: piece for piece in self.all_pieces() if isinstance(piece, Card)}

    @cached_property
    def cost(self) -> dict[str, Amounts]:
        """What each card costs and each tile asks, by id, in every colour but the wild one."""
        colours = self.palette.names[:-1]
        return {piece.id: tuple(piece.cost.get(name, 0) for name in colours) for piece in self.all_pieces()}

    @cached_property
    def needs(self) -> dict[str, tuple[tuple[int, int], ...]]:
        """`cost` as (colour, amount) pairs, largest first and without the zeros: a check then fails early."""
        return {
            piece: tuple(sorted(filter(itemgetter(1), enumerate(cost)), key=itemgetter(1), reverse=True))
            for piece, cost in self.cost.items()
        }

    @cached_property
    def id_spelt(self) -> dict[str, str]:
        """Every id, by the way that it is typed."""
        return {fold(piece): piece for piece in self.cost}

    @cached_property
    def deck_names(self) -> tuple[str, ...]:
        return tuple(row.back.deck for row in self.rows())

    @cached_property
    def row_of(self) -> dict[str, int]:
        """Which deck, and so which row of the market, each card belongs to. Unseen cards too."""
        rows = {name: row for row, name in enumerate(self.deck_names)}
        known = {card.id: rows[card.deck] for card in self.card.values()}
        return known | {UNSEEN + name: row for name, row in rows.items()}

    @cached_property
    def move_for(self) -> dict[str, Callable[[str], Move]]:
        """For a verb, a quick function from a piece's id to the move. Every turn lists dozens of these."""
        return {
            verb: {piece: move(verb, piece) for piece in self.cost}.__getitem__
            for verb in ("deal", "reserve", "buy")
        }

    @cached_property
    def _blind_reserves(self) -> list[Move]:
        return [move("reserve", "deck", name) for name in self.deck_names]

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.all_pieces(), self.palette, {*self.reserved_words(), *self.kinds})

    def look_up(self, text: str) -> Piece:
        """The card or tile with that id, name or description, as in `look_up("[7 black]")`."""
        pieces, text = self.catalogue.piece, str(text).strip().strip("[]")
        try:
            found = self.id_spelt.get(fold(text)) or self.catalogue.find(
                text, pieces, _("a piece of this game")
            )
        except InvalidPosition as error:
            names = [*filter(None, (getattr(piece, "name", "") for piece in pieces.values()))]
            if re.fullmatch(r"[^\W\d][\w-]*", text) and fold(text) not in map(fold, names):
                choice(_("card"), text, [*pieces, *dict.fromkeys(names)])  # a misspelt id or name
            raise InvalidOption(str(error)) from None
        return pieces[found]

    def shown(self, card: str) -> Card | UnseenCard:
        """The card with that id, or only its back if a view has blanked it out."""
        return self.card.get(card) or self.rows()[self.row_of[card]].back

    def deck_title(self, deck: str) -> str:
        """What people call a deck, after the word "deck"."""
        return self.rows()[self.deck_names.index(deck)].back.deck_title()

    # Dealing

    def full_decks(self) -> tuple[tuple[str, ...], ...]:
        """Each deck's cards, sorted: a deck has no order until chance draws from it."""
        return tuple(tuple(sorted(c.id for c in self.card.values() if c.deck == d)) for d in self.deck_names)

    def empty_market(self) -> tuple[tuple[str, ...], ...]:
        return tuple(("",) * row.size for row in self.rows())

    def deck_size(self, position: P, row: int) -> int:
        """In a view, unseen reserved cards are pooled with their deck, and must not be counted in it."""
        unseen = UNSEEN + self.deck_names[row]
        return len(position.decks[row]) - sum(player.secret.count(unseen) for player in position.players)

    def on_top(self, position: P, row: int) -> Sequence[str]:
        """The cards that the next deal from a deck could bring."""
        return position.decks[row]

    def off_the_deck(self, position: P, card: str) -> P:
        row = self.row_of[card]
        dealt: P = position._replace(decks=put(position.decks, row, without(position.decks[row], card)))
        return dealt

    def swap_in_market(self, position: P, old: str, new: str) -> P:
        """One card in the place of another. An empty slot is an empty text."""
        row = self.row_of[old or new]
        slots = position.market[row]
        swapped: P = position._replace(market=put(position.market, row, put(slots, slots.index(old), new)))
        return swapped

    def deck_source(self, position: P, deck: str) -> Source:
        return _source(deck)

    def deck_to_refill_from(self, position: P) -> str:
        """The first deck that has both a gap in its row and a card to fill it, if there is one."""
        for row, slots in enumerate(position.market):
            if "" in slots and self.deck_size(position, row):
                return self.deck_names[row]
        return ""

    def refill_source(self, position: P) -> Source:
        return self.deck_source(position, self.deck_to_refill_from(position))

    def refills(self, position: P) -> tuple[Move, ...]:
        deck = self.deck_to_refill_from(position)
        return self.draws(position, deck) if deck else ()

    def refill(self, position: P, deal: Move) -> P:
        position = self.swap_in_market(self.off_the_deck(position, deal.args[0]), "", deal.args[0])
        return first(position, ("refill",)) if self.deck_to_refill_from(position) else position

    def draws(self, position: P, deck: str) -> tuple[Move, ...]:
        return tuple(map(self.move_for["deal"], self.on_top(position, self.deck_names.index(deck))))

    def draw(self, position: P, deal: Move, deck: str) -> P:
        """The top card of a deck goes into the mover's reserve, where nobody else sees it."""
        me = position.me
        drawn = (UNSEEN + deck,) if deal == UNKNOWN else deal.args
        position = position.with_me(me._replace(reserved=me.reserved + drawn, secret=me.secret + drawn))
        return position if deal == UNKNOWN else self.off_the_deck(position, deal.args[0])

    # Reserving and buying

    def reserve_moves(self, position: P, face_up: Iterable[str]) -> list[Move]:
        """A move for each of these cards, and one for the top of each deck that has one."""
        blind = self._blind_reserves
        if min(map(len, position.decks)) <= sum([len(player.secret) for player in position.players]):
            blind = [each for row, each in enumerate(blind) if self.deck_size(position, row)]
        return [*map(self.move_for["reserve"], face_up), *blind]

    def reserve_card(self, position: P, what: Sequence[str]) -> P:
        """`what` is the rest of a move `reserve A07` or `reserve deck 2`."""
        if what[0] == "deck":
            return first(position, ("draw", what[1]))
        position = self.lift(position, what[0])
        reserved: P = position.with_me(position.me._replace(reserved=(*position.me.reserved, what[0])))
        return reserved

    def lift(self, position: P, card: str) -> P:
        """Remove a card from the market or from the mover's reserve."""
        me = position.me
        if card not in me.reserved:
            return self.swap_in_market(position, card, "")
        me = me._replace(reserved=without(me.reserved, card), secret=without(me.secret, card))
        lifted: P = position.with_me(me)
        return lifted

    def buy(self, position: P, card: str) -> P:
        """Buying shows a secret card, even before it is paid for."""
        me = position.me
        if card in me.secret:
            position = position.with_me(me._replace(secret=without(me.secret, card)))
        return first(position, (self.card[card].payment_step if card in self.card else "pay", card))

    def within_means(self, player: Any, cards: Iterable[str], wild_worth: int = 1) -> list[str]:
        """The cards that a player's tokens and bonuses cover, if a wild token pays for `wild_worth` alike."""
        means = [*map(add, player.tokens, player.bonuses)]
        found, needs, held = [], self.needs, player.tokens[-1]
        for card in cards:
            wild = held
            for colour, amount in needs[card]:
                if amount > means[colour]:
                    short = amount - means[colour]
                    wild -= short if wild_worth == 1 else -(-short // wild_worth)  # rounded up
                    if wild < 0:
                        break
            else:
                found.append(card)
        return found

    # Secrets

    def swap_secrets(self, position: P, seat: int | None, swap: Callable[[str], str]) -> P:
        """Put `swap(card)` in the place of each card that `seat` has not seen."""
        for owner, player in enumerate(position.players):
            if player.secret and owner != seat:
                reserved, secret = player.reserved, tuple(map(swap, player.secret))
                for old, new in zip(player.secret, secret, strict=True):
                    reserved = put(reserved, reserved.index(old), new)
                player = player._replace(reserved=reserved, secret=secret)
                position = position._replace(players=put(position.players, owner, player))
        return position

    def observe(self, position: P, seat: int | None) -> P:
        """To others, a secret card could be any that is not in sight, so it is pooled with its deck."""
        decks = position.decks

        def hide(card: str) -> str:
            nonlocal decks
            if card[0] == UNSEEN:
                return card
            row = self.row_of[card]
            decks = put(decks, row, tuple(sorted((*decks[row], card))))
            return UNSEEN + self.deck_names[row]

        observed = self.swap_secrets(position, seat, hide)
        return observed if decks is position.decks else observed._replace(decks=decks)

    def sample(self, observed: P, seat: int | None, rng: Random) -> P:
        return self.fill_in(observed, rng)

    def fill_in(self, observed: P, rng: Random) -> P:
        """With a card from its deck in the place of each unseen one."""
        rest = observed

        def guess(unseen: str) -> str:
            nonlocal rest
            if unseen[0] != UNSEEN:
                return unseen
            card = rng.choice(self.on_top(rest, self.row_of[unseen]))
            rest = self.off_the_deck(rest, card)
            return card

        position = self.swap_secrets(observed, None, guess)
        if rest is observed:
            return observed
        steps = tuple([step for step in position.steps if step[0] != IDENTIFY])
        filled: P = position._replace(decks=rest.decks, steps=steps)
        return filled

    def is_private(self, position: P, played: Move) -> bool:
        """Whether only the mover sees which card this move names."""
        return bool(position.steps[0][0] in ("draw", IDENTIFY))

    def seen_as(self, position: P, played: Move, seat: int | None) -> Move:
        hidden = seat != position.seat and self.is_private(position, played)
        return move(played.verb, UNSEEN) if hidden else played

    # Cards that nobody at the computer has seen

    def unknown_move(self, position: P) -> Move | None:
        return UNKNOWN if self.is_private(position, UNKNOWN) else None

    def as_known(self, observed: P) -> P | None:
        return observed

    def turn_of(self, player: Any) -> tuple[Pending, ...]:
        """The steps of a player's turn. First, chance may say which card an unknown one in the reserve is."""
        if not player.secret:
            return self.whole_turn
        return *[(IDENTIFY, card[1:]) for card in player.secret if card[0] == UNSEEN], *self.whole_turn

    def identify(self, position: P, deal: Move, deck: str) -> P:
        if deal == UNKNOWN:
            return position
        me, card = position.me, deal.args[0]
        reserved, secret = (put(held, held.index(UNSEEN + deck), card) for held in (me.reserved, me.secret))
        return self.off_the_deck(position.with_me(me._replace(reserved=reserved, secret=secret)), card)

    def without_a_move(self, position: P) -> P | None:
        """The position if the mover let the turn go by, which shows what the next player threatens."""
        return self.kinds["end"].do(position) if position.steps == self.whole_turn else None


@cache
def _source(deck: str) -> Source:
    return Source(f"deck {deck}", stacked=True)
