from splendorlib import Duel

GAME, EXPANDED = Duel(), Duel(counterfeiters=True)
LETTERS = {
    "w": "white",
    "u": "blue",
    "g": "green",
    "r": "red",
    "k": "black",
    "p": "pearl",
    "x": "glass",
    "$": "gold",
    ".": "-",
}
PYRAMID = {
    "market 3": "C01 C11 C12",
    "market 2": "B01 B02 B03 B21",
    "market 1": "A01 A02 A03 A04 A27",
}
COUNTERFEITERS = {"royals": "R01 R02 R03 R04", "counterfeiters": "F01 F09 F17"}


def text(board="..... .wug. ..... ..... ....$", game=GAME, **lines):
    """A position's text. `board` has a letter for each cell; `p1_tokens` is the line "player 1 tokens"."""
    rows = {f"board {n}": " ".join(map(LETTERS.get, row)) for n, row in enumerate(board.split(), start=1)}
    named = {
        key.replace("p1_", "player 1 ").replace("p2_", "player 2 ").replace("_", " "): value
        for key, value in lines.items()
    }
    table = PYRAMID | (COUNTERFEITERS if game.counterfeiters else {})
    return "\n".join(f"{name}: {value}" for name, value in (rows | table | named).items())


def duel(*board, game=GAME, **lines):
    return game.setup(text(*board, game=game, **lines))


def expanded(*board, **lines):
    return duel(*board, game=EXPANDED, **lines)


def play(state, *moves):
    """Play these moves, checking that every position on the way survives being written down."""
    for move in moves:
        state = state.play(move)
        assert state.game.setup(state.to_text()) == state
    return state


def held(state, seat=0):
    return {colour: count for colour, count in state.view(seat).me.tokens.items() if count}


def privileges(state):
    return tuple(player.privileges for player in state.view(None).players)
