"""From a game to a PDF file."""

import io
import os
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from gamelab import svg
from gamelab.core.errors import InvalidOption
from gamelab.core.game import Game, starting_state
from gamelab.core.options import choice, flag
from gamelab.core.spelling import quoted
from gamelab.core.state import State
from gamelab.files import PathLike, write_atomically
from gamelab.i18n import _, all_of
from gamelab.printing.artwork import is_svg
from gamelab.printing.kit import Kit, Piece, is_pair
from gamelab.printing.leaflet import Leaflet, wrap
from gamelab.printing.sheets import PAPERS, draw_caption, draw_side, lay_out, one_sided

POINTS_PER_MM = 72 / 25.4
MAX_SHIFT = 5


@dataclass(frozen=True, repr=False)
class Printout:
    """A PDF that has been written. A notebook shows its first page, and its first sheet of pieces."""

    path: Path
    paper: str
    pages: int
    kit: Kit
    """What was printed."""
    _preview: str = field(compare=False)

    @property
    def pieces(self) -> tuple[str, ...]:
        """The name of each piece that was printed, once for every copy."""
        return tuple(p.name for pile in self.kit.piles for p in pile.pieces for _copy in range(p.copies))

    def __repr__(self) -> str:
        pieces, pages = (
            f"{n} {noun}{'' if n == 1 else 's'}"
            for n, noun in ((len(self.pieces), "piece"), (self.pages, "page"))
        )
        return f"<Printout {self.path.name}: {pieces}, {pages} of {self.paper}>"

    def _repr_svg_(self) -> str:
        return self._preview


@runtime_checkable
class HasKit(Protocol):
    def kit(self) -> Kit | None:
        """The pieces and the summary of the rules, to be printed."""


def print_and_play(
    game: Game[Any] | State | Kit,
    path: PathLike,
    *,
    changed_from: Game[Any] | State | Kit | None = None,
    paper: str = "A4",
    save_ink: bool = False,
    backs: bool = True,
    shift_backs: svg.Point = (0, 0),
) -> Printout:
    """Write a game's pieces and a summary of its rules as a PDF at true size, and return the `Printout`.

    `game` is a game, one of its states, or a `Kit`. `path` ends in `.pdf`, and `paper` is "A4" or "Letter".
    With `changed_from=original`, it holds only what differs from that game, and says what to take out.
    `save_ink` draws outlines on white. `backs=False` is for printing on one side of the paper.
    `shift_backs` moves the backs right and down by so many millimetres, for a printer that misplaces them.

        print_and_play(Splendor(cards=my_cards), "my-cards.pdf", changed_from=Splendor())
    """
    paper = choice(_("paper"), paper.title() if isinstance(paper, str) else paper, PAPERS)
    flag("save_ink", save_ink)
    flag("backs", backs)
    if not (is_pair(shift_backs) and all(abs(length) <= MAX_SHIFT for length in shift_backs)):
        message = _("shift_backs is two lengths of at most {limit} mm, as in (0.5, -1), not {value!r}.")
        raise InvalidOption(message.format(limit=MAX_SHIFT, value=shift_backs))
    if not (isinstance(path, str | os.PathLike) and Path(path).suffix.lower() == ".pdf"):
        raise InvalidOption(
            _("The name of the file must end in .pdf, and {path} does not.").format(path=quoted(path))
        )

    kit, surplus = _kit_of(game), None
    if changed_from is not None:
        original = _kit_of(changed_from)
        kit, surplus = kit.beyond(original), original.beyond(kit)
    _name_what_is_cut(kit)
    size = PAPERS[paper]
    duplex = backs and any(pile.back or piece.reverse for pile in kit.piles for piece in pile.pieces)
    leaflet = _leaflet(kit, surplus, size, save_ink, duplex)
    sides = [*_sides(kit, size, save_ink, shift_backs if duplex else None)]
    blank = [""] if duplex and len(leaflet) % 2 else []  # every front must start a sheet of paper
    pages = leaflet + blank + sides
    write_atomically(path, _pdf(pages, size, kit.title, duplex))
    shown = [leaflet[0], *sides[: 1 + duplex]]
    return Printout(Path(path), paper, len(pages), kit, _preview(shown, size, Path(path).name, kit.rights))


def _kit_of(given: Game[Any] | State | Kit) -> Kit:
    source = given if isinstance(given, Kit) else starting_state(given).game
    kit = source if isinstance(source, Kit) else source.kit() if isinstance(source, HasKit) else None
    if not isinstance(kit, Kit):
        message = _("{game} has nothing to print. Give it a method kit() that returns a Kit.")
        raise InvalidOption(message.format(game=starting_state(given).game.name))
    for pile in kit.piles:
        faces = ((piece.name, face) for piece in pile.pieces for face in (piece.front, piece.reverse))
        for name, drawing in [(pile.title, pile.back), *faces]:
            if not is_svg(drawing):
                message = _("The picture of {piece} is not SVG. Draw it with gamelab.svg.")
                raise InvalidOption(message.format(piece=quoted(name)))
    return kit


