"""Guided lessons: a position, a sentence, a task, and an answer to whatever the learner tries."""

from gamelab.lessons.attempt import Attempt
from gamelab.lessons.lesson import InvalidLesson, Lesson, Step, lessons_for
from gamelab.lessons.stage import Answer

__all__ = ["Answer", "Attempt", "InvalidLesson", "Lesson", "Step", "lessons_for"]
