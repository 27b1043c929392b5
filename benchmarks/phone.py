"""How small each game's picture gets on a phone, 370 px wide: `python -m benchmarks.phone`."""

from typing import Any

from bifrostlib import Bifrost
from gamelab import CHANCE, Game, simulate
from gamelab.core.presentation import Words
from splendorlib import Duel, Marvel, Pokemon, Splendor
from splendorlib.splendor.game import MODULES
from tools.pictures import PHONE, Shown

GAMES: dict[str, Game[Any]] = {
    "Splendor, 2": Splendor(),
    "Splendor, 4": Splendor(4),
    "all modules, 3": Splendor(3, modules=MODULES),
    "Marvel, 3": Marvel(3),
    "Pokémon, 4": Pokemon(4),
    "Duel": Duel(),
    "The Counterfeiters": Duel(counterfeiters=True),
    "Bifrost, 4": Bifrost(4),
    "Bifrost, 10": Bifrost(10, target=7),
}


def main() -> None:
    print("| game, players | smallest text | smallest side of a part to click | height |\n|---|---|---|---|")
    for name, game in GAMES.items():
        texts, sides = [], []
        for bot in ("greedy", "random"):
            states = simulate(game, bot, games=1, seed=1, max_turns=120, engine="reference").match(0).states
            for state in [state for state in states if state.to_move not in (CHANCE, None)][::2]:
                view = state.view(state.to_move)
                shown = Shown(view.picture(), PHONE)
                texts += [size for _words, size, _part in shown.texts]
                sides += [
                    min(shown.parts[part][2:])
                    for move in view.moves()
                    for part in Words.of(game).clicks(view, move)
                ]
        print(f"| {name} | {min(texts):.1f} px | {min(sides):.0f} px | {shown.size[1]:.0f} px |")


if __name__ == "__main__":
    main()
