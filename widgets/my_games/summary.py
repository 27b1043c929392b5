"""A saved game in a few words."""

from collections.abc import Mapping
from datetime import datetime

from babel.dates import format_datetime

from gamelab import Match, bots
from gamelab.i18n import LOCALES, _, all_of, language, name_of, naming
from gamelab.matches.record import ANALYSIS
from gamelab.portfolio.games import BY_HAND


def facts(match: Match, seated: Mapping[str, str] | None) -> list[str]:
    """Who played, how far it got, and with what help. `seated` is a save's field "bots"."""
    with naming(match.names):
        players = [
            " + ".join(
                name_of(seat) if mover == BY_HAND else bots.title(mover)
                for mover in (seated or {}).get(str(seat), BY_HAND).split(" + ")
            )
            for seat in range(match.game.players)
        ]
    end = match.nodes[-1].state
    told = [all_of(players), _("Turns: {turns}").format(turns=end.turn)]
    if end.outcome and end.outcome.winners:
        told.append(_("Won by {who}").format(who=all_of(players[seat] for seat in end.outcome.winners)))
    aids = {"hint": _("with a hint"), "undo": _("with a move taken back")}
    return told + [aids.get(aid, aid) for aid in sorted(match.aids) if match.kind != ANALYSIS]


def when(time: datetime) -> str:
    return format_datetime(time.astimezone().replace(tzinfo=None), "d MMM, HH:mm", locale=LOCALES[language()])
