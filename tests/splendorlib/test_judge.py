"""The learned judge: the same with and without machine code, at home in any subclass, and able to learn."""

import gzip
import json
import pickle
from random import Random

import pytest

from bifrostlib import Bifrost
from gamelab import CHANCE, InvalidOption, InvalidRecord, Match, Move, Source, bots, simulate
from gamelab.core.chance import SplitMix, mix
from gamelab.core.steps import Step, first
from gamelab.experiments import restrict
from splendorlib import Card, Duel, Marvel, Splendor
from splendorlib.judge.bots import Learned
from splendorlib.judge.judge import Judge
from splendorlib.judge.looking import Glance
from splendorlib.judge.network import WIDTH
from splendorlib.judge.weights import Network, shipped, shipped_path
from splendorlib.packed import bits
from splendorlib.packed.engine import SEATS
from tests.splendorlib.helpers import position
from tests.splendorlib.test_compiled import RICHEST
from tests.splendorlib.test_compiled_use import in_a_new_process


def thoughts(judge, state, bot):
    glance = Glance()
    best = judge.think(state.position, bot, 7, glance)
    tried = [index for index in range(glance.menu.count) if glance.like[index] == index]
    return best, [
        (glance.visits[index], glance.chances[index * SEATS :][: state.game.players]) for index in tried
    ]


