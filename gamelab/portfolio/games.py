"""Saved games. Every save of one game shares its id, whatever lines were tried in it."""

import copy
import json
from collections.abc import Mapping
from datetime import UTC, datetime
from types import NoneType
from typing import Any
from weakref import WeakKeyDictionary

from gamelab.bots import title
from gamelab.core.errors import GameError, InvalidRecord
from gamelab.core.game import Game
from gamelab.core.installed import installed_game
from gamelab.core.options import own_values, plain
from gamelab.matches.match import GivenGame, Match, read_record
from gamelab.matches.racing import timed_sources
from gamelab.matches.record import ANALYSIS
from gamelab.portfolio import store, students
from gamelab.portfolio.own_games import summary_of
from gamelab.portfolio.store import Entry

BY_HAND = "by hand"
SHAPE: store.Shape = {
    "owner": str,
    "id": str,
    "record": dict,
    "counted": (dict, NoneType),
    "bots": (dict, NoneType),
    "ended": (str, NoneType),
    "to_hand_in": bool,
}
_last_saved: WeakKeyDictionary[Match, Entry] = WeakKeyDictionary()


def save(match: Match, to_hand_in: bool = False, bots: Mapping[int, str] | None = None) -> None:
    """Save a match in place of its last save. It belongs to whoever was at the computer at its first.

    A finished game in which a person moved is handed in. The other arguments are for `keep`.
    """
    last = _last_saved.get(match)
    before = last.fields if last else {}
    has_ended = bool(before.get("ended")) and (
        bool(match.result) or not match.kind
    )  # a real one is corrected
    was_due = before.get("to_hand_in", False) and (has_ended or not before.get("ended"))
    match.id = match.id or store.new_id()
    record, prefix = json.loads(match.to_json()), f"game-{store.digest(match.id)}"
    declared = before.get("declared") if bots is None else {str(seat): bot for seat, bot in bots.items()}
    is_done = bool(match.result) and any("" in movers for movers in match.moved_by.values())
    fields = {
        "owner": before.get("owner") or students.current().id,
        "id": match.id,
        "record": record,
        "counted": _counted(match, record),
        "declared": declared,
        "bots": _bots(match, declared),
        "ended": before["ended"] if has_ended else (datetime.now(UTC).isoformat() if match.result else None),
        "to_hand_in": to_hand_in or is_done or was_due,
    }
    # By hand-in time, the class of a game from a cell may be gone.
    if fields["to_hand_in"] and (own := (before.get("ended") and before.get("own")) or summary_of(match)):
        fields["own"] = own
    # Another board may have saved the same lines since, if it only moved its slider.
    grown_from = [each for each in store.entries(prefix, SHAPE) if _lines(each.fields) == _lines(before)]
    # A look back is no reason to save a game again that was deleted, or that another board has played on.
    if fields != before if grown_from else to_hand_in or _lines(fields) != _lines(before):
        _last_saved[match] = store.put(prefix, fields, grown_from)


def keep(match: Match, bots: Mapping[int, str] | None) -> None:
    """Save any match to be handed in. `bots` names the bots whose moves a cell made.

    A cell that is run again makes a new match with the same moves, which takes the place of the last.
    """
    if not is_saved(match):
        key = game_key(json.loads(match.to_json()))
        same = (each for each in saved(students.current()) if game_key(each.fields["record"]) == key)
        if entry := next((each for each in same if each.fields["to_hand_in"]), None):
            match.id, _last_saved[match] = entry.fields["id"], entry
    save(match, True, bots)


def is_saved(match: Match) -> bool:
    """Whether this match object has been saved or resumed."""
    return match in _last_saved


def saved(student: students.Student) -> list[Entry]:
    """A student's games, the latest first. One that went two ways, on two boards, is there twice."""
    return [entry for entry in store.entries("game", SHAPE)[::-1] if student.owns(entry)]


def damaged() -> list[str]:
    """The keys of the saved games that cannot be read."""
    return store.damaged("game", SHAPE)


def can_open(name: str, own: Game[Any] | None) -> bool:
    """Whether the game of that name is installed, or is `own`."""
    return bool(installed_game(name) or (own and own.name == name))


def read(text: str, own: Game[Any] | None = None) -> Match:
    """A record or a transcript, of an installed game or of `own`, which may have been written in a cell.

    A race that was under way is left for people to run.
    """
    record = read_record(text)
    given: GivenGame = None
    if (
        own
        and own.name.casefold() == record.game.casefold()
        and (own_values(own) or not installed_game(own.name))
    ):
        same = all(plain(own.options.get(name)) == value for name, value in record.options.items())
        given = own if same else type(own)
    try:
        game = record.rules(given)
    except GameError as error:
        raise InvalidRecord(str(error)) from None
    match = Match.from_text(text, given, manual=timed_sources(game))
    match.manual = frozenset()
    return match


