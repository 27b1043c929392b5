"""A race of reactions, for a game whose `timed_source` stands for one. The browser holds the clock."""

from typing import Any

from gamelab import CHANCE, State
from gamelab.core.chance import SplitMix, derive
from gamelab.words import _, name_of
from widgets.table import Table

KEYS = "qpgnsleuthwfo"
"""Far apart on the keyboard, and none is a shortcut of JupyterLab's."""
QUICKEST_BOT = 0.6
MEAN_EXTRA = 1.2
"""In seconds: a bot needs the first to notice anything, and on average the second on top."""


def racers(table: Table) -> dict[int, Any]:
    """Who has yet to react, each with the chance move that says they did. Empty when no race is on."""
    state = table.match.state
    if not (table.timed and _is_racing(state)):
        return {}
    reactions = {seat: state.game.reaction(state.view(None), seat) for seat in range(state.game.players)}
    return {seat: move for seat, move in reactions.items() if move in state.moves()}


def _is_racing(state: State) -> bool:
    return state.to_move == CHANCE and state.game.source(state.position).name == state.game.timed_source


def _name(table: Table) -> str:
    """The same for the whole of one race, and different for the next."""
    states = table.match.states
    start = max((place for place, state in enumerate(states) if not _is_racing(state)), default=0)
    return f"{table.match.seed}-{start}"


def keys(table: Table) -> list[dict[str, Any]]:
    """Everyone's key. They are shown all game long, so that their appearing gives nothing away."""
    if not table.timed or table.match.state.outcome:
        return []
    letters = [*KEYS, *[""] * len(table.people)]  # with no key left, there is still the button
    return [
        {"seat": seat, "key": key, "name": name_of(seat)}
        for seat, key in zip(table.people, letters, strict=False)
    ]


def describe(table: Table) -> dict[str, Any] | None:
    """The race under way. Bots get exponential delays, which keeps the game's own odds among them."""
    if not (waiting := racers(table)):
        return None
    name, odds = _name(table), dict(table.match.state.chances())
    rng = SplitMix(derive(0, name))
    delays = {
        seat: QUICKEST_BOT + rng.expovariate(odds[move] * len(odds) / MEAN_EXTRA)
        for seat, move in waiting.items()
        if seat in table.bots
    }
    return {
        "name": name,
        "sudden": table.just_played,
        "seats": list(waiting),
        "bots": [{"seat": seat, "delay": round(1000 * delay)} for seat, delay in delays.items()],
    }


def react(table: Table, race: str, seat: int, seconds: float) -> None:
    """Take the next reaction. One that is late, repeated or meant for another race is ignored."""
    waiting = racers(table)
    if seat not in waiting or race != _name(table):
        return
    times = table.reactions.setdefault(race, {})
    times[seat] = float(seconds)
    table.play(waiting[seat])
    if not racers(table):
        each = (_("{who} {seconds:.2f} s").format(who=name_of(s), seconds=t) for s, t in times.items())
        table.match.comment(_("Reaction times: {times}.").format(times=", ".join(each)))
        times.clear()
