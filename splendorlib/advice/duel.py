"""Advice for Duel."""

from collections.abc import Iterator

from gamelab import Move
from gamelab.words import _, ngettext
from splendorlib.advice.market import Change, MarketAdvice
from splendorlib.duel.cards import tell_crowns
from splendorlib.duel.rules import REPLENISH, Rules


class DuelAdvice(MarketAdvice, Rules):
    def merits(self, change: Change, move: Move) -> Iterator[str]:
        was, now, before, after = change.was, change.now, change.before, change.after
        moves_again = after.again or (after.steps and after.turn > before.turn and after.seat == change.seat)
        if moves_again and not before.again:
            yield _("It earns you another turn.")
        if now.crowns > was.crowns:
            message = _("It takes you to {crowns}, and {goal} win.")
            yield message.format(crowns=tell_crowns(now.crowns), goal=self.goals(now)[1])
        yield from super().merits(change, move)
        if now.privileges > was.privileges:
            yield _("It earns you a privilege.")
        if move == REPLENISH:
            yield ngettext(
                "It puts {count} token from the bag on the board.",
                "It puts {count} tokens from the bag on the board.",
                count := min(sum(before.bag), before.grid.count("")),
            ).format(count=count)
