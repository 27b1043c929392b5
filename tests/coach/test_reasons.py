"""Every sentence of the coach is true by the rules. `COACH_SCALE=15` plays fifteen times as many games."""

import os
import re
from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from bifrostlib import Bifrost, Card
from gamelab import CHANCE, bots
from gamelab.coach import hint
from gamelab.coach.reasons import sentences
from splendorlib import Duel, Marvel, Pokemon, Splendor
from tests.coach import bifrost_claims, claims, market_claims
from tests.played import decisions, played
from tests.toys import HighCard, LoadedDice, Nim
from tools import catalogues

SCALE = int(os.environ.get("COACH_SCALE", "1"))
MODULES, EDITIONS = ("cities", "trading_posts", "orient", "strongholds"), ("revised", "2017")
MIXES = [mix for size in (2, 3, 4) for mix in combinations(MODULES, size)]
RULE_SETS = {
    "base": [Splendor(), Splendor(3, token_limit=7, target=10), Splendor(4, auto_pay=True, target=8)],
    **{
        f"{module}-{edition}": [Splendor(n, modules=[module], edition=edition) for n in (2, 3)]
        for module, edition in product(MODULES, EDITIONS)
    },
    **{f"{'+'.join(mix)}": [Splendor(modules=mix, edition=edition) for edition in EDITIONS] for mix in MIXES},
    "modules+article": [Splendor.as_in_article(modules=MODULES[n:], copy_doubles=True) for n in (0, 1)],
    "marvel": [Marvel(), Marvel.as_in_article(), Marvel(3)],
    "pokemon": [Pokemon(), Pokemon.as_in_article(), Pokemon(3)],
    "duel": [Duel(), Duel.as_in_article()],
    "counterfeiters": [Duel(counterfeiters=True), Duel.as_in_article(counterfeiters=True)],
    "bifrost": [
        Bifrost(2),
        Bifrost(4),
        Bifrost(3, add=Card("Huginn", "look and invoke", copies=3)),
        Bifrost(8),
    ],
    "toys": [Nim(), LoadedDice(), HighCard()],
}
POSITIONS = 200
"""For each rule set. The mixes of modules have a quarter as many each."""


def checker(game):
    if isinstance(game, Bifrost):
        return bifrost_claims
    return claims if isinstance(game, Nim | LoadedDice | HighCard) else market_claims


def careless(view, rng):
    """It plays well enough to finish, and badly enough to hoard tokens and hold secrets."""
    return bots.get("beginner", view.game, slips=25)(view, rng)


def trials(games, wanted):
    """Decisions from whole games, each with the move that was made or another."""
    rng, found = Random(0), []
    share, seed = min(wanted // len(games), 100), 0
    while len(found) < wanted - len(games):
        match, seed = played(games[seed % len(games)], seed, careless), seed + 1
        steps = [step for step in zip(match.states, match.history, strict=False) if step[0].to_move != CHANCE]
        early, late = steps[: -share // 3], steps[-share // 3 :]  # a game is decided late
        steps = rng.sample(early, min(len(early), share - len(late))) + late
        found += [(state, rng.choice([move, rng.choice(state.moves())])) for state, move in steps]
    return found


def faults(state, move, met):
    kind, view = checker(state.game), state.view(state.to_move)
    move_played, told = kind.Played(state, move), sentences(view, move)
    for sentence in told:
        if (
            kind is bifrost_claims
            and move.verb == "play"
            and sentence == state.game.deck[move.args[0]].explain()
        ):
            continue  # the card's own text
        met[sentence] += 1
        if not claims.check(kind.CLAIMS, move_played, sentence):
            yield f"False: {sentence}"
    decisive = kind is not claims and kind.wins_or_reaches_the_goal(move_played)
    if decisive and not re.search(r"\b(goal|wins?|won)\b", " ".join(told[:2])):
        yield f"Silent on the goal: {told}"


@pytest.mark.slow
@pytest.mark.parametrize("name", RULE_SETS)
def test_every_reason_is_true_and_none_is_silent_on_a_win(name):
    met = Counter()
    for state, move in trials(RULE_SETS[name], POSITIONS * SCALE // (4 if "+" in name else 1)):
        assert [*faults(state, move, met)] == [], f"{state.game!r}\n{state.to_text()}\n{move}"
    assert met.total() > POSITIONS / 4


def test_a_sentence_with_no_check_is_an_error():
    state = Nim().start()
    with pytest.raises(AssertionError, match="No one way to check"):
        claims.check(market_claims.CLAIMS, claims.Played(state, "take 1"), "It feels right.")


@pytest.mark.parametrize(("folder", "kind"), [("splendorlib", market_claims), ("bifrostlib", bifrost_claims)])
def test_even_the_rarest_sentence_has_a_check(folder, kind):
    sample = {"who": "Player 2", "crowns": "2 crowns", "points": "2 points"}
    others = ("The coach must", "Reserve {", "Buy {", "Choose {", "the top card", "a noble", "{card} (price")
    for message in catalogues.stored(catalogues.ROOT / folder / "advice"):
        for text in message.id if message.pluralizable else filter(None, [message.id]):
            sentence = re.sub(r"{(\w+)}", lambda name: sample.get(name[1], "2"), text)
            assert text.startswith(others) or any(re.fullmatch(claim, sentence) for claim in kind.CLAIMS), (
                text
            )


@pytest.mark.slow
@pytest.mark.parametrize("name", ["base", "duel", "bifrost"])
def test_the_checks_refuse_a_wrong_number(name):
    refused = 0
    for state, move in trials(RULE_SETS[name][:1], 40):
        kind = checker(state.game)
        for sentence in sentences(state.view(state.to_move), move):
            wrong = re.sub(
                r"(scores|makes|brings|the|to|puts|spends|holds|:) (\d+)",
                lambda n: f"{n[1]} {int(n[2]) + 1}",
                sentence,
                count=1,
            )
            if wrong != sentence and "which stands in" not in sentence:
                refused += 1
                assert not claims.check(kind.CLAIMS, kind.Played(state, move), wrong), wrong
    assert refused > 5


@pytest.mark.slow
@pytest.mark.parametrize("name", ["base", "orient+strongholds", "pokemon", "counterfeiters", "bifrost"])
def test_no_two_hints_read_alike_and_a_win_comes_first(name):
    states = decisions(played(RULE_SETS[name][0], 3, careless))
    for state in states[::25] + states[-4:]:
        view = state.view(state.to_move)
        hints = hint(view, effort=0.05)
        assert len({each.phrase for each in hints}) == len(hints)
        for one, other in combinations(hints, 2):
            assert one.reason != other.reason or len(sentences(view, other.move)) <= 3
        if any(
            "win" in text and "this turn" in text
            for m in view.moves()
            for text in state.game.reasons(view, m)
        ):
            assert hints[0].chance == 1 and "the game this turn" in hints[0].reason


def test_moves_in_the_same_words_are_told_apart():
    class Terse(Nim):
        def label(self, view, move):
            return "Take some"

    assert [str(each)[6:25] for each in hint(Terse().start().view(0))] == [
        "Take some [take 3].",
        "Take some [take 1].",
        "Take some [take 2].",
    ]
