"""Each step as people meet it, and the words of a game that look a step's decision up by its name."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from gamelab import Move, View
from gamelab.core.presentation import Words
from gamelab.i18n import _
from splendorlib.common.market import Market
from splendorlib.common.notation import SYNONYMS, meanings
from splendorlib.common.position import SKIP

R = TypeVar("R")
Typed = tuple[str, ...]
"""A move that someone typed or clicked, legal or not: its verb, then its other words, in standard form."""


class Decision(Generic[R]):
    """The prompt, labels, clicks, refusals and story of one step. A main action has one too, by its verb.

    `rules` is the object that defines the step: the game, or a module's rules.
    """

    step: ClassVar[str] = ""
    """The name of the step, or the verb of the main action."""
    verbs: ClassVar[Mapping[str, str]] = {}
    """The verbs of its moves, each with its other spellings, as in `{"copy": "copiar"}`."""
    any_order: ClassVar[bool] = False
    """Whether the words after the verb may be typed in any order."""
    extra: ClassVar[bool] = False
    """Whether it can only add to a turn. The coach then counts on it in no reason for an earlier move."""
    after_a_deal: ClassVar[bool] = False
    """Whether it chooses among cards that chance has just dealt. The coach does not look past it."""

    def __init__(self, words: Any, rules: R) -> None:
        self.words, self.game, self.rules = words, words.game, rules

    @classmethod
    def is_needed(cls, rules: R) -> bool:
        """Whether its step can come up in this game. One that cannot adds no words to it."""
        return True

    def prompt(self, view: View[Any]) -> str:
        """What the mover should do now. That of a main action is added to the usual prompt."""
        return _("Choose a move.")

    def label(self, view: View[Any], move: Move) -> str:
        """A legal move in words, for its button."""
        return str(move)

    def phrase(self, move: Move, name: Callable[[str], str]) -> str:
        """A legal move for the coach, if its label needs the picture beside it. `name` words a card's id."""
        return ""

    def clicks(self, view: View[Any], move: Move) -> Sequence[str]:
        """The parts of the picture that make a legal move. By default, the pieces that it names."""
        return [word for word in move.args if word in self.game.cost]

    def targets(self, view: View[Any]) -> Collection[str]:
        """The ids of pieces on which a click means `VERB id`, so that a wrong click gets its `refusal`."""
        return ()

    def meant(self, view: View[Any], parts: Sequence[str]) -> Typed | None:
        """The words of the move that these clicks, oldest first, were an attempt at. `None` if at none."""
        pieces = [word for word in parts[-1].split() if word in self.targets(view)]
        return (next(iter(self.verbs)), pieces[0]) if pieces else None

    def refusal(self, view: View[Any], typed: Typed) -> str | None:
        """The rule that a wrong move breaks, given its words. With `None`, a legal move is suggested."""
        return None

    def too_early(self, view: View[Any], typed: Typed) -> str | None:
        """The refusal for one of its moves that is typed while the main action is still to be chosen."""
        return None

    def tell(self, was: Any, move: Move, now: Any) -> str:
        """A sentence for the story, from the positions before and after a move. Empty says nothing."""
        return ""

    def marks(self, was: Any, move: Move) -> Sequence[str]:
        """The parts of the picture that show what a move did."""
        return ()


class StepWords(Words):
    """Hands each question to the decision of the pending step. Of two for one step, the later counts."""

    def __init__(
        self,
        game: Market[Any],
        decisions: Iterable[tuple[type[Decision[Any]], object]],
        spellings: Iterable[Mapping[str, str]],
    ) -> None:
        """Each kind of decision comes with its `rules`. `spellings` are those of words other than verbs."""
        self.game = game
        self.decisions = {kind.step: kind(self, rules) for kind, rules in decisions}
        tables = [*(each.verbs for each in self.decisions.values()), *spellings]
        own = {spelling: word for table in tables for spelling, word in meanings(**table).items()}
        self.synonyms = SYNONYMS | game.palette.synonyms | own

    def pending(self, position: Any) -> Decision[Any]:
        """The decision of the step that waits. One that nobody has worded gets the plain one."""
        return self.decisions.get(position.steps[0][0]) or Decision(self, self.game)

    def decision(self, position: Any, verb: str) -> Decision[Any]:
        """The one that a move with this verb answers here."""
        if position.steps[0][0] == "action" and verb in self.decisions:
            return self.decisions[verb]
        return self.pending(position)

    def is_action(self, decision: Decision[Any]) -> bool:
        """Whether it is one of the main actions."""
        return decision.step not in self.game.kinds

    def spell(self, text: str) -> Typed:
        palette = self.game.palette
        words = palette.spell_out(super().spell(text))
        unordered = any(each.any_order and words[:1] == [*each.verbs][:1] for each in self.decisions.values())
        if unordered or all(word in palette.number for word in words[1:]):
            words[1:] = sorted(words[1:], key=lambda word: (palette.number.get(word, len(palette)), word))
        return tuple(self.game.id_spelt.get(word, word) for word in words)

    def prompt(self, view: View[Any]) -> str:
        return self.pending(view.position).prompt(view)

    def label(self, view: View[Any], move: Move) -> str:
        return self.decision(view.position, move.verb).label(view, move)

    def clicks(self, view: View[Any], move: Move) -> Sequence[str]:
        return self.decision(view.position, move.verb).clicks(view, move)

    def marks(self, before: View[Any], move: Move, after: View[Any]) -> Sequence[str]:
        return self.decision(before.position, move.verb).marks(before.position, move)

    def meant(self, view: View[Any], parts: Sequence[str]) -> Typed | None:
        """The move at which these clicks seem to aim. The pending step is asked first."""
        asked = (self.pending(view.position), *self.decisions.values())
        return next(filter(None, (decision.meant(view, parts) for decision in asked)), None)

    def refusal(self, view: View[Any], words: Typed) -> str | None:
        verb, pending = words[0], self.pending(view.position)
        if verb in pending.verbs:
            return pending.refusal(view, words)
        owner = next((each for each in self.decisions.values() if verb in each.verbs), None)
        if not view.moves() and (owner or verb == SKIP):
            return _("Chance must deal first. A Match does that for you.")
        if owner is None:
            return None
        if pending.step != "action":
            return _("Not yet. {task}").format(task=self.prompt(view))
        return owner.refusal(view, words) if self.is_action(owner) else owner.too_early(view, words)
