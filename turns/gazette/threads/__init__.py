"""Stories that run across months. Each is a small pattern: one of this month's facts, and what it follows from."""

from turns.gazette.threads import careers, fortunes, honour, love, war
from turns.gazette.threads.pattern import PATTERNS, Thread, threads_of

__all__ = ["PATTERNS", "Thread", "careers", "fortunes", "honour", "love", "threads_of", "war"]
