"""Checks of what a board needs: a picture, clickable parts and labels."""

from random import Random
from typing import Any
from xml.etree.ElementTree import Element, ParseError, fromstring

from gamelab.checking.check import check
from gamelab.checking.trial import CheckFailed, Trial
from gamelab.core.presentation import Words
from gamelab.core.state import View
from gamelab.core.values import CHANCE
from gamelab.i18n import LOCALES, N_, language, set_language

MARKUP_NAME = "<b>&\"'"


@check(
    N_("Every move can be clicked, and every click is answered"),
    N_(
        "Return svg.picture(...) from picture(). Wrap each thing to click in svg.part(name, label, box, ...),"
        " and return a list of those names from clicks()."
    ),
)
def clicks(trial: Trial) -> None:
    """In each language, the picture is one SVG, and every move has a label and parts to click."""
    chosen = language()
    try:
        for code in LOCALES:
            set_language(code)
            rng = Random(0)
            for state in trial.states(16):
                _check_clicks(state.view(None if state.to_move == CHANCE else state.to_move), rng)
    finally:
        set_language(chosen)


def _check_clicks(view: View[Any], rng: Random) -> None:
    game, elements = view.game, [*_parsed(view._repr_svg_()).iter()]
    if ids := [element.get("id") for element in elements if "id" in element.attrib]:
        raise CheckFailed(
            N_("The picture has the id {id!r}, which would clash with another board's."), id=ids[0]
        )
    parts = {name: element.get("aria-label") for element in elements if (name := element.get("data-part"))}
    if nameless := [name for name, label in parts.items() if not label]:
        raise CheckFailed(N_("The part {part!r} has no label for a screen reader to say."), part=nameless[0])
    for move in view.moves():
        if not Words.of(game).label(view, move):
            raise CheckFailed(N_("label() gives no words for the move {move!r}."), move=str(move))
        if not {*(wanted := Words.of(game).clicks(view, move))} <= {*parts}:
            message = N_(
                "clicks() gives {wanted!r} for the move {move!r}, and the picture's parts are {parts}."
            )
            raise CheckFailed(message, wanted=wanted, move=str(move), parts=[*parts])
    if view.moves() and parts:
        if not Words.of(game).prompt(view):
            raise CheckFailed(N_("prompt() gives no words."))
        for clicked in [*([part] for part in parts), *(rng.choices([*parts], k=n) for n in (2, 3) * 10)]:
            if Words.of(game).explain_clicks(view, clicked) == "":
                message = N_("explain_clicks() gives no words for {clicks}. Give a reason, or None.")
                raise CheckFailed(message, clicks=clicked)


@check(
    N_("Players' names stay text"),
    N_("Get a name with name_of(seat) from gamelab, and draw it with svg.text(). Never paste it into SVG."),
    lambda trial: trial.thorough,
)
def names(trial: Trial) -> None:
    """A name with markup in it stays text in the picture, and appears in the story."""
    line = trial.lines[-1]
    trial.here = line, len(line.history)
    match = line.match()
    match.names = [MARKUP_NAME] * trial.game.players
    scene = trial.scene(match, match.state.to_move or 0)
    for picture in (match._repr_svg_(), scene["picture"]):
        if any(element.tag.endswith("}b") for element in _parsed(picture).iter()):
            raise CheckFailed(N_("A player's name became part of the picture's code."))
    decided = any(state.to_move != CHANCE for state in line.states[:-1])
    if decided and not any(MARKUP_NAME in words for _turn, words in scene["story"]):
        raise CheckFailed(N_("A player is called {name}, and narrate() never says so."), name=MARKUP_NAME)


def _parsed(picture: object) -> Element:
    try:
        if (
            isinstance(picture, str)
            and (root := fromstring(picture)).tag == "{http://www.w3.org/2000/svg}svg"
        ):
            return root
    except ParseError:
        pass
    raise CheckFailed(
        N_("picture() gave something that is not one whole SVG: {start!r}."), start=str(picture)[:60]
    )
