"""Any effect in a sentence or two, in the display language."""

from bifrostlib.language.tree import Action, Choice, Defence, Effect, Part, Repeat, Run, Test, Then
from gamelab.i18n import N_, _, all_of, ngettext

_ONE_OF_TYPE = {
    "": N_("a call"),
    "god": N_("a god"),
    "rune": N_("a rune"),
    "viking": N_("a Viking-type call"),
    "artefact": N_("an artefact"),
    "special": N_("a special call"),
}
_PLAIN = {
    "shuffle": N_("shuffle the silenced pile into Valhalla"),
    "reverse": N_("reverse the order of play"),
    "freeze": N_("freeze {whom}"),
    "pillage": N_("pillage {whom}"),
    "look": N_("look at the hand of {whom}"),
    "silence": N_("silence {what} from your hand"),
    "keep": N_("keep it"),
    "discard": N_("silence it"),
    "give back": N_("give the received call back for a different one"),
    "pass on": N_("make the received call your send, and get another from its sender"),
    "all pass": N_("make everyone pass a call to the next warrior, all at once"),
    "blind trade": N_("trade with {whom}, each picking a call face down"),
    "named trade": N_("trade a face-down call with {whom}, for a type that you name"),
    "like trade": N_("trade a face-down call with {whom}, for one of the same type"),
    "bargain": N_("bargain openly with {whom}, in up to three offers"),
}
_WITH_TYPE = {
    "keep": N_("keep each revealed call that is {what}"),
    "give back": N_("give the received call back for {what}"),
    "named trade": N_("trade a face-down call with {whom}, for {what}"),
}


def explain(effect: Effect, silence_rest: bool = False) -> str:
    """A whole effect in sentences. Empty for one that does nothing."""
    sentences = [_defence(defence) for defence in effect.defences]
    if effect.action:
        clause = describe(effect.action)
        sentences.append(_("or, as your action, {clause}").format(clause=clause) if sentences else clause)
    if silence_rest:
        sentences.append(_("silence the other revealed calls"))
    return " ".join(f"{capitalised(sentence)}." for sentence in sentences)


def capitalised(words: str) -> str:
    """The words with a capital first letter, and the rest unchanged."""
    return words[:1].upper() + words[1:]


def type_name(name: str, count: int = 1) -> str:
    """A type's name in the display language, in the singular or plural that `count` needs."""
    return {
        "god": ngettext("god", "gods", count),
        "rune": ngettext("rune", "runes", count),
        "viking": ngettext("Viking", "Vikings", count),
        "artefact": ngettext("artefact", "artefacts", count),
        "special": ngettext("special", "specials", count),
    }[name]


def one_of_type(name: str) -> str:
    """A type with its article: "a god"."""
    return _(_ONE_OF_TYPE[name])


def describe(part: Part) -> str:
    """A part of an effect, as a clause."""
    match part:
        case Action():
            return _action(part, 1)
        case Repeat(Action() as action, times):
            return _action(action, times)
        case Repeat(body, times):
            return _("{clause}, {count} times").format(clause=_inner(body), count=times)
        case Run(parts):
            return all_of(map(_inner, parts))
        case Then(first, second):
            return _("{first}; if you do, {second}").format(first=_inner(first), second=describe(second))
        case Choice(options):
            return _("choose: {options}").format(options=_("; or ").join(map(_inner, options)))
        case Test():
            return _test(part)


def _inner(part: Part) -> str:
    """A clause inside another. Brackets show where a long one ends."""
    return f"({describe(part)})" if isinstance(part, Then | Choice | Test) else describe(part)


def _test(test: Test) -> str:
    subject, what = describe(test.subject), one_of_type(test.type)
    if test.until:
        loop = _("{subject}, again and again until {what} shows").format(subject=subject, what=what)
        return f"{loop}; {_inner(test.then)}" if test.then else loop
    is_single = not isinstance(test.subject, Repeat)
    pattern = (
        _("{subject}; if it is {what}, {then}")
        if is_single
        else _("{subject}; for each that is {what}, {then}")
    )
    return pattern.format(subject=subject, what=what, then=_inner(test.then) if test.then else "")


def _action(action: Action, times: int) -> str:
    match action.verb:
        case "invoke":
            return ngettext("invoke {count} call", "invoke {count} calls", times).format(count=times)
        case "act":
            return ngettext("take {count} more action", "take {count} more actions", times).format(
                count=times
            )
        case "reveal":
            pattern = ngettext("reveal Valhalla's top call", "reveal Valhalla's top {count} calls", times)
            return pattern.format(count=times)
    pattern = _((_WITH_TYPE if action.type else {}).get(action.verb) or _PLAIN[action.verb])
    clause = pattern.format(whom=_whom(action.sides), what=one_of_type(action.type))
    if action.unstoppable:
        clause = _("{clause}, who cannot defend").format(clause=clause)
    return clause if times == 1 else _("{clause}, {count} times").format(clause=clause, count=times)


def _defence(defence: Defence) -> str:
    attack = (
        _("a pillage by {what}").format(what=one_of_type(defence.against))
        if defence.against
        else _("a pillage")
    )
    if defence.verb == "deflect":
        pattern = _("deflect {attack} to {whom}, but not to the attacker")
        return pattern.format(attack=attack, whom=_whom(defence.sides))
    clause = _("stop {attack}").format(attack=attack)
    return all_of([clause, _action(Action("invoke"), defence.reward)]) if defence.reward else clause


def _whom(sides: tuple[str, ...]) -> str:
    if set(sides) == {"left"}:
        return _("the warrior on your left")
    if set(sides) == {"right"}:
        return _("the warrior on your right")
    return _("one of your neighbours") if sides else _("any warrior")
