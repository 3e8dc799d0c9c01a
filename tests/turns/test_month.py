from characters.month import Month
from tests.playing import Paris, man
from turns.phases import Phase
from turns.resolver import resolve


def test_a_cache_lasts_for_its_phase_and_no_longer():
    month, counted = Paris(man("Armand"), man("Blaise")).month, []

    def count(month):
        counted.append(len(month.cached(Month.in_paris)))

    def leave(month):
        month.living["Blaise"].whereabouts = "country"

    resolve(month, [Phase("First", [count, leave, count]), Phase("Second", [count])])
    assert counted == [2, 2, 1]
