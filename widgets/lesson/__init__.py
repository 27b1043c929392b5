"""A board that leads a learner through a lesson or a puzzle."""

from widgets.lesson.widget import LessonBoard

__all__ = ["LessonBoard"]
