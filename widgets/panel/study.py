"""What the panel is set to: one comparison, which it can run or write out as Python."""

from dataclasses import dataclass
from typing import Any

from gamelab import Game, compare
from gamelab.bots import Bot
from gamelab.experiments import Comparison
from widgets.panel.rules import changed
from widgets.panel.spelling import Speller


@dataclass(frozen=True)
class Study:
    given: Game[Any]
    """The game that the panel was handed. Options with no spelling, such as a deck, are its own."""
    before: Game[Any]
    changes: dict[str, Any]
    seated: list[str | Bot]
    games: int
    seed: int

    @property
    def after(self) -> Game[Any]:
        return changed(self.before, self.changes)

    @property
    def rotate(self) -> bool:
        """Different bots take turns in every seat, so that a bot's strength is not taken for its seat's."""
        return any(bot != self.seated[0] for bot in self.seated)

    def run(self, **watching: Any) -> Comparison:
        return compare(self.before, self.after, self.seated, self.games, self.seed, self.rotate, **watching)

    def python(self, games: int) -> str:
        """The code that plays its first `games` games."""
        speller = Speller(self.given)
        before, after = speller.game(self.before), speller.game(self.after)
        seated = [*map(speller.bot, self.seated)]
        arguments = [
            f"before, after, [{', '.join(seated)}]" if self.rotate else f"before, after, {seated[0]}",
            f"games={games}, seed={self.seed}",
            *(["rotate=True"] if self.rotate else []),
        ]
        return "\n".join(
            [
                "from gamelab import charts, compare",
                *sorted(speller.imports),
                "",
                f"before = {before}",
                f"after = {after}",
                f"result = compare({', '.join(arguments)})",
                "charts.comparison(result)",
            ]
        )
