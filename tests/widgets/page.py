"""A stand-in for the browser, which talks to a widget in JSON text and nothing else."""

import json
from base64 import b64decode, b64encode


def as_json(value):
    return json.loads(json.dumps(value, allow_nan=False))


class Page:
    """`parts` is what it has been told to show, and `messages` is all that it was sent."""

    def __init__(self, widget):
        self.widget, self.parts, self.messages = widget, {}, []
        widget.connect(self.hear)

    def hear(self, message):
        self.messages.append(as_json(message))
        self.parts |= self.messages[-1].get("show", {})

    def ask(self, kind, *file, depth=0, **fields):
        """Returns the last reply, with any download as `content`. `depth=1` asks the widget below."""
        prefix, known = "below." * depth, len(self.messages)
        serial = (self.parts.get(f"{prefix}scene") or {}).get("serial")
        request = {"to": self.parts[f"{prefix}view"]["key"], "id": known, "type": kind, "serial": serial}
        if file:
            request["data"] = b64encode(*file).decode()
        self.widget.receive(as_json(request | fields))
        reply = dict(self.messages[-1]["reply"])
        assert reply.pop("id") == known
        if "data" in reply:
            reply["content"] = b64decode(reply.pop("data"))
        return reply


def page_of(widget):
    """The same page at each call."""
    if not hasattr(widget, "test_page"):
        widget.test_page = Page(widget)
    return widget.test_page
