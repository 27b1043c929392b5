"""The compiled core plays the very same games as the rules library."""

import pytest

from gamelab import Match
from gamelab.experiments.running import plan
from splendorlib import Card, Splendor
from tests.contract.cases.splendor import SMALL_DECK

COLOURS = ["white", "blue", "green", "red", "black"]
# Cheap cards bring several nobles at once, and the dear ones fill every byte that the core has.
CHEAP_DECK = [
    Card(id=f"X{n}", level=1 + n % 3, bonus=COLOURS[n % 5], cost={COLOURS[n * 7 % 11 % 5]: n % 4})
    for n in range(189)
]
DEAR_DECK = [
    Card(id=f"X{n}", level=1 + n % 2, bonus=COLOURS[n % 5], points=n * 3, cost={"red": n * 3, "blue": n % 29})
    for n in range(34)
]
GAMES = {
    "two": Splendor(2),
    "three": Splendor(3),
    "four": Splendor(4),
    "auto-pay": Splendor(2, auto_pay=True),
    "short": Splendor(3, target=2, noble_tiebreak=False),
    "tight": Splendor(3, target=8, token_limit=3, reserve_limit=5, gems=2, gold=2),
    "deadlocks": Splendor(4, gems=1, gold=0, reserve_limit=0),
    "rich": Splendor(2, target=25, token_limit=30, reserve_limit=16, gems=12, gold=20),
    "small-deck": Splendor(2, cards=SMALL_DECK),
    "cheap-deck": Splendor(3, cards=CHEAP_DECK, target=6),
    "dear-deck": Splendor(2, cards=DEAR_DECK, target=200, gems=99, gold=3, token_limit=99),
}
LINEUPS = {
    "random": (["random"] * 4, 150),
    "greedy": (["greedy", "beginner", "greedy", "random"], 48),
    "styles": (["engine", "rusher", "nobles", "greedy"], 24),
    "nobles": (["nobles"] * 4, 12),
}


def assert_lockstep(start, bots, games, seed=3, rotate=True, max_turns=160):
    """Every decision, and then every cell of the tables. Returns the reasons why the games ended."""
    experiment = plan(start, bots, seed, rotate, max_turns, stretch=True)
    core, game = experiment.start.game.compiled_core(experiment), experiment.start.game
    batch, decided = core.play(range(games)), core.choices(range(games))
    for number, choices in enumerate(decided):
        played = []
        ending = experiment.play(number, played)
        assert replayed(experiment, number, choices) == played, number
        assert (batch.turns[number], batch.reasons[number]) == (ending.turn, reason_of(ending))
        assert tuple(batch.scores[number]) == game.scores(ending.position)
        shares = ending.outcome.shares(game.players) if ending.outcome else (0,) * game.players
        assert tuple(batch.wins[number]) == shares
    return set(batch.reasons)


def replayed(experiment, number, choices):
    match, moves = Match(experiment.start, experiment.deal_seed(number)), []
    for index in choices:
        moves.append(match.state.moves()[index])
        match.play(moves[-1])
    return moves


def reason_of(state):
    return state.outcome.reason if state.outcome else "cap"


@pytest.mark.parametrize("lineup", LINEUPS)
@pytest.mark.parametrize("game", GAMES)
def test_the_engines_agree_move_for_move(game, lineup):
    assert_lockstep(GAMES[game], *LINEUPS[lineup])
