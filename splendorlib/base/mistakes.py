"""The mistakes in a user's own module that can be found as a game is made, before anyone plays it."""

import inspect
from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from types import CodeType
from typing import Any

from gamelab import InvalidOption
from gamelab.core.spelling import fold, quoted, suggestion
from gamelab.i18n import _
from splendorlib.base.decisions import DECISIONS
from splendorlib.base.game import BaseGame
from splendorlib.base.guards import all_states, check_pending, is_own, named, no_ask, takes, wrong_arguments
from splendorlib.base.hooks import Goal, ModuleRules
from splendorlib.base.picture import ModulePicture
from splendorlib.base.strategy import ModuleStrategy
from splendorlib.base.text import ModuleText
from splendorlib.base.words import ModuleWords
from splendorlib.common.cards import Card
from splendorlib.common.decisions import Decision
from splendorlib.common.module import Module, decisions_of
from splendorlib.common.printing import ModuleKit

PARTS: dict[str, type] = {
    "rules": ModuleRules,
    "decisions": Decision,
    "words": ModuleWords,
    "picture": ModulePicture,
    "text": ModuleText,
    "strategy": ModuleStrategy,
    "kit": ModuleKit,
}
"""For each argument of `Module`, the class that it subclasses."""
BRINGS_STEPS = ("actions", "after_action", "after_purchase", "card_taken", "rows")
"""The hooks by which a step can come up that is not pending from the start."""


def check_classes(module: Module) -> None:
    """Each part is of the right class, and each of its hooks would be called."""
    classes = [("rules", module.rules), *(("decisions", each) for each in module.decisions)]
    classes += [(name, kind) for name in [*PARTS][2:] if (kind := getattr(module, name)) is not None]
    for name, kind in classes:
        if not (isinstance(kind, type) and issubclass(kind, PARTS[name])):
            message = _("In the module {module}, {part}= takes a subclass of {base}, not {value}.")
            base, value = PARTS[name].__name__, quoted(named(kind))
            raise InvalidOption(message.format(module=module, part=name, base=base, value=value))
    used = {name for _part, kind in classes for name in _names_used(kind)}
    for _part, kind in classes:
        _check_hooks(kind, used)
    for decision in filter(is_own, module.decisions):
        verbs = decision.verbs
        is_table = isinstance(verbs, Mapping) and all(isinstance(each, str) for each in verbs.values())
        if not (decision.step and is_table and (verbs or decision.step == "action")):
            message = _(
                '{decision} needs the name of its step and the verbs of its moves, as in step = "trade" and'
                ' verbs = {{"trade": "swap trocar"}}. Give "" for a verb with no other spelling.'
            )
            raise InvalidOption(message.format(decision=named(decision)))


def _members(kind: type, own: bool) -> dict[str, Any]:
    """What the user's own ancestors of a class define, or else what the library's do."""
    classes = (
        each
        for each in reversed(kind.__mro__[:-1])
        if each.__module__ not in ("abc", "typing") and is_own(each) == own
    )
    return {name: value for each in classes for name, value in vars(each).items() if name[0] != "_"}


def _names_used(kind: type) -> Iterator[str]:
    """The attributes and global names that a class's own code mentions."""
    for each in filter(is_own, kind.__mro__):
        for value in vars(each).values():
            function = getattr(value, "fget", None) or getattr(value, "func", value)
            if code := getattr(function, "__code__", None):
                yield from _names_in(code)


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


def _check_hooks(kind: type, used: set[str]) -> None:
    """A name that is no hook, and that the module never uses, is a mistake if it looks like a hook."""
    hooks, written = _members(kind, own=False), _members(kind, own=True)
    for name, value in written.items():
        if inspect.isfunction(value) and inspect.isfunction(hooks.get(name)):
            _self, *arguments = inspect.signature(hooks[name]).parameters
            if not takes(value, 1 + len(arguments)):
                raise wrong_arguments(value, arguments)
        if name in hooks or name in used:
            continue
        where = f"{named(kind)}.{name}"
        if near := get_close_matches(name, hooks.keys() - written, n=1, cutoff=0.7):
            message = _("{name} is not a hook, and the module never uses it.")
            raise InvalidOption(message.format(name=where) + suggestion(near[0], near))
        for other in (Goal, *PARTS.values()):
            if name in _members(other, own=False):
                message = _("{name} would never be called: it is a hook of a subclass of {base}.")
                raise InvalidOption(message.format(name=where, base=other.__name__))


