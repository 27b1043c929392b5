"""Where the course's notebooks, manual and solutions are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
COURSE = _PACKAGE / "course" if (_PACKAGE / "course").is_dir() else _PACKAGE.parent
"""Inside the package when it came from a wheel, and otherwise the checkout."""
