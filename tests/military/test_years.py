from collections import Counter

from tests.invariants import duelling, regiments
from turns.simulation import campaigns

SWITCHES = {"battles": "monthly", "exact_death_roll": "captured", "duelling": "variant"}


def test_the_other_setting_of_each_switch_keeps_the_army_whole():
    news = Counter()
    for month in campaigns.in_memory(40, 25, house_rules={"switches": SWITCHES}):
        regiments.check(month)
        duelling.check(month)
        news.update(type(each.event).__name__ for each in month.chronicle.news)
    assert all(news[kind] for kind in ("Killed", "TakenPrisoner", "Promoted", "Mentioned", "Yielded"))
    assert not any(news[kind] for kind in ("Wounded", "Infected", "HorseKilled"))
