import pytest

from gamelab import IllegalMove
from splendorlib import Splendor

TABLE = {
    "market 3": "C01 C02 C03 C04",
    "market 2": "B01 B02 B03 B04",
    "market 1": "A01 A02 A03 A04",
    "nobles": "N01 N02 N03",
}


def position(game=None, **lines):
    """A set-up state. Keywords are lines of its text: `p1_tokens` is "player 1 tokens"."""
    named = {
        key.replace("p1_", "player 1 ").replace("p2_", "player 2 ").replace("_", " "): v
        for key, v in lines.items()
    }
    return (game or Splendor()).setup(
        "\n".join(f"{name}: {value}" for name, value in (TABLE | named).items())
    )


def moves(state, verb):
    return [str(move) for move in state.moves() if move.verb == verb]


def play(state, *texts):
    for text in texts:
        state = state.play(text)
    return state


def refusal(state, move):
    with pytest.raises(IllegalMove) as caught:
        state.play(move)
    return str(caught.value)
