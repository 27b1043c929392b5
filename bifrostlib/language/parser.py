"""Icons to a tree, by recursive descent. Each rule of the grammar is a method.

effect   = (defence | chain) {"or" (defence | chain)}
defence  = ("defend" | "deflect") {side} ["if" type] [["then"] "invoke" [count]]
choice   = chain {"or" chain}
chain    = test ["then" chain]
test     = run [("if" | "until") type [["then"] run]]
run      = item {item}
item     = "(" choice ")" [count] | {side} verb {type | side | "unstoppable" | count}
"""

from collections.abc import Collection
from functools import lru_cache

from bifrostlib.language import icons
from bifrostlib.language.icons import InvalidCard, fault, read_icons, write_letters
from bifrostlib.language.tree import (
    Action,
    Choice,
    Defence,
    Effect,
    Part,
    Repeat,
    Run,
    Test,
    Then,
    size,
    verbs,
    walk,
)
from gamelab.core.spelling import quoted
from gamelab.i18n import _, one_of

MAX_NESTING = 4
MAX_ACTIONS = 30

VERBS, TYPES, SIDES = (tuple(table.values()) for table in (icons.VERBS, icons.TYPES, icons.SIDES))
COUNTS = tuple(f"x{times}" for times in range(1, icons.MAX_TIMES + 1))
DEFENCES = ("defend", "deflect")
TYPED = ("silence", "keep", "give back", "named trade")
AIMED = ("pillage", "freeze", "look", "blind trade", "named trade", "like trade", "bargain", "deflect")


@lru_cache(maxsize=1024)
def parse(text: str) -> Effect:
    """The effect that a text describes, in letters or in words. `InvalidCard` points at what is wrong."""
    return _Parser(text).effect()


