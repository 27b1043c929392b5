"""Each of the 28 printed effects, as the rulebook describes it."""

import inspect
import sys

import pytest

from bifrostlib import CARDS
from gamelab import CHANCE
from tests.bifrostlib.battles import battle, hand, is_to_send, moves, play, silenced

FROM_2 = "received: thor from 2"


def test_every_printed_card_has_a_test():
    names = dict(inspect.getmembers(sys.modules[__name__]))
    assert len(CARDS) == 28
    assert [card.id for card in CARDS if f"test_{card.id}" not in names] == []


def invokes(card, count):
    state = battle(f"{card} thor").play(f"play {card}")
    for _card in range(count):
        assert state.to_move == CHANCE
        state = state.play("deal odin")
    return hand(state, 0) == "odin " * count + "thor" and silenced(state) == card and is_to_send(state)


def test_ansuz():
    assert invokes("ansuz", 1)


def test_fehu():
    assert invokes("fehu", 2)


def test_sowilo():
    assert invokes("sowilo", 3)


def test_uruz():
    state = battle("uruz thor odin odin odin loki", "sif", "idunn fehu", lines=FROM_2).play("play uruz")
    assert (state.to_move, moves(state)) == (2, "give fehu; give idunn")
    state = state.play("give idunn")
    assert (hand(state, 0), hand(state, 1), hand(state, 2)) == (
        "idunn loki odin odin odin",
        "sif thor",
        "fehu",
    )
    assert (state.turn, state.to_move, state.view(1).received.id) == (1, 1, "thor")  # there was no other send


def test_thurisaz():
    state = battle("thurisaz thor", "sif", "thor odin fehu", lines=FROM_2).play("play thurisaz")
    assert (state.to_move, moves(state)) == (2, "give fehu; give odin")
    state = state.play("give odin")
    assert (hand(state, 0), hand(state, 2)) == ("odin", "fehu thor thor")
    assert is_to_send(state)


def test_raido():
    state = play(
        battle("raido thor odin", "sif loki", "idunn fehu"), "play raido; give sif; give fehu; give thor"
    )
    assert [hand(state, seat) for seat in range(3)] == ["fehu odin", "loki thor", "idunn sif"]


def test_kenaz():
    state = battle("kenaz thor", "sif").play("play kenaz")
    assert silenced(state.play("deal fehu")) == "fehu kenaz"
    assert silenced(state.play("deal mjolnir")) == "kenaz"
    assert hand(state.play("deal odin"), 0) == "thor"


def test_gebo():
    state = play(battle("gebo fehu thor", "sif odin isa"), "play gebo; target 1; offer fehu; ask god")
    assert (state.to_move, moves(state)) == (1, "give odin; give sif")
    state = state.play("give sif")
    assert (hand(state, 0), hand(state, 1)) == ("sif thor", "fehu isa odin")
    lacking = play(battle("gebo fehu", "isa mjolnir"), "play gebo; target 1; offer fehu; ask god")
    assert moves(lacking) == "tell rune artefact"


def test_wunjo():
    state = play(battle("wunjo ansuz svalinn fehu"), "play wunjo")
    assert silenced(state) == "wunjo"
    state = play(state, "play ansuz; deal thor; play svalinn; deal odin")
    assert hand(state, 0) == "fehu odin thor"
    assert is_to_send(state)


def test_hagalaz():
    state = battle("hagalaz thor odin odin odin loki loki", "sif", "idunn").play("play hagalaz")
    state = play(state, "send thor")
    assert (state.to_move, state.view(0).direction) == (2, "right")
    assert state.view(2).recipient == 1


def test_naudiz():
    state = battle("naudiz isa fehu mjolnir thor").play("play naudiz")
    assert moves(state) == "silence fehu; silence isa"
    state = play(state, "silence isa; deal odin; deal sif")
    assert (hand(state, 0), silenced(state)) == ("fehu mjolnir odin sif thor", "isa naudiz")
    assert is_to_send(state)


def test_isa():
    state = play(battle("isa thor odin odin odin loki loki", "sif", "idunn"), "play isa; target 1; send thor")
    assert (state.to_move, hand(state, 1), hand(state, 2)) == (2, "sif", "idunn thor")


def test_jera():
    state = play(battle("jera ansuz fehu", "sif"), "play jera; play ansuz; deal thor")
    assert silenced(state) == "jera ansuz"
    assert is_to_send(state)


def test_eihwaz():
    state = battle("eihwaz thor").play("play eihwaz")
    rune = play(state, "deal fehu; deal odin")
    assert (hand(rune, 0), silenced(rune)) == ("odin thor", "fehu eihwaz")
    assert is_to_send(state.play("deal odin"))
    assert hand(state.play("deal odin"), 0) == "thor"


