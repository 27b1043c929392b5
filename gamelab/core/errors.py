"""The errors that bad input gets. Each message names the cause."""


class GameError(ValueError):
    """Something given to a game cannot be used. Nothing was changed."""


class IllegalMove(GameError):
    """A move breaks a rule, or cannot be read."""


class InvalidOption(GameError):
    """A house rule, a deck or a setting is unknown or impossible."""

    column: str = ""
    """For a card that is refused, the spreadsheet column that is to blame."""


class InvalidPosition(GameError):
    """A position's text cannot be read, or describes what cannot be."""

    line: int = 0
    """The number of the line that is to blame, if one is."""
    reason: str = ""
    """The message without that number."""


class InvalidRecord(GameError):
    """A record or a transcript is damaged."""


class NoCore(GameError):
    """No compiled core plays this game with these bots."""


class BeyondTheCore(NoCore):
    """A compiled core would play, but for a large number or an edited rule. A run says so."""


class OwnRules(BeyondTheCore):
    """A compiled core would play, but for a user's subclass or module. The first such run says so."""
