from functools import cache
from importlib.metadata import entry_points
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from bifrostlib import Bifrost
from gamelab import CHANCE, GameError, IllegalMove, InvalidOption, Match, bots, simulate
from gamelab.rl import GameEnv
from gamelab.rl.actions import END, PartialMove
from splendorlib import Duel, Splendor
from tests.toys import HighCard, LoadedDice, Nim

GAMES = {point.name: point.load()() for point in entry_points(group="gamelab.games")} | {
    "modules": Splendor(3, modules=["cities", "trading_posts", "orient", "strongholds"]),
    "counterfeiters": Duel(counterfeiters=True),
    "party": Bifrost(10),
    "nim": Nim(),
    "dice": LoadedDice(),
    "secrets": HighCard(),
}
every_game = pytest.mark.parametrize("name", GAMES)


@cache
def env_of(name):
    return GameEnv(GAMES[name], max_turns=120)


def features(env, agent):
    vector = env.observe(agent)["observation"]
    return {env.feature_names[entry]: vector[entry] for entry in np.flatnonzero(vector)}


def allowed(env):
    return np.flatnonzero(env.observe(env.agent_selection)["action_mask"])


def say(env, *words):
    for word in words:
        env.step(env.words.index(word))


def enter(env, move):
    """Spell a move, and return the actions that it took."""
    words, played, actions = [*str(move).split(), END], len(env.match.history), []
    while len(env.match.history) == played:
        said = sum(
            count for name, count in features(env, env.agent_selection).items() if name.startswith("said=")
        )
        actions.append(env.words.index(words[int(said)]))
        env.step(actions[-1])
    return actions


# These warnings are advice that PettingZoo gives to every environment with a mask, except its own.
@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy", "ignore:Observation space for each agent")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@every_game
def test_pettingzoo_accepts_it(name):
    api_test(env_of(name), num_cycles=200)
    fresh = iter([env_of(name), GameEnv(GAMES[name], max_turns=120)])
    seed_test(lambda: next(fresh), num_cycles=100)


@pytest.mark.slow
@every_game
def test_a_game_of_the_greedy_bot_can_be_spelt_with_no_spare_action(name):
    env, rng, greedy = env_of(name), Random(1), bots.get("greedy", GAMES[name])
    env.reset(seed=11)
    mirror = Match(GAMES[name], env.match.seed)
    while not mirror.state.outcome and mirror.state.turn < 120:
        seat = mirror.state.to_move
        assert env.agent_selection == f"player_{seat}"
        assert {word for move in mirror.state.moves() for word in str(move).split()} <= set(env.words)
        move = greedy(mirror.state.view(seat), rng)
        mirror.play(move)
        enter(env, move)
        assert env.match.state == mirror.state
    assert all(env.terminations.values()) == bool(mirror.state.outcome)


@every_game
def test_an_observation_hides_whatever_the_view_hides(name):
    env, rng = env_of(name), Random(2)
    env.reset(seed=1)
    states = simulate(GAMES[name], "random", 1, max_turns=30, engine="reference").match(0).states
    for state in [state for state in states if state.to_move not in (CHANCE, None)][::6]:
        for seat in (0, 1):
            seen = []
            for world in (state, state.view(seat).sample(rng)):
                env.match = Match(world, 1)
                seen.append(env.observe(f"player_{seat}")["observation"])
            assert np.array_equal(*seen)


def test_the_masks_lead_to_every_legal_move_and_to_no_other():
    def reachable(moves, said):
        spelling = PartialMove(moves)
        for word in said:
            if len(left := spelling.add_word(word)) == 1:
                return list(left)
        return [move for word in spelling.next_words() for move in reachable(moves, [*said, word])]

    moves = Match(Duel(), seed=1).state.moves()
    assert sorted(reachable(moves, [])) == sorted(moves) and len(moves) > 50
    assert reachable(["pass"], []) == ["pass"]
    assert reachable(["a", "a ", "a  b", ""], []) == ["a", "a ", "a  b", ""]


def test_an_observation_has_names_and_tells_a_players_own_secret_only():
    env = env_of("Splendor")
    env.reset(seed=7)
    assert env.match.state == Match(Splendor(), seed=7).state
    assert [env.words[action] for action in allowed(env)] == ["reserve", "take"]
    say(env, "reserve", "deck")
    assert features(env, "player_0")["said=deck"] == 1 and "said=deck" not in features(env, "player_1")
    assert not env.observe("player_1")["action_mask"].any()
    say(env, "3")
    card = env.match.state.view(0).me.reserved[0].id
    mine, theirs = features(env, "player_0"), features(env, "player_1")
    assert mine[f"view.players.0.reserved={card}"] == theirs["view.players.0.reserved=?3"] == 1
    assert not [name for name in theirs if card in name and "players" in name]
    assert mine["view.bank.5"] == 4 and mine["seat=seat 0"] == theirs["to_move=seat 1"] == 1


def test_rewards_come_at_the_end_and_a_cap_is_a_truncation():
    env = GameEnv(Nim())
    say(env, "3", "3")
    assert env.rewards == {"player_0": 0, "player_1": 0}
    say(env, "take")
    assert env.rewards == {"player_0": 1, "player_1": -1} and all(env.terminations.values())
    capped = GameEnv(Nim(), max_turns=1)
    say(capped, "1")
    assert all(capped.truncations.values()) and not any(
        [*capped.terminations.values(), *capped.rewards.values()]
    )


def test_a_game_decided_by_the_deal_is_dealt_again():
    game = Bifrost(10)
    seed = next(seed for seed in range(500) if Match(game, seed).state.outcome)
    env_of("party").reset(seed=seed)
    assert not env_of("party").match.state.outcome
    with pytest.raises(InvalidOption, match="over before anyone has moved"):
        GameEnv(Nim().setup("(0, 0)"))


def test_a_masked_action_is_refused_and_changes_nothing():
    env = GameEnv(Nim().setup("(2, 0)"), words=[3])
    for action in (env.words.index("3"), 999):
        with pytest.raises(IllegalMove, match=r"masked out. Choose 1 \('1'\) or 2 \('2'\)"):
            env.step(action)
    say(env, "2")
    assert env.rewards["player_0"] == 1


def test_words_that_random_play_never_meets_take_spare_actions():
    class Rare(Nim):
        choices = 0

        def moves(self, position):
            rare = [f"rare{n} 1" for n in range(self.choices)]
            return rare if rare and position[0] == 6 else super().moves(position)

    env = GameEnv(Rare())
    Rare.choices = 2
    say(env, "1")
    assert list(allowed(env)) == [len(env.words), len(env.words) + 1]
    env.step(len(env.words) + 1)
    assert env.match.history == ("take 1", "rare1 1")
    Rare.choices = 40
    env.reset()
    say(env, "1")
    with pytest.raises(GameError, match=r"40 words that have no action.*words="):
        allowed(env)


def test_a_policy_on_ones_own_features_is_a_bot():
    env = GameEnv(Nim(), features=lambda view: {"spare": view.position[0] % 4})
    spare = env.feature_names.index("view.spare")

    def perfect(observation):
        legal = np.flatnonzero(observation["action_mask"])
        return next(
            (a for a in legal if env.words[a] == f"{observation['observation'][spare]:.0f}"), legal[0]
        )

    results = simulate(Nim(), [env.bot(perfect), "random"], games=30)
    assert results.win_rates("seat")["rate"].to_list() == [1, 0]