@pytest.mark.slow
@pytest.mark.parametrize("game", [Splendor(4), *RICHEST], ids=repr)
def test_plain_python_thinks_just_as_machine_code_does(game):
    states = simulate(game, "beginner", 1, engine="compiled").match(0).states
    decisions = [state for state in states[:-1] if state.to_move != CHANCE and len(state.moves()) > 1]
    sample = [
        *{state.position.steps[0][0]: state for state in decisions}.values(),
        decisions[len(decisions) // 2],
    ]
    for state, iterations in zip(sample[::-1], [5, *[0] * len(sample)], strict=False):
        bot = Learned(iterations)
        assert thoughts(game.learned_judge, state, bot) == thoughts(Judge(game.packer), state, bot)


@pytest.mark.slow
def test_learned_plays_the_same_moves_without_numba_or_numpy():
    script = """if True:
        import sys
        sys.modules["numba"] = sys.modules["numpy"] = None
        from random import Random
        from gamelab import Match, bots
        from splendorlib import Duel, Marvel, Splendor
        for game in (Splendor(), Marvel(), Duel()):
            match = Match(game, 1)
            while match.state.turn < 12:
                match.play(bots.get("learned", game)(match.state.view(match.state.to_move), Random(0)))
            print(*match.history)
    """
    games = (Splendor(), Marvel(), Duel())
    for game, line in zip(games, in_a_new_process(script).stdout.splitlines(), strict=True):
        match = Match(game, 1)
        while match.state.turn < 12:
            match.play(thoughts_in_the_core(match.state))
        assert " ".join(match.history) == line


def thoughts_in_the_core(state):
    return simulate(state, "learned", 1, max_turns=state.turn + 1, engine="compiled").match(0).history[0]


def test_the_arithmetic_on_packed_colours_agrees_with_the_plain_kind():
    rng = Random(0)
    for _case in range(300):
        one, other = ([rng.randrange(30) for _colour in range(7)] for _side in range(2))
        short = [max(0, wanted - held) for wanted, held in zip(one, other, strict=True)]
        assert bits.beyond(bits.packed(one), bits.packed([*other, 5])) == bits.packed(short)
        assert bits.total(bits.packed([*short, 3])) == sum(short) + 3
        assert bits.colours_with(bits.packed([*one, 9]), 9) == bits.mask(
            c for c, n in enumerate([*one, 9]) if n >= 9
        )
        members = sorted(rng.sample(range(63), rng.randint(1, 63)))
        assert [bits.nth_bit(bits.mask(members), n) for n in range(len(members))] == members
        word = rng.getrandbits(64)
        assert (bits.mix(word), bits.below(bits.Stream(word), 37)) == (
            mix(word),
            SplitMix(word).choice(range(37)),
        )


# Rules that the judge has never seen


class Stealing(Splendor):
    def actions(self, position):
        held = zip(self.palette.names[:-1], position.players[1 - position.seat].tokens, strict=False)
        return [*super().actions(position), *(Move("steal", colour) for colour, count in held if count)]

    def act(self, position, action):
        if action.verb != "steal":
            return super().act(position, action)
        rival, colour = 1 - position.seat, self.palette.number[action.args[0]]
        return position.taking_from(rival, [colour] * position.players[rival].tokens[colour])


class Gambling(Splendor):
    """One action, then a question, then a die: a bet on "high" wins 9 points on most throws."""

    def step_kinds(self):
        return super().step_kinds() | {
            "bet": Step(
                lambda now, bet: first(now, ("die", *bet.args)),
                lambda now: [Move("bet", "low"), Move("bet", "high")],
            ),
            "die": Step(
                self.throw,
                lambda now, bet: [Move("throw", n) for n in range(1, 7)],
                lambda now, bet: Source("die"),
            ),
        }

    def actions(self, position):
        return [*super().actions(position), Move("gamble")]

    def act(self, position, action):
        return first(position, ("bet",)) if action == "gamble" else super().act(position, action)

    def throw(self, position, throw, bet):
        won = (throw.args[0] > "1") == (bet == "high")
        return position.with_me(position.me._replace(points=position.me.points + 9 * won))


@pytest.mark.parametrize("name", ["learned", "expert"])
def test_it_finds_a_new_action_by_itself(name):
    bot = bots.get(name, Stealing(), **({"iterations": 5} if name == "expert" else {}))
    assert bot(position(Stealing(), p2_tokens="4 red, 4 blue").view(0), Random(0)).verb == "steal"
    state = position(Gambling())
    assert bot(state.view(0), Random(0)) == "gamble"
    assert bot(state.play("gamble").view(0), Random(0)) == "bet high"


@pytest.mark.parametrize(
    "game",
    [
        Splendor(reserve_limit=40, gems=99, gold=99, token_limit=99, target=10**30),
        Splendor(
            cards=[
                Card(
                    id=f"X{n}",
                    level=1 + n % 3,
                    bonus="red",
                    points=n % 99,
                    cost={"red": n % 99, "blue": n % 3},
                )
                for n in range(2000)
            ]
        ),
        type(
            "Wide", (Splendor,), {"rows": lambda self: [row._replace(size=12) for row in Splendor.rows(self)]}
        )(),
        Duel(reserve_limit=40, target=10**30),
    ],
    ids=["large numbers", "large deck", "wide market", "duel"],
)
def test_it_plays_what_the_core_cannot_hold(game):
    assert not game.learned_judge.fits_the_core()
    match = simulate(game, ["learned", "random"], 1, max_turns=8).match(0)
    assert (match.state.turn == 8 or match.state.outcome) and sum(
        bots.win_chances(match.state)
    ) == pytest.approx(1)


def test_a_designers_own_evaluate_still_says_who_is_winning():
    class Judged(Splendor):
        def evaluate(self, position):
            return 0.9, 0.1

    assert bots.win_chances(Match(Judged(), 1).state) == pytest.approx((0.9, 0.1))
    assert "learned" in bots.names(Judged()) and not isinstance(bots.get("expert", Judged()), Learned)


@pytest.mark.parametrize("game", [Splendor(), Duel()], ids=repr)
def test_a_restricted_judge_plays_its_best_move_that_is_left(game):
    view = Match(game, 1).state.view(0)
    for bot in (Learned(), Learned(20)):
        best = bot(view, Random(0))
        assert restrict(bot, lambda view, move, best=best: move == best)(view, Random(0)) not in (best, None)
        for only in view.moves()[-3:]:
            assert restrict(bot, lambda view, move, only=only: move not in (only, view.moves()[-4]))(
                view, Random(0)
            ) in (only, view.moves()[-4])


def test_variety_changes_close_choices_and_repeats_from_a_seed():
    view = Match(Splendor(), 1).state.view(0)
    plain, varied = (
        [bots.get("learned", view.game, variety=n)(view, Random(seed)) for seed in (*range(12), 0)]
        for n in (0, 60)
    )
    assert len(set(plain)) == 1 < len(set(varied)) and varied[0] == varied[-1]


# Learning, and the file of weights


class Golf(Splendor):
    """The lowest score wins."""

    def rank(self, position, seat):
        return (-position.players[seat].points,)


@pytest.fixture(scope="module")
def retrained():
    return bots.learn(Splendor(target=3), games=120, seed=5)


@pytest.mark.slow
def test_learning_repeats_from_a_seed_and_reports_its_progress(retrained):
    told = []
    assert (
        bots.learn(Splendor(target=3), games=120, seed=5, progress=lambda *done: told.append(done))
        == retrained
    )
    assert told == [(50, 120), (100, 120), (120, 120)]
    assert bots.learn(Splendor(target=3), games=120, seed=6) != retrained
    assert bots.learn(Splendor(target=3), games=120, seed=5, start=retrained) != retrained
    assert (
        retrained.network
        != shipped("splendor", "Splendor")
        == Network.load(shipped_path("splendor"), "Splendor")
    )


@pytest.mark.slow
def test_it_learns_a_subclass_too():
    game, state = Golf(target=2), position(Golf(target=2), p1_cards="A08")
    before, after = (
        thoughts(game.learned_judge, state, bot)[1][0][1][0]
        for bot in (Learned(), bots.learn(game, games=60))
    )
    assert after < before


@pytest.mark.slow
def test_an_interrupt_keeps_what_was_learned():
    def interrupt(done, games):
        raise KeyboardInterrupt

    assert bots.learn(Splendor(target=3), games=10**6, progress=interrupt).network != shipped(
        "splendor", "Splendor"
    )


@pytest.mark.slow
def test_a_retrained_bot_is_saved_loaded_and_plays_alike_on_both_engines(retrained, tmp_path):
    retrained.save(tmp_path / "short.weights")
    assert (
        bots.load(tmp_path / "short.weights", Splendor())
        == retrained
        == pickle.loads(pickle.dumps(retrained))
    )
    fast, slow = (
        simulate(Splendor(target=3), [retrained, "learned"], 4, engine=e) for e in ("compiled", "reference")
    )
    assert fast.seats.equals(slow.seats) and fast.bots[0] == "retrained"
    with pytest.raises(InvalidOption, match="has learned Splendor, so it cannot play Duel"):
        retrained(Match(Duel(), 1).state.view(0), Random(0))


def rewritten(data, **changes):
    head, _newline, weights = gzip.decompress(data).partition(b"\n")
    return gzip.compress(json.dumps(json.loads(head) | changes).encode() + b"\n" + weights, 1)


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda data: data[:-5], "is damaged"),
        (lambda data: data[:9000] + bytes([data[9000] ^ 1]) + data[9001:], "is damaged"),
        (lambda data: b"", "not a file of weights"),
        (lambda data: pickle.dumps({"weights": [1]}), "not a file of weights"),
        (lambda data: gzip.compress(b"[1, 2]\n"), "not a file of weights"),
        (lambda data: gzip.compress(gzip.decompress(data) + b"more", 1), "is damaged"),
        (lambda data: shipped_path("duel").read_bytes(), "holds weights for .Duel., not for Splendor"),
        (lambda data: rewritten(data, version=2), "later version"),
        (lambda data: rewritten(data, grids={"luck": [10**12]}), "later version"),
    ],
)
def test_a_damaged_or_foreign_file_is_refused_by_name(spoil, complaint, tmp_path):
    (tmp_path / "mine.weights").write_bytes(spoil(shipped_path("splendor").read_bytes()))
    with pytest.raises(InvalidRecord, match=f"mine.weights.*{complaint}"):
        bots.load(tmp_path / "mine.weights", Splendor())


def test_bad_requests_to_learn_and_load_name_their_cause(tmp_path):
    with pytest.raises(InvalidRecord, match=r"absent\.weights. cannot be read"):
        bots.load(tmp_path / "absent.weights", Splendor())
    for request, complaint in [
        (lambda: bots.learn(Bifrost()), "Bifrost has no learned judge"),
        (lambda: bots.learn(Splendor(), games=0), "games must be"),
        (lambda: bots.learn(Splendor(), start="greedy"), "start must be"),
        (lambda: bots.load(7, Splendor()), "path of a file"),
        (lambda: bots.get("learned", Splendor()).save(tmp_path / "x"), "Only a bot from bots.learn"),
    ]:
        with pytest.raises(InvalidOption, match=complaint):
            request()


def test_the_shipped_weights_are_small_and_row_zero_stands_for_nothing():
    networks = {"splendor": "Splendor", "expansions": "Splendor", "duel": "Duel"}
    assert sum(shipped_path(name).stat().st_size for name in networks) < 5_000_000
    for name, features in networks.items():
        assert not any(shipped(name, features).data[: 2 * WIDTH])
