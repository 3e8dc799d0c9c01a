"""The odds that a player is shown, and the death rates that the rules print."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from characters.tables.army import FRONTIER
from military.models.war import Detachment
from military.rules.chances import Prospect
from military.rules.targets import Conduct
from military.rules.tours import new_tour
from tests.military.soldiers import soldier, war
from tests.playing import Paris

WAYS = {2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 7: 6, 8: 5, 9: 4, 10: 3, 11: 2, 12: 1}
#: Death, mention, promotion and plunder at a siege; 13 is never.
SIEGE = {
    1: (10, 11, 9, 9),
    2: (8, 9, 7, 8),
    3: (11, 12, 10, 11),
    4: (11, 12, 10, 12),
    5: (9, 10, 8, 13),
    6: (7, 8, 6, 13),
}
#: A colonel of ability 3 rolls 6 5 4 3 3 2, and so his battalion's commander of ability 3 rolls as a 2, a 3 or a 4.
BATTALION_RESULTS = [int(result) for result in "655433" * 2 + "654332" * 3 + "554332"]


def at_least(target):
    return sum(ways for total, ways in WAYS.items() if total >= target) / 36


def besieging(armand):
    paris = Paris(armand, month="1626-03")
    paris.month.world.add(Detachment(regiment="27M", mission="siege", until=paris.date + 2), "27M")
    return Prospect(paris.month, new_tour(paris.man("Armand"), "27M", paris.date))


@pytest.mark.parametrize("bravery", [0, 3])
def test_a_privates_chances_at_a_siege(bravery):
    def given(death, mention, promotion, plunder):
        death, unhurt = death - bravery, 1 - at_least(death - bravery)
        honours = at_least(mention - bravery), at_least(promotion - bravery), at_least(plunder)
        return at_least(death + 1), WAYS[death] / 36, *(unhurt * each for each in honours)

    expected = [sum(each) / 36 for each in zip(*(given(*SIEGE[result]) for result in BATTALION_RESULTS), strict=True)]
    assert list(besieging(soldier()).chances(Conduct(bravery=bravery))) == pytest.approx(expected)


def test_the_safest_poltroon_still_risks_a_stray_shot_and_wins_nothing():
    assert list(besieging(soldier("colonel")).chances(Conduct(poltroonery=3))) == pytest.approx(
        [1 / 72, 1 / 72, 0, 0, 0]
    )


def test_a_promotion_that_he_cannot_take_counts_as_a_mention():
    able, unable = (besieging(soldier("subaltern", sl=sl)).chances(Conduct()) for sl in (2, 1))
    assert unable.promotion == 0
    assert able.promotion < unable.mention < able.promotion + able.mention


@pytest.mark.parametrize(
    ("deployment", "missions"),
    [(0, {"siege": 2, "defence": 2, "assault": 1, "field-operations": 1}), (3, {"assault": 1})],
)
def test_until_may_each_deployment_is_as_likely(deployment, missions):
    paris = war(soldier(), month="1626-06", deployment=deployment)
    assert Prospect(paris.month, new_tour(paris.man("Armand"), FRONTIER, paris.date)).missions == missions


@pytest.mark.parametrize("battles", ["seasonal", "monthly"])
def test_death_rates_are_printed_for_each_regiment_and_rank(battles):
    out = StringIO()
    call_command("death_rates", battles=battles, summers=6, stdout=out)
    rows = [line.strip("| ").split(" | ") for line in out.getvalue().splitlines()[2:14]]
    rates = {name: [int(cell[:-1]) for cell in cells if cell != "–"] for name, *cells in rows}
    assert (len(rates), len(rates["Frontier regiments"])) == (12, 6)
    assert sum(rates["Frontier regiments"]) > sum(rates["Royal Foot Guards"])


@pytest.mark.parametrize("summers", [0, 100_001])
def test_death_rates_need_a_sensible_number_of_summers(summers):
    with pytest.raises(CommandError, match="from 1 to 100,000"):
        call_command("death_rates", summers=summers)
