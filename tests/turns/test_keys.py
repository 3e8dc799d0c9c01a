import msgspec
import pytest

from arcadia.engine.events import Entry
from turns.gazette.highlights import weight


@pytest.mark.parametrize(
    ("topic", "kind", "expected"),
    [("marriage", "Engaged", 28), ("government", "Engaged", 0), ("casualties", "Maimed", 35), ("duels", "Killed", 60)],
)
def test_a_stored_entry_has_the_weight_of_its_own_topics_event(topic, kind, expected):
    stored = {"stage": "Week 1", "topic": topic, "text": "Something happened.", "kind": kind}
    assert weight(msgspec.convert(stored, Entry)) == expected