def resume(entry: Entry, own: Game[Any] | None = None) -> Match:
    """The match of a saved game. Saving it replaces that entry."""
    match = read(json.dumps(entry.fields["record"]), own)
    match.id, _last_saved[match] = entry.fields["id"], entry
    match.names = students.owner(entry.fields["owner"]).respell(match.names)
    if match.bots is None and (bots := entry.fields["bots"]) is not None:
        seats = [seat for seat in range(match.game.players) if str(seat) in bots]
        match.bots = {seat: str(bots[str(seat)]) for seat in seats}
    return match


def analysis_of(match: Match) -> Match:
    """A copy to try moves in, which is never handed in. The same game finds the notes last made on it."""
    record, student = json.loads(match.to_json()), students.current()
    lines = [record[field] for field in ("comments", "variations")]
    own_id = store.digest([ANALYSIS, game_key(record), lines])
    if entry := next((each for each in saved(student) if each.fields["id"] == own_id), None):
        return resume(entry, match.game)
    analysis = copy.copy(match)
    seated = {seat: match.names[seat] or title(bot) for seat, bot in (match.bots or {}).items()}
    analysis.names = dict(enumerate(match.names)) | seated
    analysis.id, analysis.kind, analysis.manual = own_id, ANALYSIS, frozenset()
    analysis.bots, analysis.moved_by, analysis.vacated = None, {}, []
    analysis.aids.add("hint")
    return analysis


def recognise(match: Match) -> Match:
    """Link a match from a file to its save, if that has not moved on, so that it is not listed twice."""
    lines = _lines({"record": json.loads(match.to_json())})["record"]
    for entry in saved(students.current()):
        if _lines(entry.fields)["record"] == lines:
            _last_saved[match] = entry
    return match


def to_hand_in(student: students.Student) -> list[Entry]:
    """Each of a student's games once, oldest first: the save that ended first, or else the latest."""
    counting: dict[str, Entry] = {}
    for entry in sorted(saved(student), key=lambda each: each.fields["ended"] or "unfinished"):
        if entry.fields["to_hand_in"]:
            counting.setdefault(entry.fields["id"], entry)
    by_moves = {game_key(handed_in(entry)["record"]): entry for entry in sorted(counting.values(), key=_when)}
    return [*by_moves.values()]


def handed_in(entry: Entry) -> dict[str, Any]:
    """A saved game as a hand-in holds it: its time, record and bots."""
    record = entry.fields["counted"] or entry.fields["record"]
    if entry.fields["ended"]:  # wherever the slider was left
        record = record | {"at": None}
    if isinstance(names := record.get("names"), list):
        record = record | {"names": [*students.owner(entry.fields["owner"]).respell(names)]}
    own = {"own": entry.fields["own"]} if entry.fields.get("own") else {}
    return {"time": _when(entry), "record": record, "bots": entry.fields["bots"], **own}


def game_key(record: Mapping[str, Any]) -> str:
    """A digest of a record's rules and main line. Names, comments and side lines do not change it."""
    return store.digest([record.get(field) for field in ("game", "options", "start", "moves")])


def _when(entry: Entry) -> str:
    return str(entry.fields["ended"] or entry.time.isoformat())


def _lines(fields: Mapping[str, Any]) -> dict[str, Any]:
    """A save, but for where in its lines the board stands."""
    return {**fields, "record": {**fields.get("record", {}), "at": None}}


def _counted(match: Match, record: Mapping[str, Any]) -> dict[str, Any] | None:
    """The record as the game first ended, if that is another. By hand-in time its class may be gone."""
    if "first_ending" in record or "first_aids" in record:
        return dict(json.loads(match.counted().to_json()))
    return None


def _bots(match: Match, declared: Mapping[str, str] | None) -> dict[str, str] | None:
    """Who really moved in each seat that was not a person's alone, such as "beginner + expert"."""
    if match.bots is None:
        return None if declared is None else dict(declared)
    seated = {str(seat): bot for seat, bot in match.bots.items() if not match.moved_by.get(seat)}
    by_hand = {str(seat): BY_HAND for seat in match.bots if match.moved_by.get(seat) == [""]}
    moved = {
        str(seat): " + ".join(mover or BY_HAND for mover in movers)
        for seat, movers in match.moved_by.items()
        if any(movers)
    }
    return seated | by_hand | dict(declared or {}) | moved
