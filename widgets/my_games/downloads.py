"""A match as a file for the browser to save."""

from gamelab import Match
from gamelab.matches.json_format import seal
from gamelab.replay import to_html
from widgets.gate import hides_something
from widgets.seating import ever_seated


def record(match: Match) -> tuple[str, str]:
    """A file's name and its text."""
    if _is_secret(match):
        return f"{_stem(match)}.json", seal(match.to_json())
    return f"{_stem(match)}.json", match.to_json()


def page(match: Match, seat: int | None) -> tuple[str, str]:
    return f"{_stem(match)}.html", to_html(match, seat)


def _stem(match: Match) -> str:
    """The seed would tell every card."""
    return f"{match.game.name.lower()}-{'game' if _is_secret(match) else match.seed or 'game'}"


def _is_secret(match: Match) -> bool:
    """Whether one of several people has had a secret, in any line. What was typed in is no secret."""
    people = range(match.game.players) if match.bots is None else ever_seated(match)
    nodes = match.nodes[0].every() if len(people) > 1 and not match.kind else ()
    return any(hides_something(node.state, seat) for node in nodes for seat in people)
