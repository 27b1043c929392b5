"""A step's moves as a script: the learner makes their own, and the rest are played for them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any

from gamelab.core.chance import Dealer
from gamelab.core.errors import IllegalMove
from gamelab.core.presentation import Words
from gamelab.core.spelling import quoted
from gamelab.core.state import State
from gamelab.core.values import CHANCE
from gamelab.i18n import _, name_of
from gamelab.lessons.stage import History, sentences
from gamelab.matches import racing

LONGEST_DEAL = 10_000


def matching_moves(state: State, pattern: str) -> list[Any]:
    """The legal moves that a pattern stands for. In it, `*` is any text and `|` separates alternatives."""
    by_text = {str(move): move for move in state.moves()}
    if pattern in by_text:
        return [by_text[pattern]]
    found = []
    for option in map(str.strip, pattern.split("|")):
        if "*" in option:
            glob = option.lower().replace("[", "[[]").replace("?", "[?]")
            found += [move for text, move in by_text.items() if fnmatchcase(text.lower(), glob)]
        else:
            words = Words.of(state.game).spell(option)
            found += [move for text, move in by_text.items() if Words.of(state.game).spell(text) == words]
    return list({str(move): move for move in found}.values())


@dataclass(frozen=True)
class Script:
    """A step's move patterns, the learner's seat and the dealer. `progress` counts the patterns played."""

    patterns: Sequence[str]
    seat: int
    dealer: Dealer

    def finished(self, history: History) -> bool:
        """Whether every pattern has been played."""
        return bool(history.progress == len(self.patterns))

    def wanted(self, history: History) -> list[Any]:
        """The legal moves that match the next pattern."""
        return (
            [] if self.finished(history) else matching_moves(history.state, self.patterns[history.progress])
        )

    def choices(self, history: History) -> tuple[Any, ...]:
        """The learner's legal moves. Their own reaction in a race is one, if the script has come to it."""
        state = history.state
        if racing.in_a_race(state):
            reaction = racing.reaction(state, self.seat)
            return (reaction,) if reaction in self.wanted(history) else ()
        return state.moves() if state.to_move == self.seat and not self.finished(history) else ()

    def play(self, history: History, move: Any) -> History:
        """The history after the learner's move, and the others' moves that follow it."""
        return self.play_others(history.after(move, history.progress + 1))

    def play_others(self, history: History) -> History:
        """Play for the others, and for chance, until the learner must decide or the script ends."""
        for _count in range(LONGEST_DEAL):
            state, wanted = history.state, self.wanted(history)
            if wanted and self.choices(history):
                return history
            if wanted:
                history = history.after(wanted[0], history.progress + 1)
            elif state.to_move == CHANCE:
                dealt = self.dealer.draw(state, state.game.source(state.position), len(history.moves))
                history = history.after(dealt, history.progress)
            elif self.finished(history):
                return history
            else:
                raise IllegalMove(self._why_not(history))
        raise IllegalMove(_("Chance never stops moving here."))

    def all_histories(self, start: State) -> Iterator[History]:
        """Each history at which the learner decides, or has finished. The first choices come first."""
        waiting = [self.play_others(History((start,)))]
        while waiting:
            yield (history := waiting.pop())
            waiting += [self.play(history, move) for move in reversed(self.wanted(history))]

    def _why_not(self, history: History) -> str:
        state, pattern = history.state, self.patterns[history.progress]
        cause = _("No legal move fits it.") if state.to_move is not None else _("The game is over.")
        try:
            if not {"*", "|"} & set(pattern):
                state.legal(pattern)
        except IllegalMove as error:
            cause = str(error)
        mover = "" if state.to_move is None else _("{who} is to move.").format(who=name_of(state.to_move))
        before = [
            str(move)
            for move, was in zip(history.moves, history.states, strict=False)
            if was.to_move != CHANCE
        ]
        message = _("{move} cannot be played after {moves}.") if before else _("{move} cannot be played.")
        problem = message.format(move=quoted(pattern), moves=", ".join(map(quoted, before)))
        return sentences(problem, mover, cause)
