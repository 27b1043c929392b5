"""A form that Python writes as HTML. The launcher, the hand-in and the lab panel are made of it."""

from widgets.form.widget import Form

__all__ = ["Form"]
