"""Advice for Duel."""

from collections.abc import Iterator

from gamelab import Move, View
from gamelab.core.presentation import Words
from gamelab.i18n import _, ngettext
from splendorlib.common.advice import MarketAdvice
from splendorlib.common.cards import Piece
from splendorlib.common.change import Change
from splendorlib.common.colours import GEMS
from splendorlib.duel.cards import tell_crowns, tell_points
from splendorlib.duel.position import Player, Position
from splendorlib.duel.rules import REPLENISH, Rules
from splendorlib.duel.words import DuelWords


class Advice(MarketAdvice):
    game: Rules
    words: DuelWords

    def on_turn(self, position: Position, seat: int) -> Position:
        return position._replace(seat=seat, steps=self.game.whole_turn, used=(), extra_turn=False)

    def at_goal(self, position: Position, seat: int) -> bool:
        return self.game.victory(position.players[seat]) is not None

    def plays_again(self, end: Position, seat: int) -> bool:
        return bool(end.steps)

    def over_limit(self, position: Position, player: Player) -> bool:
        return self.game.excess(position.with_me(player)) > 0

    def for_card(self, card: str) -> Piece:
        return self.game.buyable[card]

    def in_sight(self, position: Position, seat: int) -> list[str]:
        return [*super().in_sight(position, seat), *self.game.module_market(position)]

    def open_to(self, position: Position, seat: int) -> list[str]:
        return self.game.for_sale(self.on_turn(position, seat))

    def wild_named(self, card: str) -> int:
        return self.game.buyable[card].cost.get("gold", 0)

    def phrase(self, view: View[Position], move: Move) -> str:
        phrase = Words.of(self.game).label(view, move)
        match move.verb, move.args:
            case "take", (_first, _second, *_third):
                phrase = f"{phrase} ({' '.join(move.args)})"
            case verb, (card,) if verb == "buy" or card in self.game.card:
                phrase = self.pointing(view, card, phrase)
        for part in self.words.parts:
            phrase = part.phrase(move, phrase)
        return phrase

    def gains(self, change: Change) -> Iterator[str]:
        was, before, outcomes = change.was, change.before, change.outcomes

        def again(end: Position) -> bool:
            return bool(end.steps) and end.turn > before.turn and end.seat == change.seat

        if all(map(again, change.ends)) and not all(map(again, change.idle_ends)):
            yield _("It earns you another turn.")
        if len(crowns := {(now.crowns, self.game.goals(now)[1]) for now in outcomes}) == 1:
            ((count, goal),) = crowns
            if count > was.crowns:
                yield _("It takes you to {crowns}, and {goal} win.").format(
                    crowns=tell_crowns(count), goal=goal
                )
        yield from super().gains(change)
        for number, colour in enumerate(GEMS):
            if len(points := {(now.colour_points[number], self.game.goals(now)[2]) for now in outcomes}) == 1:
                ((count, goal),) = points
                if count > was.colour_points[number] and 2 * count >= goal:
                    message = _("It takes you to {points} on {colour} cards, and {goal} win.")
                    yield message.format(points=tell_points(count), colour=colour.word(2), goal=goal)
        idle = min(end.players[change.seat].privileges for end in change.idle_ends)
        if all(now.privileges > max(was.privileges, idle) for now in outcomes):
            yield _("It earns you a privilege.")
        if change.move == REPLENISH:
            yield ngettext(
                "It puts {count} token from the bag on the board.",
                "It puts {count} tokens from the bag on the board.",
                count := min(sum(before.bag), before.grid.count("")),
            ).format(count=count)
