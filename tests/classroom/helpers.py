"""Hand-ins written straight from the documented format, without the code that students use."""

import json
from functools import cache

from gamelab.experiments import replay
from splendorlib import Splendor

SHORT = Splendor(target=2)
TIME = "2030-03-04T10:00:00+00:00"


@cache
def _record(seed, rules):
    return replay(rules, "greedy", 0, seed).to_json()


def game(seed=1, bots=None, rules=SHORT, **changes):
    record = json.loads(_record(seed, rules)) | changes
    return {"time": TIME, "record": record, "bots": {"1": "greedy"} if bots is None else bots}


def answer(exercise="6.1", text="17", passed=True, time=TIME):
    return {"time": time, "exercise": exercise, "answer": text, "passed": passed}


def hand_in(student="A", games=(), answers=(), bot=None, **changes):
    data = {
        "format": "gems-and-runes hand-in",
        "version": 1,
        "student": student,
        "word": "ruby",
        "time": TIME,
    }
    data |= {"games": [*games], "answers": [*answers], "bot": bot and {"time": TIME, "source": bot}}
    return json.dumps(data | changes, indent=1)


def fill(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder
