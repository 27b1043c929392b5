"""The course as static pages, which need no Python and no network."""

from gamelab.i18n import add_catalogues
from gems_and_runes.website.export import export_course

__all__ = ["export_course"]

add_catalogues(__file__)
