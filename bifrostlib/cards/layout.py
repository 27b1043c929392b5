"""Bifrost's calls and gods in a spreadsheet, in the editor and in the deck check."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from bifrostlib.art import faces
from bifrostlib.cards.card import MAX_COPIES, Card, card_id_of, checked_id
from bifrostlib.cards.deck import MAX_KINDS
from bifrostlib.language import icons
from bifrostlib.language.explain import capitalised, one_of_type, type_name
from bifrostlib.language.icons import LETTERS, SPELLINGS, InvalidCard, read_icons
from bifrostlib.language.parser import parse
from bifrostlib.language.tree import Action, Choice, Part, Repeat, Test
from gamelab import svg
from gamelab.decks import columns
from gamelab.decks.columns import Column, Flag, Number, Option, Phrase
from gamelab.decks.layout import Kind, Layout, Worth
from gamelab.i18n import _, language

TYPES = [kind for kind in icons.TYPES.values() if kind != "god"]


class Cards(Kind):
    def picture(self, card: Card) -> str:
        width, height = faces.CARD
        return svg.picture(
            width + 4, height + 5, faces.describe(card), svg.at(2, 2, faces.face(card)), table=False
        )

    def explain(self, card: Card) -> str:
        return card.explain()


class Gods(Cards):
    def holds(self, card: Card) -> bool:
        return card.type == "god"

    def build(self, values: dict[str, Any]) -> Card:
        return Card(**values, type="god")


class Calls(Cards):
    def worth(self, card: Card) -> Worth:
        """Having a further option is better, and so is invoking or acting more often."""
        action = card.tree.action
        merits: dict[Hashable, int] = dict.fromkeys(card.tree.defences, 1)
        for option in action.options if isinstance(action, Choice) else filter(None, [action]):
            part, times = _counted(option)
            merits[part] = max(times, merits.get(part, 0))
        return Worth(card.type, merits=merits, traits=card.silence_rest, copies=card.copies)


def _counted(part: Part) -> tuple[Part, int]:
    is_gain = isinstance(part, Repeat) and part.body in (Action("invoke"), Action("act"))
    return (part.body, part.times) if isinstance(part, Repeat) and is_gain else (part, 1)


def layout(cards: Sequence[Card], gods: Sequence[Card], printed_gods: Sequence[Card]) -> Layout:
    name = Column("name", _("Name"), "nome card carta chamado", unique=card_id_of, check=checked_id)
    copies = Number("copies", _("Copies"), "count quantity copias quantidade", low=1, high=MAX_COPIES)
    calls = Calls(
        Card,
        [
            name,
            columns.Choice(
                "type", _("Type"), "tipo", default="special", optional=True, options=[*map(_type, TYPES)]
            ),
            replace(copies, default=1, optional=True),
            Phrase(
                "effect",
                _("Effect"),
                "efeito",
                check=parse,
                icons=_palette(),
                split=_split,
                join=_join,
                speak=_speak,
            ),
            Flag(
                "silence_rest",
                _("Silence the other revealed calls"),
                "silenciar_o_resto silenciar_resto",
                optional=True,
            ),
        ],
        verbs=("play", "defend", "deflect"),
    )
    title = Option("god", capitalised(type_name("god", 2)), "gods goddess deus deusa deuses")
    kinds = [calls, Gods(Card, [name, copies], title, option="gods", printed=printed_gods)]
    colours = {each: (capitalised(type_name(each, 2)), faces.TYPE_HUES[each]) for each in TYPES}
    return Layout(kinds, [*cards, *gods], MAX_KINDS, colours, partial(_out_of_reach, cards), bot="expert")


def _type(name: str) -> Option:
    spellings = " ".join(spelling for spelling, word in SPELLINGS.items() if word == name)
    return Option(name, type_name(name), spellings, faces.icon(name))


def _palette() -> dict[str, Sequence[Option]]:
    rows = {
        _("Actions"): [*icons.VERBS.values()],
        _("Types and sides"): [*icons.TYPES.values(), *icons.SIDES.values(), "unstoppable"],
        _("Joints and counts"): [*icons.JOINTS.values(), *(f"x{n}" for n in range(1, icons.MAX_TIMES + 1))],
    }
    return {
        heading: [Option(word, icons.spoken(word), icon=faces.icon(word)) for word in words]
        for heading, words in rows.items()
    }


def _split(text: str) -> list[str]:
    return [icon.word for icon in read_icons(text)]


def _join(words: Sequence[str]) -> str:
    """In words, unless they would be read otherwise: "left or right" is a single icon."""
    with suppress(InvalidCard):
        if _split(" ".join(words)) == list(words):
            return " ".join(words)
    return " ".join(LETTERS[word] for word in words)


def _speak(words: Sequence[str]) -> str:
    """In the display language. A comma keeps an "or" out of the phrase "left or right"."""
    text = " ".join(map(icons.spoken, words)).replace(f" {icons.spoken('or')} ", f", {icons.spoken('or')} ")
    with suppress(InvalidCard):
        if language() != "en" and _split(text) == list(words):
            return text
    return _join(words)


def _out_of_reach(cards: Sequence[Card]) -> dict[str, str]:
    types = {"", "god", *(card.type for card in cards)}
    attackers = {
        card.type
        for card in cards
        for part in card.tree.parts
        if isinstance(part, Action) and part.verb == "pillage" and not part.unstoppable
    }

    def reasons(card: Card) -> Iterator[str]:
        for part in card.tree.parts:
            if isinstance(part, Action | Test) and part.type not in types:
                yield _("It needs {what}, and the deck has none.").format(what=one_of_type(part.type))
        for defence in card.tree.defences:
            if not (defence.against in attackers if defence.against else attackers):
                yield _("No card makes a pillage that its defence could stop.")

    return {card.name: reason for card in cards if (reason := next(reasons(card), ""))}
