"""A step's moves as a script: the learner makes their own, and the rest are played for them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any

from gamelab.core.chance import Dealer
from gamelab.core.errors import IllegalMove
from gamelab.core.spelling import quoted
from gamelab.core.state import State
from gamelab.core.values import CHANCE
from gamelab.lessons.stage import Trail, sentences
from gamelab.words import _, name_of

LONGEST_DEAL = 10_000


def fitting(state: State, pattern: str) -> list[Any]:
    """The legal moves that a pattern stands for. In it, `*` is any text and `|` parts alternatives."""
    by_text = {str(move): move for move in state.moves()}
    if pattern in by_text:
        return [by_text[pattern]]
    found = []
    for option in map(str.strip, pattern.split("|")):
        if "*" in option:
            glob = option.lower().replace("[", "[[]").replace("?", "[?]")
            found += [move for text, move in by_text.items() if fnmatchcase(text.lower(), glob)]
        else:
            words = state.game.spell(option)
            found += [move for text, move in by_text.items() if state.game.spell(text) == words]
    return list({str(move): move for move in found}.values())


@dataclass(frozen=True)
class Script:
    """A trail's `progress` is how many of `patterns` have been played."""

    patterns: Sequence[str]
    seat: int
    dealer: Dealer

    def finished(self, trail: Trail) -> bool:
        return bool(trail.progress == len(self.patterns))

    def wanted(self, trail: Trail) -> list[Any]:
        return [] if self.finished(trail) else fitting(trail.state, self.patterns[trail.progress])

    def choices(self, trail: Trail) -> tuple[Any, ...]:
        """The learner's legal moves. Their own reaction in a race is one, if the script has come to it."""
        state, game = trail.state, trail.state.game
        if state.to_move == CHANCE and game.source(state.position).name == game.timed_source:
            reaction = game.reaction(state.view(self.seat), self.seat)
            return (reaction,) if reaction in self.wanted(trail) else ()
        return state.moves() if state.to_move == self.seat and not self.finished(trail) else ()

    def play(self, trail: Trail, move: Any) -> Trail:
        return self.run_on(trail.after(move, trail.progress + 1))

    def run_on(self, trail: Trail) -> Trail:
        """Play for the others, and for chance, until the learner must decide or the script ends."""
        for _count in range(LONGEST_DEAL):
            state, wanted = trail.state, self.wanted(trail)
            if wanted and self.choices(trail):
                return trail
            if wanted:
                trail = trail.after(wanted[0], trail.progress + 1)
            elif state.to_move == CHANCE:
                dealt = self.dealer.draw(state, state.game.source(state.position), len(trail.moves))
                trail = trail.after(dealt, trail.progress)
            elif self.finished(trail):
                return trail
            else:
                raise IllegalMove(self._why_not(trail))
        raise IllegalMove(_("Chance never stops moving here."))

    def every_way(self, start: State) -> Iterator[Trail]:
        """Each trail at which the learner decides, or has finished. The first choices come first."""
        waiting = [self.run_on(Trail((start,)))]
        while waiting:
            yield (trail := waiting.pop())
            waiting += [self.play(trail, move) for move in reversed(self.wanted(trail))]

    def _why_not(self, trail: Trail) -> str:
        state, pattern = trail.state, self.patterns[trail.progress]
        cause = _("No legal move fits it.") if state.to_move is not None else _("The game is over.")
        try:
            if not {"*", "|"} & set(pattern):
                state.legal(pattern)
        except IllegalMove as error:
            cause = str(error)
        mover = "" if state.to_move is None else _("{who} is to move.").format(who=name_of(state.to_move))
        before = [
            str(move) for move, was in zip(trail.moves, trail.states, strict=False) if was.to_move != CHANCE
        ]
        message = _("{move} cannot be played after {moves}.") if before else _("{move} cannot be played.")
        problem = message.format(move=quoted(pattern), moves=", ".join(map(quoted, before)))
        return sentences(problem, mover, cause)
