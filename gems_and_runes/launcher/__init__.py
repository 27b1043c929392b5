"""Any game, lesson or puzzle of the course, started with no code."""

from gamelab.i18n import add_catalogues
from gems_and_runes.launcher.widget import Launcher

__all__ = ["Launcher"]

add_catalogues(__file__)
