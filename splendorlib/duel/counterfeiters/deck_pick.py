"""The power `buy_deck_pick`: look at the top of a deck, reserve one card, and put the rest underneath."""

from gamelab import Move
from gamelab.core.steps import Step, first
from splendorlib.common.position import UNKNOWN, UNSEEN, move, named, without
from splendorlib.duel.counterfeiters.state import Picking, has
from splendorlib.duel.position import Position
from splendorlib.duel.rules import Rules

LOOK = 3
"""How many cards it shows."""
PRIVATE_STEPS = ("peek", "pick", "bury")


def known_to_rival(position: Position, card: str) -> bool:
    """Whether the mover's rival put that card under its deck, and so knows it."""
    return card in position.state(Picking).under and has(position.rival, "buy_deck_pick")


def _among_those_seen(verb: str, position: Position) -> list[Move]:
    return [move(verb, card) for card in dict.fromkeys(position.state(Picking).looking)]


class DeckPick:
    def __init__(self, game: Rules) -> None:
        self.game = game

    def steps(self) -> dict[str, Step]:
        game = self.game
        return {
            "buy_deck_pick": Step(self.look, self.looks),
            "peek": Step(self.peek, self.peeks, source=game.deck_source),
            "pick": Step(self.pick, lambda position: _among_those_seen("reserve", position)),
            "bury": Step(self.bury, lambda position: _among_those_seen("bury", position)),
            "draw": Step(self.draw, game.draws, source=game.deck_source),
        }

    def looks(self, position: Position) -> list[Move]:
        return [move("look", *way.args) for way in self.game.reservations(position) if way.args[0] == "deck"]

    def look(self, position: Position, choice: Move) -> Position:
        return first(position, *[("peek", choice.args[1])] * LOOK, ("pick",), ("bury",))

    def peeks(self, position: Position, deck: str) -> tuple[Move, ...]:
        has_cards = self.game.deck_size(position, self.game.deck_names.index(deck))
        return self.game.draws(position, deck) if has_cards else ()

    def peek(self, position: Position, deal: Move, deck: str) -> Position:
        if deal != UNKNOWN:
            position = self.game.off_the_deck(position, deal.args[0])
        looking, under = position.state(Picking)
        return position.with_state(
            Picking((*looking, UNSEEN + deck if deal == UNKNOWN else deal.args[0]), under)
        )

    def pick(self, position: Position, choice: Move) -> Position:
        me, (looking, under) = position.me, position.state(Picking)
        me = me._replace(reserved=me.reserved + choice.args, secret=me.secret + choice.args)
        return position.with_me(me).with_state(Picking(without(looking, choice.args[0]), under))

    def bury(self, position: Position, choice: Move) -> Position:
        looking, under = position.state(Picking)
        position = position.with_state(Picking(without(looking, choice.args[0]), under + named(choice.args)))
        return first(position, ("bury",))

    def draw(self, position: Position, deal: Move, deck: str) -> Position:
        """As in the market, but a card that the rival knows is no secret."""
        drawn = self.game.draw(position, deal, deck)
        if known_to_rival(position, deal.args[0]):
            return drawn.with_me(drawn.me._replace(secret=position.me.secret))
        return drawn
