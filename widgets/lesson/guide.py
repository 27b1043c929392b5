"""What a lesson adds to a board's scene, and the still picture for wherever widgets do not run."""

import re
import textwrap
from html import escape
from typing import Any

from gamelab import CHANCE, svg
from gamelab.i18n import _
from gamelab.lessons import Attempt
from widgets.race import KEYS

STILL_WIDTH, LETTERS_IN_A_LINE, LINE = 880, 104, 21
DASHES = 'stroke="#d9480f" stroke-width="3" stroke-dasharray="7 5"'


def guided(scene: dict[str, Any], attempt: Attempt) -> dict[str, Any]:
    stage, answer, pointed = attempt.stage, attempt.answer, attempt.pointed()
    offered = [] if attempt.solved else scene["moves"]
    count = len(attempt.stages)
    guide = {
        "title": stage.title,
        "say": stage.say,
        "task": stage.task,
        "answer": answer and answer._asdict(),
        "story": attempt.story,
        "look": [*dict.fromkeys(attempt.looked_at())],
        "pointed": next(
            (move for move in offered if pointed is not None and move["text"] == str(pointed)), None
        ),
        "solved": attempt.solved,
        "step": attempt.step,
        "steps": [
            {"result": result, "label": _step_label(number, count, result)}
            for number, result in enumerate(attempt.results, start=1)
        ],
        "progress": _("{number} of {count}").format(number=attempt.step + 1, count=count),
        "farewell": _("That was the last one. All done!") if attempt.finished and count > 1 else "",
        "labels": {"back": _("Back"), "again": _("Start again"), "show": _("Show me"), "next": _("Next")},
    }
    marks = guide["look"] or scene["marks"]
    unused = {"canResume": False, "canSwap": False, "withdrawals": []}
    return scene | {"guide": guide, "moves": offered, "marks": marks} | unused | _race(attempt)


def _step_label(number: int, count: int, result: str) -> str:
    label = {
        "open": _("Step {number} of {count}"),
        "shown": _("Step {number} of {count}, shown to you"),
        "solved": _("Step {number} of {count}, done"),
    }[result]
    return label.format(number=number, count=count)


def _race(attempt: Attempt) -> dict[str, Any]:
    """A race is run on the real key, but nobody else is in it, so there is time to read."""
    if attempt.solved or attempt.state.to_move != CHANCE:
        return {}
    seat = attempt.stage.seat
    return {
        "keys": [{"seat": seat, "key": KEYS[0], "name": attempt.to_match().names[seat]}],
        "race": {"name": f"step {attempt.step}", "sudden": True, "seats": [seat], "bots": []},
    }


def still_picture(scene: dict[str, Any]) -> str:
    guide, picture = scene["guide"], str(scene["picture"])
    box = re.search(r'viewBox="0 0 ([\d.]+) ([\d.]+)"', picture)
    if not box:
        return picture
    for part in guide["look"]:
        picture = re.sub(
            f'data-part="{re.escape(escape(part))}".*?class="halo"', rf"\g<0> {DASHES}", picture, count=1
        )
    paragraphs = [
        (f"{guide['title']} ({guide['progress']})", {"fill": "accent", "font_weight": 700}),
        (guide["say"], {}),
        (guide["task"], {"font_weight": 700}),
        (guide["answer"]["text"] if guide["answer"] else "", {"fill": "muted"}),
    ]
    lines = [(line, style) for text, style in paragraphs for line in textwrap.wrap(text, LETTERS_IN_A_LINE)]
    words = [
        svg.text(line, 14, LINE * row, 14, text_anchor="start", **style)  # type: ignore[arg-type]
        for row, (line, style) in enumerate(lines, start=1)
    ]
    top, scale = LINE * len(lines) + 14, STILL_WIDTH / float(box[1])
    drawing = picture[picture.index(">", box.end()) + 1 : picture.rindex("</svg>")]
    height = top + float(box[2]) * scale
    return svg.picture(STILL_WIDTH, height, guide["title"], *words, svg.at(0, top, drawing, scale=scale))
