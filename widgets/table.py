"""Who sits where at a match, whose eyes are on the screen, and how they step through its history."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Literal

from gamelab import CHANCE, Game, InvalidOption, Match, State, bots
from gamelab.bots import Bot
from gamelab.core.chance import SplitMix, derive
from gamelab.core.options import choice, whole_number
from gamelab.words import _, name_of, naming

Seating = Mapping[int, str | Bot | None] | Sequence[str | Bot | None]
Viewer = int | Literal["mover", "spectator"] | None


def by_seat(seating: Seating | None) -> dict[int, str | Bot]:
    if isinstance(seating, str) or not isinstance(seating, Mapping | Sequence | None):
        raise InvalidOption(_('Give the bots by seat, as in bots={1: "greedy"}.'))
    seats = seating.items() if isinstance(seating, Mapping) else enumerate(seating or ())
    return {seat: bot for seat, bot in seats if bot is not None}


def left_to_people(game: Game[Any], seating: Collection[int], timed: bool) -> frozenset[str]:
    """The source of chance that real reactions replace, if there is one and anybody to react."""
    has_people = any(seat not in seating for seat in range(game.players))
    return frozenset([game.timed_source] if timed and has_people and game.timed_source else [])


class Table:
    def __init__(self, match: Match, seating: Mapping[int, str | Bot], viewer: Viewer, timed: bool) -> None:
        last_seat = match.game.players - 1
        self.match = match
        self.seat_bots(seating)
        self.people = [seat for seat in range(last_seat + 1) if seat not in self.bots]
        self.playing = bool(self.people)
        """Whether the bots move by themselves. With only bots at the table, they wait to be started."""
        self.timed = bool(left_to_people(match.game, seating, timed))
        self.just_played = False
        """Whether the state was reached by a move on this board, so that its people were watching."""
        self.reactions: dict[str, dict[int, float]] = {}
        self._at_screen: int | None = None
        self._turn_at_screen = 0
        if viewer is None or isinstance(viewer, str):
            self._viewer: int | str = choice(_("viewer"), viewer or "spectator", ("mover", "spectator"))
        else:
            self._viewer = whole_number("viewer", viewer, 0, last_seat)

    def seat_bots(self, seating: Mapping[int, str | Bot]) -> None:
        game = self.match.game
        self.bots = {
            whole_number(_("a bot's seat"), seat, 0, game.players - 1): bots.get(bot, game)
            for seat, bot in seating.items()
        }
        self.seating = dict(seating)
        self._labels = {seat: bots.label(bot) for seat, bot in seating.items()}
        self._all_named = all(isinstance(bot, str) for bot in seating.values())

    def names(self) -> list[str]:
        with naming(()):
            bot_names = {seat: f"{name_of(seat)} ({label})" for seat, label in self._labels.items()}
        return [name or bot_names.get(seat, "") for seat, name in enumerate(self.match.names)]

    def strengths(self) -> dict[str, Any] | None:
        """What people may pick as their opponents' strength. Bots that were chosen one by one stay."""
        seated = set(self._labels.values())
        if not self.people or len(seated) != 1 or not self._all_named:
            return None
        (chosen,) = seated
        ladder = {
            name: label if label.casefold() == name else f"{label} ({name})"
            for name, label in bots.strengths(self.match.game).items()
        }
        ladder.setdefault(chosen, chosen)
        return {"chosen": chosen, "choices": [*ladder.items()]}

    # Whose view is shown

    def viewer(self) -> int | None:
        """The seat whose view may be shown now. `None` is a spectator."""
        if self._viewer != "mover":
            return self._viewer if isinstance(self._viewer, int) else None
        if len(self.people) == 1:
            return self.people[0]
        state = self.match.state
        if state.to_move not in self.people:
            if state.turn != self._turn_at_screen:
                self._at_screen = None  # during a bot's turn, the screen may have been passed on
            return None
        self._turn_at_screen = state.turn
        if state.view(state.to_move).position == state.view(None).position:
            self._at_screen = state.to_move  # nothing to hide, so no hand-over
        return state.to_move if state.to_move == self._at_screen else None

    def awaits_hand_over(self) -> bool:
        return self._viewer == "mover" and self.match.state.to_move in self.people and self.viewer() is None

    def hand_over(self) -> None:
        if self.awaits_hand_over():
            self._at_screen = self.match.state.to_move

    def viewer_to_move(self) -> bool:
        return self.match.state.to_move in self.people and self.match.state.to_move == self.viewer()

    # Moves

    def play(self, move: Any) -> None:
        """A move on the board stops where a race begins. One made in a cell leaves the race to the dealer."""
        manual = self.match.manual
        self.match.manual = manual | left_to_people(self.match.game, self.bots, self.timed)
        try:
            self.match.play(move)
        finally:
            self.match.manual = manual
        self.just_played = True

    def play_bot(self) -> None:
        """Its stream depends on the point in the match, so undoing and replaying gives the same answer."""
        state = self.match.state
        if (seat := state.to_move) in self.bots:
            rng = SplitMix(derive(self.match.seed or 0, "board", seat, len(self.match.history)))
            self.play(self.bots[seat](state.view(seat), rng))

    # History. A place is an index into `match.line`.

    def stops(self) -> list[int]:
        """The places where the slider can rest: wherever chance is not to move."""
        return [place for place, state in enumerate(self.match.line) if state.to_move != CHANCE]

    def undo_place(self) -> int | None:
        here = len(self.match.history)
        return max((place for place in self._turn_starts(self.match.line) if place < here), default=None)

    def redo_place(self) -> int | None:
        here, line = len(self.match.history), self.match.line
        return min(
            (place for place in (*self._turn_starts(line), len(line) - 1) if place > here), default=None
        )

    def _turn_starts(self, line: Sequence[State]) -> list[int]:
        """Where each person's turn begins; with no people, each bot's."""
        starts: dict[tuple[int, int | None], int] = {}
        for place, state in enumerate(line):
            if state.to_move in (self.people or self.bots):
                starts.setdefault((state.turn, state.to_move), place)
        return list(starts.values())