class _Parser:
    def __init__(self, text: str) -> None:
        self.text, self.icons = text, read_icons(text)
        self.at = self.depth = 0
        self.has_revealed = False
        """Whether a `reveal` comes before this point, so that there is a card to keep or to silence."""

    def effect(self) -> Effect:
        actions: list[Part] = []
        defences: list[Defence] = []
        while not self.at or self.accept(["or"]):
            self.has_revealed = False
            if self.next in DEFENCES:
                defences.append(self.defence())
            else:
                actions.append(self.chain())
        if self.next:
            raise self.expected(_("an action, {joints}, or the end").format(joints=_named("then", "or")))
        action = _either(actions) if actions else None
        if action and size(action) > MAX_ACTIONS:
            message = _("This comes to {count} actions, and the limit is {limit}.")
            raise self.fault(message.format(count=size(action), limit=MAX_ACTIONS), since=0)
        if {"shuffle", "act"} <= verbs(action) and {"invoke", "keep"} & verbs(action):
            message = _("This could loop for ever: it can shuffle its like back, draw it and play it again.")
            raise self.fault(message, since=0)
        words = tuple(icon.word for icon in self.icons)
        return Effect(write_letters(self.icons), words, action, tuple(defences))

    def defence(self) -> Defence:
        verb, reward = self.accept(DEFENCES), 0
        sides = self.sides() if verb in AIMED else ()
        against = self.type() if self.accept(["if"]) else ""
        if verb == "defend" and (self.accept(["then"]) or self.next == "invoke"):
            if not self.accept(["invoke"]):
                raise self.expected(
                    _("{icon}, which alone may follow a defence").format(icon=_named("invoke"))
                )
            reward = self.count()
        if self.next not in ("", "or"):
            raise self.expected(_("{icon} or the end, after a defence").format(icon=_named("or")))
        return Defence(verb, against, sides, reward)

    def choice(self) -> Part:
        had_revealed, options = self.has_revealed, [self.chain()]
        while self.accept(["or"]):
            self.has_revealed = had_revealed
            options.append(self.chain())
        if len(options) > 1:
            self.has_revealed = had_revealed
        return _either(options)

    def chain(self) -> Part:
        first = self.test()
        return Then(first, self.chain()) if self.accept(["then"]) else first

    def test(self) -> Part:
        start, subject = self.at, self.run()
        if not (joint := self.accept(["if", "until"])):
            return subject
        is_simple = not any(isinstance(part, Test | Choice | Then) for part in walk(subject))
        if joint == "until" and not (is_simple and _uses_up_valhalla(subject)):
            message = _(
                "This could loop for ever. Expected only {reveal}, perhaps with {other}, before {until}."
            )
            names = {"reveal": _named("reveal"), "other": _named("keep", "silence"), "until": _named("until")}
            raise self.fault(message.format(**names), since=start)
        if not (is_simple and "reveal" in verbs(subject)):
            message = _(
                "Expected plain actions with a {reveal} among them, to give {test} a card to look at."
            )
            raise self.fault(message.format(reveal=_named("reveal"), test=_named("if")), since=start)
        wanted = self.type()
        has_more = self.accept(["then"]) or joint == "if" or self.starts_item()
        return Test(subject, wanted, self.run() if has_more else None, until=joint == "until")

    def run(self) -> Part:
        parts = [self.item()]
        while self.starts_item():
            parts.append(self.item())
        return Run(tuple(parts)) if len(parts) > 1 else parts[0]

    def starts_item(self) -> bool:
        return self.next in (*VERBS, *SIDES, "(")

    def item(self) -> Part:
        if not self.accept(["("]):
            return self.action()
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise self.fault(_("Brackets nest at most {limit} deep.").format(limit=MAX_NESTING))
        inner = self.choice()
        if not self.accept([")"]):
            raise self.expected(quoted(")"))
        self.depth -= 1
        return _repeated(inner, self.count())

    def action(self) -> Part:
        start, sides = self.at, self.sides()
        if not (verb := self.accept(VERBS)):
            raise self.expected(_("an action, such as {icon}").format(icon=_named("invoke")))
        if verb in DEFENCES:
            message = _("A defence stands first, or after {icon}, and outside brackets.")
            raise self.fault(message.format(icon=_named("or")))
        if verb == "keep" and not self.has_revealed:
            raise self.fault(
                _("There is nothing to keep. Expected {icon} first.").format(icon=_named("reveal"))
            )
        if sides and verb not in AIMED:
            raise self.misfit(verb, self.icons[start].word, since=start)
        wanted, times, unstoppable = "", 0, False
        while word := self.accept([*TYPES, *COUNTS, "unstoppable", *(SIDES if verb in AIMED else ())]):
            if word in SIDES:
                sides += (word,)
            elif word in COUNTS and not times:
                times = int(word[1:])
            elif word in TYPES and verb in TYPED and not wanted:
                wanted = word
            elif word == "unstoppable" and verb == "pillage" and not unstoppable:
                unstoppable = True
            else:
                raise self.misfit(verb, word)
        self.has_revealed |= verb == "reveal"
        if verb == "silence" and self.has_revealed and not wanted:
            verb = "discard"
        return _repeated(Action(verb, wanted, sides, unstoppable), times)

    def sides(self) -> tuple[str, ...]:
        return tuple(iter(lambda: self.accept(SIDES), ""))

    def type(self) -> str:
        if wanted := self.accept(TYPES):
            return wanted
        raise self.expected(_("a type: {types}").format(types=_named(*TYPES)))

    def count(self) -> int:
        return int(self.accept(COUNTS)[1:] or 1)

    @property
    def next(self) -> str:
        return self.icons[self.at].word if self.at < len(self.icons) else ""

    def accept(self, words: Collection[str]) -> str:
        """Step over the next icon if it is one of `words`, and return it; otherwise return nothing."""
        word = self.next if self.next in words else ""
        self.at += bool(word)
        return word

    def expected(self, what: str) -> InvalidCard:
        if not self.next:
            message = _("The effect ends too soon. Expected {what}.").format(what=what)
            return fault(self.text, len(self.text), len(self.text), message)
        self.at += 1
        found = _named(self.icons[self.at - 1].word)
        return self.fault(_("Found {found}. Expected {what}.").format(found=found, what=what))

    def misfit(self, verb: str, word: str, since: int | None = None) -> InvalidCard:
        message = _("{icon} does not go with this {verb}. Expected another action, or the end.")
        return self.fault(message.format(icon=_named(word), verb=_named(verb)), since)

    def fault(self, message: str, since: int | None = None) -> InvalidCard:
        """An error that points at the last icon read, or at all of them from `since`."""
        last = self.icons[self.at - 1]
        return fault(self.text, (last if since is None else self.icons[since]).start, last.end, message)


def _uses_up_valhalla(part: Part) -> bool:
    """Each round of a loop must turn up a new card and put none back, so that the loop ends."""
    return "reveal" in verbs(part) and verbs(part) <= {"reveal", "keep", "discard"}


def _either(options: list[Part]) -> Part:
    return Choice(tuple(options)) if len(options) > 1 else options[0]


def _repeated(part: Part, times: int) -> Part:
    return Repeat(part, times) if times > 1 else part


def _named(*words: str) -> str:
    """Icons by word and letter, for an error: `"invoke" (a)`."""
    letters = icons.LETTERS
    return one_of(
        quoted(icons.spoken(word)) + (f" ({letters[word]})" if letters[word] != word else "")
        for word in words
    )
