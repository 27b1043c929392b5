"""Choosing the display language."""

from gamelab import i18n
from gamelab.core.errors import InvalidOption
from gamelab.i18n import _


def language(code: str | None = None) -> str:
    """Choose the language of boards, charts and refusals, "en" or "pt". Returns the one in use."""
    if code is not None:
        short = str(code).lower().replace("_", "-").partition("-")[0]
        if short not in i18n.LOCALES:
            raise InvalidOption(_('There is no language {code!r}. Choose "en" or "pt".').format(code=code))
        i18n.set_language(short)
    return i18n.language()
