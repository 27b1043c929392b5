"""Advice for base Splendor, and for every variant that subclasses it."""

from collections.abc import Iterator

from gamelab import Move, View
from gamelab.words import _, name_of
from splendorlib.advice.market import Change, MarketAdvice
from splendorlib.base.position import Position
from splendorlib.base.rules import Rules
from splendorlib.pieces.payment import beyond


class Advice(MarketAdvice, Rules):
    def phrase(self, view: View[Position], move: Move) -> str:
        match move.verb, move.args:
            case "reserve", ("deck", deck):
                top = _("the top card of deck {deck}").format(deck=self.deck_title(deck))
                return _("Reserve {card}").format(card=top)
            case "reserve", (card,):
                return _("Reserve {card}").format(card=self.card[card].name_in_play())
            case "buy", (card,):
                return _("Buy {card}").format(card=self.card[card].name_in_play())
        return self.label(view, move)

    def warming_up(self) -> str:
        if "learned" not in self.styles():
            return ""
        from splendorlib.compiled.search import decide

        if decide.loaded or decide.cached:
            return ""
        return _(
            "The coach must first compile its Splendor engine. That may take a minute, and happens once."
        )

    def merits(self, change: Change, move: Move) -> Iterator[str]:
        if self.last_round(change.after) and not self.last_round(change.before):
            yield _("It reaches the goal, so this round can be the last.")
        yield from self._tiles(change)
        yield from super().merits(change, move)
        yield from self._barring(change)

    def _tiles(self, change: Change) -> Iterator[str]:
        for noble in change.before.nobles:
            was, now = (sum(beyond(self.cost[noble], self.counted(me))) for me in (change.was, change.now))
            if was and not now:
                tile = getattr(self.noble[noble], "name", "") or _("a noble")
                yield _("With it you own all the cards that {tile} asks for.").format(tile=tile)
                return

    def _barring(self, change: Change) -> Iterator[str]:
        """A variant may keep the next player from a card that stays in the market."""
        turn = change.before.turn + 1
        was, now = (self.on_offer(position._replace(turn=turn)) for position in (change.before, change.after))
        for card in change.after.face_up():
            if card in was and card not in now:
                message = _("It stops {who} from buying or reserving {card}.")
                yield message.format(who=name_of(turn % self.players), card=change.name(card))
