"""Advice for base Splendor, and its modules and its variants."""

from collections.abc import Iterator
from functools import partial

from gamelab import Move, View
from gamelab.core.presentation import Words
from gamelab.i18n import _, name_of
from splendorlib.base.position import Player, Position
from splendorlib.base.rules import Rules
from splendorlib.base.words import BaseWords
from splendorlib.common.advice import MarketAdvice
from splendorlib.common.cards import Card
from splendorlib.common.change import Change
from splendorlib.common.payment import beyond


class Advice(MarketAdvice):
    game: Rules
    words: BaseWords

    def on_turn(self, position: Position, seat: int) -> Position:
        turn = position.turn + (seat - position.turn) % self.game.players
        return position._replace(turn=turn, steps=self.game.whole_turn)

    def at_goal(self, position: Position, seat: int) -> bool:
        goal = self.game.goal
        return (
            goal.meets_goal(position, seat) if goal else self.game.scores(position)[seat] >= self.game.target
        )

    def plays_again(self, end: Position, seat: int) -> bool:
        return bool(end.steps) and (seat >= end.seat or not self.game.last_round(end))

    def over_limit(self, position: Position, player: Player) -> bool:
        return self.game.excess(position.with_me(player)) > 0

    def for_card(self, card: str) -> Card:
        return self.game.card[card]

    def open_to(self, position: Position, seat: int) -> list[str]:
        return [*self.game.on_offer(self.on_turn(position, seat)), *position.players[seat].known_reserve]

    def wild_named(self, card: str) -> int:
        return self.game.card[card].wild_named

    def phrase(self, view: View[Position], move: Move) -> str:
        label = Words.of(self.game).label(view, move)
        match move.verb, move.args:
            case "reserve", ("deck", deck):
                top = _("the top card of deck {deck}").format(deck=self.game.deck_title(deck))
                return _("Reserve {card}").format(card=top)
            case "reserve", (card,):
                return self.pointing(view, card, _("Reserve {card}").format(card=self.plain_name(card)))
            case "buy", (card,):
                return self.pointing(view, card, _("Buy {card}").format(card=self.plain_name(card)))
            case _verb, (*_others, card) if card in self.game.card:
                named = partial(self.name_in_sight, view.position, view.position.seat)
                own = self.words.decision(view.position, move.verb).phrase(move, named)
                return own or self.pointing(view, card, label)
        return label

    def gains(self, change: Change) -> Iterator[str]:
        reasons = [*self._tiles(change), *super().gains(change), *self._barring(change)]
        for part in self.words.parts:
            reasons = part.reasons(change, reasons)
        return iter(reasons)

    def _tiles(self, change: Change) -> Iterator[str]:
        def short(player: Player, noble: str) -> bool:
            return any(beyond(self.game.cost[noble], self.game.counted(player)))

        for noble in self.game.nobles_open(change.before, change.was):
            if short(change.was, noble) and not any(short(now, noble) for now in change.outcomes):
                tile = getattr(self.game.noble[noble], "name", "") or _("a noble")
                yield _("With it you own all the cards that {tile} asks for.").format(tile=tile)
                return

    def _barring(self, change: Change) -> Iterator[str]:
        """The cards that stay in the market, but that the move stops the next player from getting."""
        rival = (change.seat + 1) % self.game.players
        if not all(self.plays_again(end, rival) for end in change.ends):
            return
        was, now = self.open_to(change.before, rival), [self.open_to(end, rival) for end in change.ends]
        for card in change.in_sight:
            if card in was and card not in change.now.reserved and not any(card in each for each in now):
                message = _("It stops {who} from buying or reserving {card}.")
                yield message.format(who=name_of(rival), card=change.name(card))
