"""Prints the gazette of months that are played with no database."""

from arcadia.engine.facts import Facts
from arcadia.engine.snapshot import indexed
from characters.models import Character
from turns.gazette.composing import compose
from turns.gazette.memory.deeds import Memory


class Press:
    def __init__(self, overlays=None):
        self.memory, self.overlays = Memory(), overlays

    def proof(self, month):
        """Which it does not remember."""
        levels = {key: man.social_level for key, man in indexed(month.world.began, Character, "key").items()}
        return compose(month, levels, memory=self.memory, overlays=self.overlays)

    def print(self, month):
        edition = self.proof(month)
        self.memory = self.memory.after(month.date, facts_of(month), edition)
        return edition


def facts_of(month):
    return Facts(month.date, month.chronicle.happenings).public


def edition_of(paris, overlays=None):
    return Press(overlays).print(paris.month)


def words_of(edition):
    return "\n".join(story.text for story in edition.stories())
