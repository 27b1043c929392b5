"""The games on offer: what each is called, what can be chosen in it, and the cards on its box."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from bifrostlib import Bifrost
from bifrostlib.art import faces as runes
from gamelab import Game, language, svg
from gamelab.decks.pieces import deck_list
from gamelab.i18n import N_, NC_, _
from splendorlib import Duel, Marvel, Pokemon, Splendor
from splendorlib.common.art import faces as gems
from splendorlib.modding import Goal
from splendorlib.splendor.game import SHIPPED

BOX = (160, 112)


class Box(NamedTuple):
    rules: Any
    title: str
    blurb: str
    players: range
    cloth: str
    cover: tuple[str, str, str]
    """The ids of the cards in its picture."""
    extras: Mapping[str, str] = {}
    """Its modules or its expansion, with their titles, which are translated as options are."""
    targets: tuple[int, ...] = ()
    """Points to win: the usual number, and then shorter games."""

    def game(self, players: int, extras: set[str], edition: str, target: int) -> Game[Any]:
        options: dict[str, Any] = {"players": players}
        chosen = [name for name in self.extras if name in extras]
        if self.rules is Splendor and chosen:
            options |= {"modules": chosen, "edition": edition}
        else:
            options |= dict.fromkeys(chosen, True)
        if target in self.targets_with(extras):
            options["target"] = target
        game: Game[Any] = self.rules(**options)
        return game

    def targets_with(self, extras: set[str]) -> tuple[int, ...]:
        """A module that sets a goal, as Cities does, ends the game instead."""
        modules = (SHIPPED[name] for name in extras & set(self.extras) & set(SHIPPED))
        return () if any(issubclass(module.rules, Goal) for module in modules) else self.targets


SHELF = {
    "Splendor": Box(
        Splendor,
        "Splendor",
        N_("Trade gems for cards. Start here."),
        range(2, 5),
        "#17493f",
        ("A17", "B24", "C07"),
        {name: module.title for name, module in SHIPPED.items()},
        (15, 10, 8, 5),
    ),
    "Marvel": Box(
        Marvel,
        "Marvel",
        N_("Recruit heroes, and claim the Gauntlet."),
        range(2, 5),
        "#5a1f2a",
        ("A07", "B21", "C09"),
    ),
    "Pokemon": Box(
        Pokemon,
        "Pokémon",
        N_("Catch them, then evolve them."),
        range(2, 5),
        "#1f4468",
        ("A35", "B18", "C06"),
        targets=(18, 12, 8),
    ),
    "Duel": Box(
        Duel,
        "Duel",
        N_("For two, with three ways to win."),
        range(2, 3),
        "#43285c",
        ("A07", "B09", "C02"),
        {"counterfeiters": NC_("option", "The Counterfeiters")},
    ),
    "Bifrost": Box(
        Bifrost,
        "Bifrost",
        N_("A party of gods and hidden hands."),
        range(2, 11),
        "#1d2747",
        ("fehu", "odin", "thor"),
    ),
}


def cover(name: str) -> str:
    """Three of the game's own cards, fanned out on its cloth, as SVG elements that fill `BOX`."""
    return _cover(name, language())


@cache
def _cover(name: str, _language: str) -> str:
    box = SHELF[name]
    game = box.rules()
    deck = game.deck if box.rules is Bifrost else {card.id: card for card in deck_list(game)}
    width, height = runes.CARD if box.rules is Bifrost else gems.CARD
    fan = []
    for tilt, card in zip((-1, 0, 1), map(deck.__getitem__, box.cover), strict=True):
        face = runes.face(card) if box.rules is Bifrost else card.face()
        scale = 84 / height
        upright = svg.at((BOX[0] - width * scale) / 2, 12, face, scale=scale)
        fan.append(svg.tag("g", upright, transform=f"rotate({tilt * 13} {BOX[0] // 2} 215)"))
    return svg.rect(0, 0, *BOX, 9, fill=box.cloth) + "".join(fan)


def picture() -> str:
    """The whole shelf, for wherever the launcher cannot run."""
    step, drawn = BOX[0] + 12, []
    for place, (name, box) in enumerate(SHELF.items()):
        title = svg.text(box.title, BOX[0] / 2, BOX[1] + 20, 18, font_family=svg.SERIF, font_weight=700)
        drawn.append(svg.at(16 + place * step, 16, cover(name), title))
    width, invitation = 20 + step * len(SHELF), _("Run this cell to choose a game and play it.")
    return svg.picture(
        width, 204, invitation, *drawn, svg.text(invitation, width / 2, 182, 15, fill="accent")
    )
