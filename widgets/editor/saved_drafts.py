"""My drafts: what the browser is told of the kept drafts, and what it may ask of one."""

from contextlib import suppress
from typing import Any

from babel.dates import format_datetime

from gamelab import GameError, InvalidOption, language
from gamelab.decks.grids import write_text
from gamelab.i18n import LOCALES, _, all_of, ngettext
from gamelab.portfolio import drafts, store, students
from gamelab.portfolio.store import Entry
from widgets.editor.draft import Draft

MOST_PICTURES, MOST_NAMES = 3, 4


def listing(draft: Draft, is_open: bool) -> dict[str, Any]:
    """The line above the cards, with the draft that it offers, and the whole list if that is open."""
    saved, damaged, own = drafts.saved(students.current()), drafts.damaged(), draft.now.keeper.entry
    offer = None if own else _likeliest(draft, saved)
    if cause := store.write_error():
        note = _("Not saved: {cause}. Download your cards before you close this.").format(cause=cause)
    elif offer:
        note = _("Your cards are kept: {cards}.").format(cards=_changes(drafts.deck_in(offer)))
    elif own and own.key in [entry.key for entry in saved]:
        note = _("Saved in My drafts.")
    else:
        note = _("Each change is saved as you make it.")
    broken = [{"key": key, "title": _("A damaged draft"), "about": key, "pictures": []} for key in damaged]
    return {
        "note": note,
        "failing": bool(cause),
        "offer": offer and _row(draft, offer),
        "count": len(saved) + len(damaged),
        "rows": [*(_row(draft, entry) for entry in saved), *broken] if is_open else None,
    }


def _likeliest(draft: Draft, saved: list[Entry]) -> Entry | None:
    """The latest draft that this very cell could have made, or else the latest that fits it."""
    here = draft.kept()
    decks = sorted(
        zip(saved, map(drafts.deck_in, saved), strict=True), key=lambda d: d[1].rules != here.rules
    )
    fitting = (entry for entry, deck in decks if draft.fits(deck))
    return next((entry for entry in fitting if drafts.deck_in(entry).work() != here.work()), None)


def _row(draft: Draft, entry: Entry) -> dict[str, Any]:
    deck, own = drafts.deck_in(entry), draft.now.keeper.entry
    when = format_datetime(entry.time.astimezone(), "short", locale=LOCALES[language()])
    is_open, fits, pictures = bool(own and own.key == entry.key), deck.game == draft.original.name, []
    if fits:
        with suppress(InvalidOption):  # opening it will say why
            pictures = [
                draft.layout.kind_of(card).picture(card)
                for card in draft.cards_in(deck, only=deck.edited[:MOST_PICTURES])
            ]
    where = _("open now") if is_open else "" if fits else _("for an editor of that game")
    return {
        "key": entry.key,
        "title": _changes(deck),
        "about": " · ".join(filter(None, [deck.rules, when, where])),
        "pictures": pictures,
        "opens": fits and not is_open,
    }


def _changes(deck: drafts.Deck) -> str:
    names = [*dict.fromkeys([*deck.edited, *([deck.chosen] if deck.typed else [])])]
    more = len(names[MOST_NAMES:])
    parts = [
        *names[:MOST_NAMES],
        *([ngettext("{count} more", "{count} more", more).format(count=more)] if more else []),
        *[ngettext("{count} removed", "{count} removed", deck.removed).format(count=deck.removed)]
        * bool(deck.removed),
    ]
    return all_of(parts) or deck.game


def find(key: str) -> Entry:
    if found := [entry for entry in drafts.saved(students.current()) if entry.key == key]:
        return found[0]
    raise GameError(_("That draft was changed or deleted in another editor. The list is now up to date."))


def as_file(key: str) -> tuple[str, bytes]:
    """A draft as a spreadsheet, or a damaged one as it is."""
    if key in drafts.damaged():
        return f"{key}.json", store.contents(key).encode()
    deck = drafts.deck_in(find(key))
    return f"{deck.game.lower()}-cards.csv", write_text(deck.table)


def delete(key: str) -> None:
    if key in drafts.damaged():
        store.remove(key)
    else:
        drafts.delete(find(key))
