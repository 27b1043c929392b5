"""A moment of a game: the whole of it (`State`), or what one seat may know of it (`View`)."""

from __future__ import annotations

from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from gamelab.core.errors import GameError, IllegalMove
from gamelab.core.ids import labelled, show_ids
from gamelab.core.options import whole_number
from gamelab.core.presentation import Artist, Words
from gamelab.core.spelling import nearest, quoted
from gamelab.core.tabletop import Tabletop
from gamelab.core.values import CHANCE, Outcome
from gamelab.i18n import _

if TYPE_CHECKING:
    from gamelab.core.game import Game

P = TypeVar("P")


class _Moment(Generic[P]):
    """What states and views have in common. Both are immutable values."""

    __slots__ = ("_game", "_moves", "_outcome", "_position", "_to_move", "_turn")
    _game: Game[P]
    _position: P
    _turn: int
    _to_move: int | None
    _outcome: Outcome | None

    @property
    def game(self) -> Game[P]:
        return self._game

    @property
    def position(self) -> P:
        """The game's own value for this moment. In a view, its secrets are blanked out."""
        return self._position

    @property
    def turn(self) -> int:
        """How many turns are finished."""
        return self._turn

    @property
    def to_move(self) -> int | None:
        """A seat, `CHANCE`, or `None` once the game is over."""
        return self._to_move

    @property
    def outcome(self) -> Outcome | None:
        return self._outcome

    def _key(self) -> tuple[object, ...]:
        return self._position, self._turn

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._key() == other._key() and self._game == other._game

    def __hash__(self) -> int:
        return hash(self._key())

    def _summary(self) -> str:
        if self._outcome:
            status = f"over ({self._outcome.reason}), winners {list(self._outcome.winners)}"
        else:
            status = "chance to move" if self._to_move == CHANCE else f"seat {self._to_move} to move"
        return f"{self._game!r}: turn {self._turn}, {status}"


class State(_Moment[Any]):
    """A position with all its secrets. Playing a move gives a new state and leaves this one alone."""

    __slots__ = ()
    _moves: tuple[Any, ...] | None

    def __init__(self, game: Game[Any], position: Any, turn: int = 0) -> None:
        self._game, self._position, self._moves = game, position, None
        counted = game.turn(position)
        self._turn = turn if counted is None else counted
        outcome = game.outcome(position)
        if outcome and not outcome.scores:
            won = tuple(int(seat in outcome.winners) for seat in range(game.players))
            outcome = replace(outcome, scores=game.scores(position) or won)
        self._outcome = outcome
        self._to_move = None if outcome else game.to_move(position)

    def moves(self) -> tuple[Any, ...]:
        """The legal moves, in a fixed order. Never empty until the game is over."""
        if self._moves is None:
            moves = () if self._outcome else tuple(self._game.moves(self._position))
            if not moves and not self._outcome:
                message = _("{game} offers no move in {position}, yet gives no outcome there.")
                raise GameError(message.format(game=self._game.name, position=quoted(self._position)))
            self._moves = moves
        return self._moves

    def chances(self) -> tuple[tuple[Any, float], ...]:
        """(move, probability) pairs when chance is to move; otherwise empty."""
        return tuple(self._game.chances(self._position)) if self._to_move == CHANCE else ()

    def play(self, move: Any) -> State:
        """The state after a move, given as itself or as text. `IllegalMove` names the broken rule."""
        position = self._game.play(self._position, self.legal(move))
        return State(self._game, position, self._turn + (self._to_move != CHANCE))

    def legal(self, move: Any) -> Any:
        """The legal move that `move` stands for, however it is spelt."""
        moves = self._moves or self.moves()
        try:
            return moves[moves.index(move)]
        except ValueError:
            pass
        return self._read(str(move))

    def _read(self, text: str) -> Any:
        game: Any = self._game
        by_text = {str(move): move for move in self.moves()}
        may_be_unknown = self._to_move == CHANCE and hasattr(game, "unknown_move")
        if may_be_unknown and (unknown := game.unknown_move(self._position)):
            by_text[str(unknown)] = unknown
        if text in by_text:
            return by_text[text]
        if self._to_move is None:
            raise IllegalMove(_("The game is over."))
        notation = Words.of(self._game)
        words = notation.spell(Tabletop.of(game).with_ids(text, [*by_text]))
        fitting = [spelling for spelling in by_text if notation.spell(spelling) == words]
        if len(fitting) == 1:
            return by_text[fitting[0]]
        view = self.view(None if self._to_move == CHANCE else self._to_move)
        if words and (refusal := notation.refusal(view, words)):
            raise IllegalMove(refusal)
        message = _("{move} is not a legal move here. The nearest legal one is {nearest}.")
        near = nearest(" ".join(words), by_text, cutoff=0)
        raise IllegalMove(message.format(move=quoted(text), nearest=quoted(near)))

    def view(self, seat: int | None) -> View[Any]:
        """All that `seat` may know, and nothing else. `None` is a spectator."""
        game = self._game
        if seat is not None and not (type(seat) is int and 0 <= seat < game.players):
            seat = whole_number("seat", seat, 0, game.players - 1)
        return game.view_type(self, seat)

    def face_up(self, seat: int | None) -> View[Any]:
        """The view from `seat` with nothing blanked out: only for a picture of what was really there."""
        view = self.view(seat)
        view._position = self._position
        return view

    def to_text(self) -> str:
        """The position as text that `game.setup` reads."""
        text = self._game.write_position(self._position)
        uncounted = self._turn and self._game.turn(self._position) is None
        return f"{text}\nturn: {self._turn}" if uncounted else text

    def __repr__(self) -> str:
        return f"<State of {self._summary()}>"

    def _repr_svg_(self) -> str:
        return self.view(None).picture()


class View(_Moment[P]):
    """One seat's knowledge of a state. It keeps no link to that state."""

    __slots__ = ("_seat",)
    _moves: tuple[Any, ...]

    def __init__(self, state: State, seat: int | None) -> None:
        self._game, self._seat = state._game, seat
        self._position = state._game.observe(state._position, seat)
        self._turn, self._to_move, self._outcome = state._turn, state._to_move, state._outcome
        self._moves = state.moves() if seat == state._to_move else ()

    @property
    def seat(self) -> int | None:
        return self._seat

    def moves(self) -> tuple[Any, ...]:
        """The legal moves if this seat is to move; otherwise empty."""
        return self._moves

    def sample(self, rng: Random) -> State:
        """A full state that fits this view, with the secrets dealt afresh."""
        return State(self._game, self._game.sample(self._position, self._seat, rng), self._turn)

    def _key(self) -> tuple[object, ...]:
        return self._position, self._turn, self._seat

    def __repr__(self) -> str:
        return (
            f"<View for {'a spectator' if self._seat is None else f'seat {self._seat}'} of {self._summary()}>"
        )

    def picture(self, ids: bool | None = None) -> str:
        """The view as one SVG. `ids=True` writes each piece's id on it; by default `show_ids` decides."""
        artist = Artist.of(self._game)
        drawn = artist.picture(self)
        return labelled(drawn, artist.piece_ids()) if (show_ids() if ids is None else ids) else drawn

    def _repr_svg_(self) -> str:
        return self.picture()
