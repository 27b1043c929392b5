"""No route leads a student's name or answer into an export."""

import json
import shutil
import subprocess
import zipfile

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from gamelab import GameError, Match
from gamelab.classroom import collect, note_answer
from gamelab.portfolio import students
from gems_and_runes.website import export_course, published
from tests.classroom.helpers import SHORT, answer, fill, game, hand_in

NAME, ESSAY = "Zuleica Prado", "I found this very hard indeed"
HAND_IN = hand_in(NAME, [game(names=[NAME])], [answer(text=ESSAY)], "def zuleica(view, rng): ...")
LESSON = "05-lesson.ipynb"
UNTOUCHED, SAVED = {"name": "python"}, {"name": "python", "version": "3.12.1"}


def notebook(*cells, language=SAVED):
    return nbformat.writes(new_notebook(cells=list(cells), metadata={"language_info": language}))


def showing(html, code="shown"):
    return new_code_cell(code, outputs=[new_output("display_data", {"text/html": html, "text/plain": ""})])


WORKED_IN = notebook(
    new_markdown_cell(f"# Lesson\n\nBy {NAME}. [mine](mine.json)"),
    new_code_cell(f'check("5.2", "{ESSAY}")'),
    showing(f"<p>{NAME} to move</p>"),
)


def everything_in(site):
    files = [path for path in site.rglob("*") if path.is_file()]
    return " ".join(f"{path.name} {path.read_bytes().decode(errors='replace')}" for path in files).lower()


def assert_private(site):
    assert [word for word in ("zuleica", "prado", "very hard") if word in everything_in(site)] == []


@pytest.fixture
def course(tmp_path, monkeypatch):
    """A small stand-in for the course as it is installed."""
    files = {
        published.START: notebook(new_markdown_cell(f"# Start\n\n[next]({LESSON})"), language=UNTOUCHED),
        LESSON: notebook(new_markdown_cell("# Lesson\n\nAs published."), language=UNTOUCHED),
    }
    monkeypatch.setattr(published, "COURSE", tmp_path / "course")
    return fill(tmp_path / "course/notebooks", files)


def work_in(folder):
    scratch = notebook(new_markdown_cell(f"# Notes of {NAME}"))
    copy = (published.folder() / published.START).read_text()
    files = {LESSON: WORKED_IN, "Untitled.ipynb": scratch, "prado.ipynb": copy, "mine.json": HAND_IN}
    return fill(folder, files)


def test_a_folder_that_a_class_worked_in_gives_the_course_as_published(course, tmp_path, capsys):
    export_course(work_in(shutil.copytree(course, tmp_path / "copy/notebooks")), tmp_path / "site")
    assert "as published" in everything_in(tmp_path / "site")
    assert_private(tmp_path / "site")
    assert [line.split()[0] for line in capsys.readouterr().err.splitlines()] == [
        "Untitled.html",
        "prado.html",
    ]


@pytest.mark.skipif(not shutil.which("git"), reason="Git is not installed.")
def test_so_does_a_checkout_that_a_class_worked_in(course, tmp_path):
    for command in ("init", "add .", "-c user.name=T -c user.email=t@example.invalid commit -m Course"):
        subprocess.run(["git", *command.split()], cwd=course.parent, check=True, capture_output=True)
    export_course(work_in(course), tmp_path / "site")
    assert "as published" in everything_in(tmp_path / "site")
    assert_private(tmp_path / "site")


def test_without_an_untouched_copy_nothing_is_written(course, tmp_path):
    with pytest.raises(GameError, match=f"{LESSON} has been worked in"):
        export_course(work_in(course), tmp_path / "site")
    assert not (tmp_path / "site").exists()


def test_a_teachers_own_folder_loses_what_holds_class_work_even_with_no_hand_in_near(course, tmp_path, tray):
    work, own = collect(fill(tray, {"a.json": HAND_IN, "b.json": HAND_IN})), tmp_path / "mine/lessons"
    match = Match(SHORT, names=["", NAME])
    files = {
        "game.txt": match.to_text(),
        "game.record": match.to_json(),
        "renamed.dat": HAND_IN,
        "answered.ipynb": WORKED_IN,
        "typed.ipynb": notebook(new_code_cell(f'from gamelab.classroom import seed_for\nseed_for("{NAME}")')),
        "board.ipynb": notebook(new_code_cell(f'Board(game, names=["{NAME}"])')),
        "sheet.ipynb": notebook(showing(work.answer_sheet().html)),
        "table.ipynb": notebook(showing(work.answers._repr_html_())),
        "deck.csv": "id,points\nA01,3\n",
    }
    fill(own, files)
    for ending in ("xlsx", "csv", "html"):
        work.save(own / f"class.{ending}")
    with zipfile.ZipFile(own / "packed.docx", "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("a", HAND_IN)
    links = " ".join(f"[file]({path.name})" for path in own.iterdir())
    export_course(fill(own, {"lesson.ipynb": notebook(new_markdown_cell(links))}), tmp_path / "site")
    exported = {path.name for path in (tmp_path / "site").iterdir()}
    assert exported == {"index.html", "course.css", "lesson.html", "deck.csv"}
    assert_private(tmp_path / "site")


@pytest.mark.parametrize("known_from", ["a hand-in", "this computer"])
def test_a_known_name_or_answer_keeps_a_file_out(course, tmp_path, known_from, capsys):
    files = {
        "lesson.ipynb": notebook(new_markdown_cell("[marks](marks.md) ![photo](photo.png)")),
        "marks.md": f"{NAME}: 7",
        "photo.png": b"\x89PNG\0",
        "board.ipynb": notebook(showing(f"<text>{NAME} to move</text>")),
        "quote.ipynb": notebook(new_markdown_cell(ESSAY.replace(" ", "\n", 1))),
        "zuleica-prado.ipynb": notebook(),
    }
    if known_from == "a hand-in":
        files["hand-ins/a.json"] = HAND_IN
    else:
        students.introduce(NAME)
        note_answer("1.3", ESSAY, None)
        students.start_afresh()
    export_course(fill(tmp_path / "mine/lessons", files), tmp_path / "site")
    assert_private(tmp_path / "site")
    assert (tmp_path / "site/photo.png").exists()
    assert (
        f"marks.html was left out. It has the name of a student: {json.dumps(NAME)}"
        in capsys.readouterr().err
    )


def test_a_page_that_an_earlier_export_left_behind_is_not_passed_over(course, tmp_path):
    own = fill(tmp_path / "mine", {"lesson.ipynb": notebook(), "answered.ipynb": WORKED_IN})
    with pytest.raises(GameError, match=r"answered\.html may hold students' work"):
        export_course(own, fill(tmp_path / "site", {"answered.html": ESSAY}))
    (own / "lesson.ipynb").unlink()
    with pytest.raises(GameError, match=r"Nothing was exported\.\nanswered\.html was left out"):
        export_course(own, tmp_path / "other")