@pytest.mark.parametrize(
    ("deals", "kept", "lost"),
    [
        ("deal odin; deal sif", "odin sif thor", "pertho"),
        ("deal mjolnir; deal sif", "sif thor", "mjolnir pertho"),
        ("deal fehu; deal viking", "thor", "fehu viking pertho"),
        ("deal odin; deal odin", "odin odin thor", "pertho"),
    ],
)
def test_pertho(deals, kept, lost):
    state = play(battle("pertho thor"), f"play pertho; {deals}")
    assert (hand(state, 0), silenced(state), state.view(0).top) == (kept, lost, ())


def test_algiz():
    state = battle("algiz fehu", "sif", "odin isa", lines="received: fehu from 2").play("play algiz")
    assert moves(state) == "give odin"
    assert [hand(state.play("give odin"), seat) for seat in (0, 2)] == ["odin", "fehu isa"]
    godless = play(battle("algiz fehu", "sif", "isa", lines="received: fehu from 2"), "play algiz; pass")
    assert (hand(godless, 0), hand(godless, 2), silenced(godless)) == ("fehu", "isa", "algiz")


def test_tiwaz():
    state = play(battle("tiwaz fehu thor", "sif isa mjolnir"), "play tiwaz; target 1")
    assert moves(state.play("offer fehu")) == "give isa"
    assert state.game.seen_as(state.position, state.legal("offer thor"), 2) == "offer ? god"
    state = play(state, "offer thor; give sif")
    assert (hand(state, 0), hand(state, 1)) == ("fehu sif", "isa mjolnir thor")


def test_berkana():
    state = battle("berkana thor").play("play berkana")
    assert hand(play(state, "deal odin; deal fehu"), 0) == "fehu odin thor"
    assert hand(state.play("deal fehu"), 0) == "fehu thor"
    assert is_to_send(state.play("deal fehu"))


def test_ehwaz():
    state = play(battle("ehwaz fehu thor", "sif isa"), "play ehwaz; target 1; offer fehu")
    assert (state.to_move, moves(state)) == (1, "give isa; give sif")
    assert [hand(state.play("give isa"), seat) for seat in (0, 1)] == ["isa thor", "fehu sif"]


def test_mannaz():
    state = play(battle("mannaz isa thor"), "play mannaz; silence isa; deal odin")
    assert (hand(state, 0), silenced(state)) == ("odin thor", "isa mannaz")
    assert is_to_send(state)


def test_laguz():
    state = battle("laguz thor").play("play laguz")
    assert hand(state.play("deal odin"), 0) == "odin thor"
    assert (hand(state.play("deal fehu"), 0), silenced(state.play("deal fehu"))) == ("thor", "laguz")


def test_ingwaz():
    state = play(battle("ingwaz thor"), "play ingwaz; deal fehu; deal viking; deal odin")
    assert (hand(state, 0), silenced(state)) == ("odin thor", "fehu viking ingwaz")
    assert is_to_send(state)


def test_othala():
    state = play(battle("othala fehu isa mjolnir thor", "loki sif"), "play othala; target 1")
    state = play(state, "offer fehu; show isa; show mjolnir; want loki; propose")
    assert (state.to_move, moves(state)) == (1, "accept; decline")
    assert [hand(state.play("decline"), seat) for seat in (0, 1)] == ["fehu isa mjolnir thor", "loki sif"]
    state = play(state, "accept; give loki; pass")
    assert (hand(state, 0), hand(state, 1)) == ("loki thor", "fehu isa mjolnir sif")


def test_dagaz():
    before = battle("dagaz thor", "sif", "loki", lines="silenced: fehu isa")
    state = before.play("play dagaz")
    assert state.view(0).valhalla_size == before.view(0).valhalla_size + 2
    assert {"fehu", "isa"} <= set(state.position.valhalla)


def test_mjolnir():
    state = battle("mjolnir thor", players=4).play("play mjolnir")
    assert moves(state) == "target 1; target 2; target 3"
    state = play(state, "target 2; pass; steal sif")
    assert (hand(state, 0), hand(state, 2)) == ("sif thor", "dagaz hagalaz")


@pytest.mark.parametrize("attack", ["mjolnir", "viking"])
def test_svalinn(attack):
    state = play(battle(f"{attack} thor", "svalinn sif"), f"play {attack}; target 1; defend svalinn")
    assert (hand(state, 0), hand(state, 1), silenced(state)) == ("thor", "sif", f"svalinn {attack}")
    assert invokes("svalinn", 1)


def test_viking():
    state = battle("viking thor", players=4).play("play viking")
    assert moves(state) == "target 1; target 3"
    assert hand(play(state, "target 3; pass; steal idunn"), 0) == "idunn thor"


def test_valkyrie():
    state = battle("viking mjolnir", "valkyrie sif")
    assert moves(play(state, "play mjolnir; target 1")) == "pass"
    assert hand(play(state, "play viking; target 1; defend valkyrie"), 1) == "sif"
    assert invokes("valkyrie", 1)
