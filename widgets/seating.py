"""Who sits where at a match, and the moves that they make on a board."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from gamelab import Game, InvalidOption, Match, bots
from gamelab.bots import Bot
from gamelab.core.chance import SplitMix, derive
from gamelab.core.options import whole_number
from gamelab.core.spelling import quoted
from gamelab.i18n import _, name_of, naming
from gamelab.matches.racing import timed_sources
from gamelab.portfolio import games

Seating = Mapping[int, str | Bot | None] | Sequence[str | Bot | None]


def by_seat(seating: Seating) -> dict[int, str | Bot]:
    if isinstance(seating, str) or not isinstance(seating, Mapping | Sequence):
        raise InvalidOption(_('Give the bots by seat, as in bots={1: "greedy"}.'))
    seats = seating.items() if isinstance(seating, Mapping) else enumerate(seating)
    return {seat: bot for seat, bot in seats if bot is not None}


def own_seating(match: Match, at_hand: Collection[str | Bot] = ()) -> tuple[dict[int, str | Bot], str]:
    """The bots that a match names, and a notice if one of them is neither built in nor `at_hand`."""
    known = {bots.label(bot): bot for bot in (*bots.names(match.game), *at_hand)}
    named = match.bots or {}
    seating = {seat: known.get(name, "greedy") for seat, name in named.items()}
    missing = next((name for name in named.values() if name not in known), None)
    notice = _("The bot {name} is not on this board, so {other} has its seat. Press Play to go on.")
    return seating, notice.format(name=quoted(missing), other=bots.title("greedy")) if missing else ""


def ever_seated(match: Match) -> set[int]:
    """The seats in which a person sits or has sat. None, until a board has said who sits where."""
    now = () if match.bots is None else set(range(match.game.players)) - match.bots.keys()
    return {*now, *match.vacated, *(seat for seat, movers in match.moved_by.items() if "" in movers)}


def left_to_people(game: Game[Any], seating: Collection[int], timed: bool) -> frozenset[str]:
    """The source of chance that real reactions replace, if there is one and anybody to react."""
    has_people = any(seat not in seating for seat in range(game.players))
    return timed_sources(game) if timed and has_people else frozenset()


def check_names(names: Sequence[str]) -> None:
    if twice := next((name for name in names if name and names.count(name) > 1), None):
        raise InvalidOption(
            _("Two seats are called {name}. Give each its own name.").format(name=quoted(twice))
        )


class SeatedMatch:
    """A match, with who sits in each seat: `seating` is `{seat: bot}`, and the other seats are people's.

    With `seating=None`, it only looks on: another board moves the match's bots. With `timed`, people run
    any race themselves.
    """

    def __init__(self, match: Match, seating: Mapping[int, str | Bot] | None, timed: bool) -> None:
        self.match, self._timed = match, timed
        self.is_own = not match.kind and (games.is_saved(match) or not match.result)
        """Otherwise it is an example, such as a game that bots played, which is neither changed nor saved."""
        self.seating: dict[int, str | Bot] = {}
        self.bots: dict[int, Bot] = {}
        self._looks_on = seating is None
        if seating is not None:
            self.seat_bots(seating)
        self.playing = bool(self.people)
        """Whether the bots move by themselves. With no people, they wait to be started."""
        self.just_played = False
        """Whether the state was reached by a move on this board, so that its people were watching."""

    @property
    def labels(self) -> dict[int, str]:
        """The name of the bot in each seat that has one."""
        if self._looks_on:
            return self.match.bots or {}
        return {seat: bots.label(bot) for seat, bot in self.seating.items()}

    @property
    def people(self) -> list[int]:
        labels = self.labels
        return [seat for seat in range(self.match.game.players) if seat not in labels]

    @property
    def timed(self) -> bool:
        return bool(left_to_people(self.match.game, self.labels, self._timed))

    def seat_bots(self, seating: Mapping[int, str | Bot]) -> None:
        game = self.match.game
        self.bots = {
            whole_number(_("a bot's seat"), seat, 0, game.players - 1): bots.get(bot, game)
            for seat, bot in seating.items()
        }
        self.seating, self._looks_on = dict(seating), False
        if not self.match.result:
            self.match.vacated = sorted(ever_seated(self.match) & self.bots.keys())
            self.match.bots = self.labels

    def names(self) -> list[str]:
        """A name for each seat. A person who gave none has an empty one."""
        with naming(()):
            in_seats = self.labels | self.seating
            bot_names = {seat: f"{name_of(seat)} ({bots.title(bot)})" for seat, bot in in_seats.items()}
        return [name or bot_names.get(seat, "") for seat, name in enumerate(self.match.names)]

    def ladder(self, chosen: str | None = None) -> dict[str, str]:
        """The strengths that people may pick, with `chosen` among them."""
        ladder = {
            name: label if label.casefold() == bots.title(name) else f"{label} ({bots.title(name)})"
            for name, label in bots.strengths(self.match.game).items()
        }
        return ladder | ({chosen: bots.title(chosen)} if chosen and chosen not in ladder else {})

    def strengths(self) -> dict[str, Any] | None:
        """One list for all the opponents. Bots that were chosen one by one are changed under Players."""
        chosen, *rest = self.seating.values() or [None]
        if not (self.people and isinstance(chosen, str)) or any(bot != chosen for bot in rest):
            return None
        short = self.ladder(chosen) | bots.strengths(self.match.game)
        return {"chosen": chosen, "choices": [*short.items()]}

    def play(self, move: Any, by: str = "") -> None:
        """A move on the board stops where a race begins. One made in a cell leaves the race to the dealer."""
        manual = self.match.manual
        self.match.manual = manual | left_to_people(self.match.game, self.labels, self._timed)
        try:
            self.match.play(move, by=by)
        finally:
            self.match.manual = manual
        self.just_played = True

    def play_bot(self) -> None:
        """Its stream depends on the point in the match, so undoing and replaying gives the same answer."""
        node = self.match.node
        if (seat := node.state.to_move) in self.bots:
            rng = SplitMix(derive(self.match.seed or 0, "board", seat, node.depth))
            move = self.bots[seat](node.state.view(seat), rng)
            if self.match.node is node:  # some kernels run a cell while the bot thinks
                self.play(move, by=self.labels[seat])
