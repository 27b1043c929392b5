"""For print and play: what the base game, its modules and its variants have in common."""

from inspect import cleandoc
from typing import Any, TypeVar

from gamelab.i18n import _
from gamelab.printing import Piece, Pile
from splendorlib.base.hooks import Goal, ModuleRules
from splendorlib.base.rules import Rules
from splendorlib.common import printing
from splendorlib.common.cards import Tile
from splendorlib.common.module import parts
from splendorlib.common.printing import counters, tiles, token

R = TypeVar("R", bound=ModuleRules[Any])


class ModuleKit(printing.ModuleKit[R]):
    """What a module adds to a printed game. A module that names no kit gets this one."""

    game: Rules

    def piles(self) -> list[Pile]:
        """Its pieces, other than the cards of its decks in the market. By default, its tiles."""
        decks = {kind: self.game.deck_of(kind) for kind in self.rules.decks()}
        return [
            tiles(kind.kind_title().label, (Piece(name, self.game.tile[name].face()) for name in deck))
            for kind, deck in decks.items()
            if issubclass(kind, Tile)
        ]

    def summary(self) -> dict[str, list[str]]:
        """Its paragraphs in the summary of the rules, by heading. By default, the docstring of its rules."""
        module = self.rules.module
        text = module.rules.__doc__ or _("This module is in play. Ask its author for its rules.")
        paragraphs = [" ".join(each.split()) for each in cleandoc(text).split("\n\n")]
        return {module.title or module.name.capitalize(): paragraphs}

    def ending(self, sentence: str) -> str:
        """The sentence on how the game ends, given the one so far."""
        if isinstance(self.rules, Goal):
            return _("Once someone meets the goal, finish the round. Only players who meet it can win.")
        return sentence


def bank(game: Rules, *others: Piece) -> Pile:
    return counters(_("Tokens"), [*map(token, game.palette, game.full_bank()), *others])


def setting_up(game: Rules) -> list[str]:
    return [
        _(
            "For {players} players. Shuffle each deck, and lay 4 cards of each level face up as the market."
        ).format(players=game.players),
        _("The bank holds these tokens: {tokens}.").format(tokens=game.palette.tell(game.full_bank())),
    ]


def a_turn(game: Rules) -> list[str]:
    wild = game.palette[-1].word(1)
    reserving = _(
        "Reserve: set aside a market card, or the top card of a deck without showing it, and take 1 {wild} if"
        " any is left. Your reserve holds {limit}."
    )
    return [
        _("Do one of these, or pass if you can do none. The {wild} token is wild.").format(wild=wild),
        _("Take three: 1 token of each of three colours, or of as many as are left, but no wild one."),
        _("Take two: 2 tokens of one colour that is not wild, from a pile of 4 or more."),
        *([reserving.format(wild=wild, limit=game.reserve_limit)] if game.reserve_limit else []),
        _(
            "Buy: pay the bank for a card in the market or in your reserve. Its cost is at the bottom, and"
            " its points and bonus at the top. Each bonus that you own takes 1 of its colour off every later"
            " cost."
        ),
        _("Then refill the market, and give tokens back until you hold no more than {limit}.").format(
            limit=game.token_limit
        ),
    ]


def module_rules(game: Rules) -> dict[str, list[str]]:
    """The paragraphs of whatever is in play, by heading."""
    return {title: text for kit in parts(game.in_play, "kit") for title, text in kit.summary().items()}


def ranking(*tie_breaks: str) -> str:
    return _(
        "Most points wins. Ties go, in this order, to: {tie_breaks}. A tie that remains is shared."
    ).format(tie_breaks="; ".join(filter(None, tie_breaks)))


def race_to(target: int) -> str:
    message = _("Once someone has {target} points, finish the round, so that all have had as many turns.")
    return message.format(target=target)
