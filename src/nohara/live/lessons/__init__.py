"""Lessons: short chapters, kept as data, that are played on the real engine."""

from nohara.live.lessons.attempt import LEARNER, Attempt
from nohara.live.lessons.chapters import Chapter, Course, course_of, courses

__all__ = ["LEARNER", "Attempt", "Chapter", "Course", "course_of", "courses"]
