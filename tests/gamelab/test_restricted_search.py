"""A search that may not make a move does not plan on it either."""

from random import Random

import pytest

from gamelab import Game, InvalidOption, Outcome
from gamelab.experiments import games_needed, restrict


class Bridge(Game):
    """The road ends in a draw. The cliff wins with a jump, and loses without one."""

    def initial(self):
        return "start"

    def to_move(self, position):
        return 0

    def moves(self, position):
        return ["road", "cliff"] if position == "start" else ["jump", "fall"]

    def play(self, position, move):
        return move

    def outcome(self, position):
        winners = {"road": (), "jump": (0,), "fall": (1,)}
        return Outcome(winners[position]) if position in winners else None


class JudgedBridge(Bridge):
    def evaluate(self, position):
        return 0.5, 0.5


@pytest.mark.parametrize(("game", "bot"), [(Bridge(), "mcts"), (JudgedBridge(), "expert")])
def test_it_takes_the_road_once_it_may_not_jump(game, bot):
    view = game.start().view(0)
    assert restrict(bot, "swim")(view, Random(1)) == "cliff"
    assert restrict(bot, "jump")(view, Random(1)) == "road"


def test_a_margin_that_nothing_reaches_is_refused():
    with pytest.raises(InvalidOption, match="No number of games"):
        games_needed(1e-300)
