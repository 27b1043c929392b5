"""Choosing a rule set, and what all the variants share."""

import dataclasses
import pickle
import re
from pathlib import Path

import pytest

import gamelab
import splendorlib
from gamelab import InvalidOption, Match, simulate
from splendorlib import Marvel, Pokemon, Splendor
from splendorlib.splendor.game import MODULES
from tests.contract.case import Case

EVERYTHING = [
    Splendor(modules=MODULES),
    Splendor(3, modules=MODULES[1:], edition="2017"),
    Splendor.as_in_article(modules=MODULES),
    *(make() for kind in (Marvel, Pokemon) for make in (kind, kind.as_in_article)),
]


def test_a_game_with_modules_is_still_a_value_called_splendor():
    game = Splendor(3, modules=["strongholds", "orient", "orient"], edition=2017)
    assert isinstance(game, Splendor)
    assert repr(game) == "Splendor(players=3, modules=('orient', 'strongholds'), edition='2017')"
    twins = [eval(repr(game)), pickle.loads(pickle.dumps(game)), Match.from_text(Match(game).to_json()).game]
    assert all(twin == game and hash(twin) == hash(game) and type(twin) is type(game) for twin in twins)
    assert game != Splendor(3, modules=["orient"], edition="2017")


def test_replace_changes_the_rules_with_the_modules():
    game = Splendor(modules=["orient"])
    assert type(dataclasses.replace(game, modules=[])) is Splendor
    other = dataclasses.replace(game, modules=["cities"])
    assert (len(other.card), other.noble) == (90, {})
    assert len(dataclasses.replace(game, target=10).card) == 120


def test_a_subclass_keeps_its_own_rules_above_the_modules():
    class NoReserving(Splendor):
        def reservations(self, position):
            return []

    view = Match(NoReserving(modules=["orient"]), seed=1).state.view(0)
    assert (view.game.name, len(view.market), {move.verb for move in view.moves()}) == (
        "NoReserving",
        18,
        {"take"},
    )


@pytest.mark.slow
def test_modules_run_on_several_workers():
    alone, shared = (simulate(EVERYTHING[0], "random", games=2, max_turns=20, workers=n) for n in (1, 2))
    assert alone.seats.equals(shared.seats)


@pytest.mark.parametrize(
    ("kind", "options", "words"),
    [
        (
            Splendor,
            {"modules": ["orent"]},
            'Did you mean "orient".*cities, trading_posts, orient or strongholds',
        ),
        (Splendor, {"modules": 3}, "Unknown module"),
        (Splendor, {"edition": "2020"}, "revised or 2017"),
        (Splendor, {"late_conquest": True}, "changes the module strongholds"),
        (Splendor, {"modules": ["orient"], "copy_doubles": "yes"}, "True or False"),
        (Splendor, {"modules": ["cities"], "extra_nobles": True}, "either cities or extra_nobles"),
        (Splendor, {"modules": ["cities"], "target": 10}, "either cities or target"),
        (Marvel, {"modules": ["orient"]}, "Unknown option.*sure_ending"),
        (Pokemon, {"paid_evolution": 1}, "True or False"),
        (Marvel, {"cards": [{"id": "Q", "level": 1, "bonus": "white", "name": "Q"}]}, "yellow, blue"),
        (Pokemon, {"cards": [{"id": "Q", "level": 1, "bonus": "red", "name": 3}]}, "needs a name"),
    ],
)
def test_an_impossible_option_names_the_choices(kind, options, words):
    with pytest.raises(InvalidOption, match=words):
        kind(**options)


def test_the_extra_nobles_are_shuffled_in():
    game = Splendor(extra_nobles=True)
    assert set(game.noble) - set(Splendor().noble) == {"N11", "N12"}
    assert len(Match(game, seed=1).state.view(0).nobles) == 3


def test_the_presets_turn_on_every_reading():
    def changed(game):
        return {name for name, value in game.options.items() if value != getattr(type(game), name)} - {
            "modules"
        }

    assert Splendor.as_in_article(3) == Splendor(3, gems=7)
    readings = {"take_city", "free_base_only", "optional_stronghold", "late_conquest"}
    assert changed(Splendor.as_in_article(modules=MODULES)) == {"gems", *readings}
    assert changed(Marvel.as_in_article()) == {"gems", "tokens_are_stones", "avengers_at_end", "sure_ending"}
    assert changed(Pokemon.as_in_article(paid_evolution=False)) == {
        "gems",
        "unlimited_evolution",
        "keep_master_ball",
    }


@pytest.mark.parametrize("kind", [Marvel, Pokemon])
def test_a_custom_deck_survives_a_record_and_its_names_stay_text(kind):
    cards = [dataclasses.replace(card, name="<b>&") for card in list(kind().card.values())[::6]]
    match = Match(kind(cards=cards), seed=1)
    assert Match.from_text(match.to_json()).state == match.state
    assert "&lt;b&gt;&amp;" in match.state._repr_svg_()


@pytest.mark.parametrize("folder", ["base", "common"])
def test_the_base_game_names_no_variant(folder):
    """Docstrings may, as examples."""
    for path in (Path(splendorlib.__file__).parent / folder).glob("*.py"):
        code = re.sub(r'(?s)""".*?"""', "", path.read_text("utf-8"))
        assert not re.search(r"marvel|pok.mon|orient|stronghold|cit(y|ies)|trading", code, re.I), path


def test_modules_add_no_class():
    assert type(Splendor(modules=MODULES)) is Splendor


@pytest.mark.parametrize("language", ["en", "pt"])
def test_no_name_is_cut_short_on_a_card_or_a_tile(language):
    gamelab.language(language)
    pieces = [piece for game in EVERYTHING for piece in (*game.card.values(), *game.tile.values())]
    assert [piece.id for piece in pieces if "…" in piece.face()] == []
    assert all("{" not in piece.describe() for piece in pieces)


@pytest.mark.parametrize("game", EVERYTHING, ids=repr)
def test_a_purchase_is_offered_exactly_when_it_can_be_paid(game):
    for state in Case("", game).play(seed=4).states:
        position = state.position
        if position.steps[:1] == (("action",),):
            cards = [
                card for card in (*game.on_offer(position), *position.me.reserved) if any(game.cost[card])
            ]
            for module in game.in_play:
                cards = module.may_gain(position.me, cards)
            assert game.affordable(position.me, cards) == [
                card for card in cards if game.answers(position, ("pay", card))
            ]
