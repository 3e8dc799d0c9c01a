import pytest

from military.models.regiments import Officer
from military.rules import roster
from tests.military.soldiers import QUIET_DAY, facts, soldier, status, targets
from tests.playing import man, order, play
from tests.society.dock import crowns

EMPLOYMENT = "the company’s employment"
FOREIGN_WAR = QUIET_DAY | {EMPLOYMENT: 3}


def mercenary(rank="private", name="Armand", **given):
    return soldier(rank, name, "mercenaries", **given)


def season(*men, dice=None):
    """A spring that ends, if they fight, in a result of 5: 7 / 10 / 6 / 12."""
    return play(*men, month="1626-03", months=3, front={"result": 5}, dice=FOREIGN_WAR | (dice or {}))


@pytest.mark.parametrize(
    ("given", "regiment"),
    [({}, "mercenaries"), ({"str": 17, "con": 7}, ""), ({"exp": 13.75}, ""), ({"regiment": "PM"}, "PM")],
)
def test_who_may_join(given, regiment):
    armand = man("Armand", **{"str": 12, "exp": 14, "affairs": order("join_mercenaries"), **given})
    assert play(armand)["Armand"]["regiment"] == regiment


@pytest.mark.parametrize(
    ("rank", "pay", "rolls"),
    [
        ("major", 40, (7 + 4, None, None, 12 - 3)),
        ("captain", 30, (7 + 3, None, None, 12 - 3)),
        ("subaltern", 25, (7 + 3, None, None, 12 - 2)),
        ("private", 20, (7 + 2, None, 6, 12 - 2)),
    ],
)
def test_pay_and_modifiers(rank, pay, rolls):
    captains = [mercenary("captain", name) for name in ("Blaise", "Denis")] if rank == "subaltern" else []
    paris = season(mercenary(rank), *captains)
    assert (crowns(paris, "Armand", "Pay as"), targets(paris), paris["Armand"]["horses"]) == (pay, rolls, 0)


@pytest.mark.parametrize(
    ("die", "sp", "fought", "traitor"),
    [
        (1, 4, False, False),
        (2, 0, True, False),
        (3, 0, True, False),
        (4, 0, True, False),
        (5, 0, False, False),
        (6, 0, True, True),
    ],
)
def test_seasonal_employment(die, sp, fought, traitor):
    paris = season(mercenary(), dice={EMPLOYMENT: die})
    told = paris.told("Armand")
    assert (status(paris, "Armand", "Mercenary"), "Fought" in told) == (sp, fought)
    assert ("BoreArmsAgainstFrance" in told, paris["Armand"]["whereabouts"]) == (traitor, "paris")


def test_a_player_major_may_keep_the_company_in_paris():
    assert "Fought" not in season(mercenary("major", policy={"company_stays_in_paris": True})).told("Armand")


def test_poltroonery_is_not_allowed():
    assert targets(season(mercenary(front={"poltroonery": 3})))[0] == 7 + 2


@pytest.mark.parametrize(("ma", "rank"), [(3, "private"), (4, "subaltern")])
def test_a_subaltern_needs_military_ability_4(ma, rank):
    captains = [mercenary("captain", name) for name in ("Blaise", "Denis")]
    assert facts(season(mercenary(ma=ma), *captains, dice={"promotion": 12}), "rank", "mentions") == (rank, 0)


def test_officers_move_up_by_seniority():
    company = mercenary("major"), mercenary("captain", "Blaise"), mercenary("captain", "Denis", sl=5)
    paris = season(*company, mercenary("subaltern", "Étienne"), dice={"Armand/death": 12})
    assert [paris[name]["rank"] for name in ("Blaise", "Denis", "Étienne")] == ["major", "captain", "captain"]


def test_a_new_npc_major_has_ability_1d6_and_3():
    paris = season(mercenary(), dice={"an officer’s death": 12, "military ability": 4})
    [major] = roster.holders(paris.month, "mercenaries", "major")
    assert (type(major), major.military_ability) == (Officer, 7)


@pytest.mark.parametrize(("month", "regiment"), [("1626-01", "mercenaries"), ("1626-02", ""), ("1626-03", "")])
def test_he_may_resign_only_between_seasons(month, regiment):
    assert play(mercenary(affairs=order("resign")), month=month, dice={EMPLOYMENT: 1})["Armand"]["regiment"] == regiment
