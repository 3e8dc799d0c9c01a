from collections import Counter

import msgspec

from characters.models import Character, Rank
from characters.tables.army import FRONTIER, MERCENARIES, Army
from military.models.regiments import Officer
from military.models.war import Plan, Tour
from military.rules.bulletins import BATTLE, Bulletin

PLACES = {"marshal": 1, "colonel": 1, "lt-colonel": 1, "major": 2, "captain": 6}
COMPANY = {"major": 1, "captain": 2}


def check(month):
    men = [man for man in month.world.all(Character) if man.alive]
    check_places(month, men)
    check_ranks(month, men)
    check_tours(month, men)
    for filed in month.exhibits:
        if filed.kind == BATTLE:
            check_commands(msgspec.json.decode(filed.document, type=Bulletin), set())
    assert len(month.world.all(Plan)) == 1


def check_places(month, men):
    held = Counter((each.regiment, each.rank) for each in (*men, *month.world.all(Officer)))
    for (regiment, rank), count in held.items():
        if regiment and regiment != FRONTIER:
            assert count <= (COMPANY if regiment == MERCENARIES else PLACES).get(rank, count), (regiment, rank)
    assert held["", "marshal"] == 1


def check_ranks(month, men):
    for man in men:
        assert not man.regiment or month.tables[Army].terms(man.regiment, man.rank), man
        assert not (man.regiment and man.ranks_at_least("brigadier-general")), man
        assert not man.brevet or Rank.grade(man.brevet) == Rank.grade(man.rank) + 1, man


def check_tours(month, men):
    tours = Counter(tour.man for tour in month.world.all(Tour))
    assert set(tours.values()) <= {1}
    assert {man for man in men if man.whereabouts == "front"} <= set(tours)
    assert not [man for man in tours if man.in_paris]


def check_commands(command, seen):
    """Every command has a commander and a result, and no character is in two places."""
    assert command.commander, command.name
    assert 1 <= command.result <= 6
    for each in (command.commander, *command.staff, *command.ranks):
        assert not each.key or each.key not in seen, each
        seen.add(each.key)
    for part in command.parts:
        check_commands(part, seen)
