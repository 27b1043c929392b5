"""A game with other pieces, of whatever kinds."""

from collections.abc import Sequence
from typing import Any

from gamelab.core.errors import InvalidOption
from gamelab.core.game import Game
from gamelab.core.spelling import quoted
from gamelab.decks.layout import HasLayout, Layout, layout_of
from gamelab.decks.pieces import G, deck_list, with_deck
from gamelab.i18n import _


def every_piece(game: Game[Any]) -> Sequence[Any]:
    """All that can be banned or repriced: the pieces of the game's layout, or else its `deck_list()`."""
    layout = _own_layout(game)
    return layout.cards if layout else deck_list(game)


def with_pieces(game: G, pieces: Sequence[Any]) -> G:
    """The same game with these in place of `every_piece`. Unlike in `with_deck`, a kind left out is gone."""
    changed, layout = with_deck(game, pieces), _own_layout(game)
    if not layout:
        return changed
    lost = {*map(layout.kind_of, layout.cards)} - {*map(layout.kind_of, pieces)}
    for kind in (kind for kind in layout.kinds if kind in lost):
        if kind.option:
            changed = type(changed)(**changed.options | {kind.option: ()})
        elif kind is layout.kinds[0]:
            changed = with_deck(changed, [])
        elif any(layout.kind_of(piece) is kind for piece in layout_of(changed).cards):
            message = _("At least one piece of the kind {kind} has to stay. Or play without its module.")
            raise InvalidOption(message.format(kind=quoted(kind.title.name)))
    return changed


def _own_layout(game: Game[Any]) -> Layout | None:
    return game.deck_layout() if isinstance(game, HasLayout) else None
