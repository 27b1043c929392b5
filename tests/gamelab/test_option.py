"""One declaration gives a house rule its check, its words and its control."""

from dataclasses import dataclass

import pytest

from gamelab import InvalidOption, option
from gamelab.core.options import labels, value_in_words
from splendorlib import Marvel, Splendor
from tests.toys import Nim
from widgets.panel.rules import Rule, house_rules


@dataclass(frozen=True, eq=False, repr=False)
class Fancy(Nim):
    stones: int = option(7, label="Stones", low=3, high=9)
    most: int | None = option(None, low=1, high=lambda game: game.stones - 1)
    misere: bool = option(False)
    end: str = option("last", choices={"last": "the last stone", "2017": "as in 2017"}, noun="ending")
    extras: tuple = option((), choices=["pass", "put_back"])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"stones": 10}, "stones must be a whole number from 3 to 9"),
        ({"stones": None}, "stones must be a whole number"),
        ({"stones": 4, "most": 4}, "most must be a whole number from 1 to 3"),
        ({"misere": 1}, "misere must be True or False"),
        ({"end": "lost"}, "Unknown ending"),
        ({"extras": ["pas"]}, 'Did you mean "pass"'),
    ],
)
def test_a_bad_value_is_refused(options, cause):
    with pytest.raises(InvalidOption, match=cause):
        Fancy(**options)


def test_values_are_put_in_a_standard_form():
    assert Fancy(extras=["put_back", "pass", "pass"]).extras == ("pass", "put_back")
    assert Fancy(extras="pass", end=2017) == Fancy(extras=("pass",), end="2017")


def test_the_panel_offers_what_is_declared():
    assert list(house_rules(Fancy())) == [
        Rule("stones", "scale", [3, 4, 5, 6, 7, 8, 9]),
        Rule("most", "scale", [None, 1, 2, 3, 4, 5, 6]),
        Rule("misere", "switch", (False, True)),
        Rule("end", "one", ["last", "2017"]),
        Rule("extras", "several", ["pass", "put_back"]),
    ]
    assert labels(Fancy()) == {"stones": "Stones"}
    assert value_in_words(Fancy(), "end", "last") == "the last stone"


def test_a_subclass_that_changes_a_default_keeps_the_check_and_the_label():
    assert labels(Marvel())["target"] == "Points to win"
    with pytest.raises(InvalidOption, match="target must be"):
        Marvel(target=0)


def test_a_game_may_label_its_plain_options():
    class Labelled(Splendor):
        def option_labels(self):
            return {"gold": "Jokers"}

    assert [labels(Labelled())[name] for name in ("gold", "target")] == ["Jokers", "Points to win"]
