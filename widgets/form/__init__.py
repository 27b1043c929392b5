"""A form that Python writes as HTML. The launcher and the hand-in are made of it."""

from widgets.form.widget import Form

__all__ = ["Form"]