def _name_what_is_cut(kit: Kit) -> None:
    pieces = (piece for pile in kit.piles for piece in pile.pieces)
    if long := [quoted(piece.name) for piece in pieces if ' data-cut="yes"' in piece.front + piece.reverse]:
        message = _("Only {limit} characters of a name are printed, so these are cut: {names}.")
        warnings.warn(message.format(limit=svg.LONGEST_CAPTION, names=all_of(long)), stacklevel=3)


def _leaflet(kit: Kit, surplus: Kit | None, paper: svg.Point, save_ink: bool, duplex: bool) -> list[str]:
    """`surplus` is what the original game has and this one lacks, when only the changes are printed."""
    leaflet = Leaflet(paper, save_ink)
    if surplus is None:
        counts = ", ".join(f"{pile.title} ({pile.count()})".replace(" ", "\u00a0") for pile in kit.piles)
        leaflet.section(_("In this kit"), filter(None, [counts]))
    else:
        added = [f"{pile.title}: {', '.join(map(Piece.counted, pile.pieces))}." for pile in kit.piles]
        leaflet.gallery(_("Take these out"), surplus)
        leaflet.section(_("Put these in"), added or [_("There are no new pieces.")])
    for title, paragraphs in kit.rules.items():
        leaflet.section(title, paragraphs)
    leaflet.legend(kit)
    if kit.piles:
        advice = [_("Print at actual size (100%), and cut along the lines that the marks point to.")]
        advice += [_("Print on both sides, flipping on the long edge.")] if duplex else []
        leaflet.section(_("Printing"), [" ".join(advice)])
    leaflet.section(_("Rights"), filter(None, [kit.rights]))
    return leaflet.pages(
        kit.title, _("Print and play") if surplus is None else _("Print and play: the changes")
    )


def _sides(kit: Kit, paper: svg.Point, save_ink: bool, shift_backs: svg.Point | None) -> Iterator[str]:
    """Each sheet's front, and then its back unless `shift_backs` is `None`."""
    sheets = lay_out(kit.piles if shift_backs else map(one_sided, kit.piles), paper)
    for number, sheet in enumerate(sheets, start=1):
        place = _("Sheet {number} of {count}").format(number=number, count=len(sheets))
        words = [kit.title, *(block.pile.title for block in sheet), place]
        words += [_("For personal use: see the note on rights")] if kit.rights else []
        yield draw_side(sheet, paper, save_ink) + draw_caption(" · ".join(words), sheet, paper)
        if shift_backs:
            yield svg.at(*shift_backs, draw_side(sheet, paper, save_ink, back=True))


def _pdf(pages: Sequence[str], paper: svg.Point, title: str, duplex: bool) -> bytes:
    # Every rules library imports this package for its `Kit`, and must not pay for these two.
    from pypdf import PdfReader, PdfWriter
    from vl_convert import svg_to_pdf

    document, (width, height) = PdfWriter(), paper
    for drawing in pages:
        page = svg.tag(
            "svg",
            drawing,
            xmlns="http://www.w3.org/2000/svg",
            width=width * POINTS_PER_MM,
            height=height * POINTS_PER_MM,
            viewBox=f"0 0 {width} {height}",
            font_family=svg.SANS,
        )
        document.add_page(PdfReader(io.BytesIO(svg_to_pdf(page))).pages[0])
    document.add_metadata({"/Title": title})
    dialogue: Any = document.create_viewer_preferences()
    dialogue.print_scaling, dialogue.duplex = "/None", "/DuplexFlipLongEdge" if duplex else "/Simplex"
    document.write(file := io.BytesIO())
    return file.getvalue()


def _preview(pages: Sequence[str], paper: svg.Point, name: str, rights: str) -> str:
    (width, height), gap, zoom = paper, 14, 1.3
    drawn = [
        svg.at(gap + place * (width * zoom + gap), gap, svg.rect(0, 0, *paper, fill="#fff"), page, scale=zoom)
        for place, page in enumerate(pages)
    ]
    across, below = gap + max(2, len(pages)) * (width * zoom + gap), height * zoom + gap + 20
    drawn.append(svg.text(name, gap, below, 15, width=across - 2 * gap, text_anchor="start", font_weight=700))
    lines = wrap(rights, across - 2 * gap - 20, 12)
    for row, line in enumerate(lines):
        drawn.append(svg.text(line, gap, below + 20 + 16 * row, 12, text_anchor="start", fill="muted"))
    label = _("The first pages of {file}").format(file=name)
    return svg.picture(across, below + 20 + 16 * len(lines), label, *drawn)