def check_in_play(game: BaseGame) -> None:
    """The user's modules fit the game, and the other modules in it."""
    goals = [named(type(each)) for each in (game, *game.in_play) if isinstance(each, Goal)]
    if len(goals) > 1:
        message = _("{one} and {other} each say who can win. Play with one of them.")
        raise InvalidOption(message.format(one=goals[0], other=goals[1]))
    _check_pieces(game)
    kinds, owners = game.step_kinds(), dict[str, Module]()
    for rules in game.in_play:
        for step in rules.steps():
            if owners.setdefault(step, rules.module) != rules.module:
                message = _("The modules {one} and {other} both define the step {step}. Rename yours.")
                raise InvalidOption(message.format(one=owners[step], other=rules.module, step=quoted(step)))
    game.kinds  # noqa: B018 (making the table checks each entry)
    for rules in game.in_play:
        if is_own(type(rules)):
            _check_steps(game, rules)
            _check_state(game, rules)
        for decision, _rules in decisions_of([rules]):
            if decision.step not in (steps := {*kinds, *(each.step for each in DECISIONS)}):
                message = _("{source} names the step {step}, which no steps() defines.")
                text = message.format(source=named(decision), step=quoted(decision.step))
                raise InvalidOption(text + suggestion(decision.step, steps))
    check_pending("turn_steps", game.whole_turn, kinds)
    check_pending("set_up", game.initial().steps, kinds)


def _check_pieces(game: BaseGame) -> None:
    for kind, pieces in (deck for rules in game.in_play for deck in rules.decks().items()):
        is_new_kind = (
            isinstance(kind, type)
            and "columns" in vars(kind)
            and kind not in (game.card_type, game.noble_type)
        )
        if not (is_new_kind and isinstance(pieces, Collection) and all(isinstance(p, kind) for p in pieces)):
            message = _("decks() gives a list of pieces for each subclass of ModuleCard or ModuleTile.")
            raise InvalidOption(message)
    taken = game.reserved_words()
    for piece in game.all_pieces():
        if fold(piece.id) in taken:
            raise InvalidOption(_("The id {id} already means something else.").format(id=quoted(piece.id)))
        taken.add(fold(piece.id))
        if isinstance(piece, Card) and piece.deck not in game.deck_names:
            message = _("{id} is a card of the deck {deck}, for which rows() gives no Row.")
            raise InvalidOption(message.format(id=piece.id, deck=quoted(piece.deck)))


def _check_steps(game: BaseGame, rules: ModuleRules[Any]) -> None:
    kinds, name, steps = game.step_kinds(), named(type(rules)), rules.steps()
    if not isinstance(rules.actions, tuple | list):
        raise InvalidOption(_('{name}.actions lists names, as in ["steal"].').format(name=name))
    for action in rules.actions:
        if action in steps and not steps[action].ask:
            raise no_ask(action)
    check_pending(f"{name}.actions", [(action,) for action in rules.actions], kinds)
    check_pending(f"{name}.after_purchase", rules.after_purchase(), kinds)
    reached = {"end", *(each.step for each in DECISIONS), *(step[0] for step in game.initial().steps)}
    may_lead = any(getattr(type(rules), hook) != getattr(ModuleRules, hook) for hook in BRINGS_STEPS)
    if steps and reached.isdisjoint(steps) and not may_lead and not is_own(type(game)):
        message = _(
            "Nothing leads to the step {step}. Name it in actions, turn_steps, after_action"
            " or after_purchase."
        )
        raise InvalidOption(message.format(step=quoted(next(iter(steps)))))


def _check_state(game: BaseGame, rules: ModuleRules[Any]) -> None:
    """Each state that its rules read is there from the start."""
    present = {type(state).__name__ for state in all_states(game.initial())}
    for function in filter(inspect.isfunction, _members(type(rules), own=True).values()):
        names = {*_names_in(function.__code__)}
        found = map(function.__globals__.get, sorted(names))
        kinds = [
            each for each in found if isinstance(each, type) and hasattr(each, "_fields") and is_own(each)
        ]
        if "state" in names and kinds and present.isdisjoint(kind.__name__ for kind in kinds):
            message = _(
                "{function} reads the state {kind}, which set_up does not add. There, return"
                " position.with_each({kind}()) for players, or position.with_state({kind}()) for the table."
            )
            raise InvalidOption(message.format(function=named(function), kind=kinds[0].__name__))
