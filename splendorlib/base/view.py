"""A view in plain words, for a bot to read."""

from typing import Any, NamedTuple, cast

from gamelab import View
from gamelab.i18n import _
from splendorlib.base.position import Position
from splendorlib.base.rules import Rules
from splendorlib.base.text import Text
from splendorlib.common.cards import Card, Noble, UnseenCard
from splendorlib.common.colours import Counts


class PlayerView(NamedTuple):
    tokens: Counts
    bonuses: Counts
    points: int
    cards: tuple[Card, ...]
    reserved: tuple[Card | UnseenCard, ...]
    nobles: tuple[Noble, ...]
    extras: tuple[tuple[str, Any], ...] = ()
    """What a variant adds, by name. Each is also an attribute."""

    def __getattr__(self, name: str) -> Any:
        extras = dict(self.extras)
        return extras[name] if name in extras else object.__getattribute__(self, name)


class TableView(View[Position]):
    """The table in plain words, for a bot to read."""

    __slots__ = ()

    @property
    def game(self) -> Rules:
        return cast("Rules", self._game)

    @property
    def _text(self) -> Text:
        return cast("Text", cast("Any", self._game).text)

    def __getattr__(self, name: str) -> Any:
        extras = {} if name.startswith("_") else self._text.table_extras(self.position)
        return extras[name] if name in extras else object.__getattribute__(self, name)

    @property
    def bank(self) -> Counts:
        return self.game.palette.counts(self.position.bank)

    @property
    def market(self) -> tuple[Card, ...]:
        return tuple(self.game.card[card] for card in self.position.face_up())

    @property
    def nobles(self) -> tuple[Noble, ...]:
        return tuple(self.game.noble[noble] for noble in self.position.nobles)

    @property
    def deck_sizes(self) -> dict[int | str, int]:
        """By level, as in `view.deck_sizes[1]`; a deck that is no level goes by its name."""
        return {
            int(name) if name.isdecimal() else name: self.game.deck_size(self.position, row)
            for row, name in enumerate(self.game.deck_names)
        }

    @property
    def players(self) -> tuple[PlayerView, ...]:
        return tuple(self._player(seat) for seat in range(self.game.players))

    @property
    def me(self) -> PlayerView:
        if self.seat is None:
            raise AttributeError(_("A spectator has no seat. Read view.players instead."))
        return self._player(self.seat)

    def _player(self, seat: int) -> PlayerView:
        game, player = self.game, self.position.players[seat]
        return PlayerView(
            tokens=game.palette.counts(player.tokens),
            bonuses=game.palette.counts(player.bonuses),
            points=game.scores(self.position)[seat],
            cards=tuple(game.card[card] for card in player.cards),
            reserved=tuple(map(game.shown, player.reserved)),
            nobles=tuple(game.noble[noble] for noble in player.nobles),
            extras=tuple(self._text.player_extras(self.position, seat).items()),
        )
