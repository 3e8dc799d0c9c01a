import msgspec
import pytest

from characters.models import Grievance
from domains.models import Border, Settlement, Treaty, Unit
from domains.rules.holdings import borders
from domains.rules.raids import RaidReport
from tests.domains.estates import Estate, lord
from tests.playing import order

#: The first card of each suit, in a full pack.
CLUB, DIAMOND, HEART, SPADE, JOKER = 1, 14, 27, 40, 53
#: Both commanders throw 3, and every attack die shows a blank.
STALEMATE = {"Battle": 3, "Battle, the ruler’s die": 1, "spoils": CLUB} | {
    f"attack, {kind} dice": 0 for kind in ("ability", "proficiency", "difficulty")
}


def raiders(*units, **given):
    return Estate(lord(units=units or ["mercenaries"], **given))


def hits(who):
    """Every die of that side's attacks shows two hits."""
    return {f"{who}/attack, ability dice": 99, f"{who}/attack, proficiency dice": 99}


def raid(estate, dice=None, **options):
    estate.give(
        (dice or {}) | {k: v for k, v in STALEMATE.items() if k not in (dice or {})},
        ruler=order("raid", **{"neighbour": "Valmont", "men": 10} | options),
    )
    return next(iter(reports(estate)), None)


def reports(estate, reader="Armand"):
    filed = (each for each in estate.month.exhibits if (each.kind, each.reader) == ("raid", reader))
    return [msgspec.json.decode(each.document, type=RaidReport) for each in filed]


def sign(estate, kind, one="Armand", other="Valmont"):
    border = borders(estate.month, estate.holding(one))[other]
    estate.month.world.add(Treaty(border=border, kind=kind, until=estate.date + 9), border, kind)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"men": 12}, "multiple of 5 men, from 5 to 10"),
        ({"men": 15}, "from 5 to 10"),
        ({"men": 0}, "from 5 to 10"),
        ({"scout": True}, "needs an inquisitor"),
        ({"units": [{"unit": "Armand-unit-1", "men": 5}]}, "send 5 men, not 10"),
        ({"men": 0, "units": [{"unit": "Armand-unit-1", "men": 10}, {"unit": "Armand-unit-1", "men": 5}]}, "not 15"),
        ({"units": [{"unit": "Valmont-unit-1", "men": 10}]}, "only the units of Armand"),
    ],
)
def test_raiders_go_in_fives_from_his_own_units(options, reason):
    estate = raiders().garrison("Valmont", "watch")
    assert raid(estate, **options) is None
    assert reason in estate.refused


def test_men_are_taken_from_the_best_unit_unless_he_names_them():
    named = [{"unit": "Armand-unit-1", "men": 10}, {"unit": "Armand-unit-2", "men": 5}]
    assert raid(raiders("archers", "mercenaries"), men=15).raiders.units == [
        ("2nd Mercenaries", 10),
        ("1st Archers", 5),
    ]
    assert raid(raiders("archers", "mercenaries"), men=15, units=named).raiders.combat_value == 2 * 4 + 8


def test_each_unit_sends_its_men_in_fives():
    estate = raiders("archers", "archers", "archers")
    assert raid(estate, men=5, units=[{"unit": "Armand-unit-1", "men": 3}, {"unit": "Armand-unit-2", "men": 2}]) is None
    assert "Each unit sends a multiple of 5 men" in estate.report("Armand")
    assert raid(estate, men=35) is None
    assert "from 5 to 30" in estate.report("Armand")


def test_an_unopposed_raid_draws_three_cards_and_sours_the_neighbour():
    estate = raiders()
    report = raid(estate, {"spoils": [SPADE, HEART, DIAMOND]})
    assert (report.margin, [prize.sous for prize in report.prizes]) == (3, [250, 500, 1000])
    assert (estate.entered("Spoils"), estate.holding("Valmont").treasury) == (1750, 5000 - 1750)
    assert (estate.holding("Valmont").loyalty, estate.relationship, estate.status("Victory")) == (-1, -4, 2)


def test_a_club_is_nothing_and_a_joker_a_prestige_item():
    estate = raiders()
    estate.holding("Valmont").prestige_items = 2
    assert raid(estate, {"spoils": [JOKER, CLUB]}).sous == 0
    assert (estate.holding().prestige_items, estate.holding("Valmont").prestige_items) == (1, 1)


def test_what_the_treasury_lacks_comes_out_of_revenue_and_a_player_has_cause():
    estate = Estate(lord(units=["archers"], neighbour="Bertrand"), lord("Bertrand", neighbour="Armand", treasury=2400))
    raid(estate, {"spoils": DIAMOND}, neighbour="Bertrand")
    assert (estate.holding("Bertrand").treasury, estate.holding("Bertrand").plundered) == (0, 150)
    assert [(cause.by.name, cause.kind) for cause in estate.month.world.all(Grievance)] == [("Bertrand", "holding")]
    assert reports(estate, "Bertrand") == reports(estate)
    assert estate.wait(1).holding("Bertrand").treasury == 300


@pytest.mark.parametrize(
    ("kind", "men", "ours", "theirs"),
    [("watch", 10, 3, 3), ("mercenaries", 10, 3 + 2, 3), ("mercenaries", 20, 3 + 4, 3), ("watch", 5, 3, 3 + 4)],
)
def test_the_stronger_side_adds_one_for_each_full_quarter_that_it_leads_by(kind, men, ours, theirs):
    first = raid(raiders(kind, kind).garrison("Valmont", "watch"), men=men).rounds[0]
    assert (first.raiders.total, first.defenders.total) == (ours, theirs)
    assert first.raiders.upgrades == {3: 0, 5: 1, 7: 2}[ours]


def test_the_defender_adds_defences_bulwark_and_a_fortification_that_he_can_hold():
    estate = (
        raiders("watch")
        .garrison("Valmont", "watch")
        .fortify("Valmont", "small-castle")
        .fortify("Valmont", "large-castle")
    )
    estate.holding("Valmont").defences, estate.holding("Valmont").bulwark_until = 2, estate.date
    first = raid(estate).rounds[0]
    assert (first.defenders.total, first.raiders.downgrades) == (3 + 2 + 2 + 2, 1)


def test_wounds_are_scaled_by_the_men_who_stand_and_the_margin_is_half_the_difference():
    estate = raiders("watch").garrison("Valmont", "watch", "militia-watch")
    report = raid(estate, hits("Armand"), men=5)
    # Two dice of two hits each, from 5 men of 12, are 2 wounds a round; the watch stay the strongest until they are 8.
    assert [(each.raiders.attacks[0].target, each.raiders.wounds) for each in report.rounds] == [
        ("1st Watch", 2),
        ("1st Watch", 2),
        ("2nd Militia watch", 2),
    ]
    assert report.margin == len(report.prizes) == 3


def test_a_beaten_raider_takes_nothing_and_no_unit_loses_more_men_than_it_sent():
    estate = raiders("watch").garrison("Valmont", "watch")
    report = raid(estate, hits("Valmont"), men=5)
    assert (report.taken, report.margin, report.prizes, estate.status("Victory")) == (5, -2, [], 0)
    assert (estate.unit.wounds, estate.rows(Unit, "Valmont")[0].raids_won) == (5 - 2, 1)


def test_at_a_margin_of_nothing_nobody_wins():
    estate = raiders().garrison("Valmont", "watch")
    assert (len(raid(estate).rounds), estate.status("Victory"), estate.relationship) == (3, 0, -4)


def test_a_held_fortification_cuts_the_spoils():
    estate = raiders("watch").garrison("Valmont", "watch").fortify("Valmont", "stone-tower")
    report = raid(estate, hits("Armand") | {"spoils": DIAMOND}, men=5)
    assert report.sous == 3000 * (100 - 20 - 4) // 100


def test_only_raised_levies_defend():
    estate = raiders()
    estate.rows(Settlement, "Valmont")[0].levy_raised = True
    defenders = raid(estate).defenders
    assert ([men for _, men in defenders.units], defenders.combat_value) == ([12], 12 * 2 // 5)


def test_an_ally_sends_a_third_of_his_men():
    estate = Estate(lord(units=["watch"]), lord("Bertrand", units=["mercenaries"], relationship=7))
    sign(estate, "alliance", "Bertrand")
    assert raid(estate).defenders.units == [("1st Mercenaries of Bertrand", 4)]


def test_men_who_are_out_raiding_do_not_defend():
    estate = Estate(lord(units=["watch"], neighbour="Bertrand"), lord("Bertrand", units=["watch"], neighbour="Armand"))
    pairs = (("Armand", "Bertrand"), ("Bertrand", "Armand"))
    estate.play(
        STALEMATE, {one: {"holding": {"ruler": order("raid", neighbour=other, men=10)}} for one, other in pairs}
    )
    assert [report.defenders.units for report in reports(estate)] == [[("1st Watch", 2)]] * 2


def test_an_absent_ruler_leaves_the_defence_to_an_official():
    estate = Estate(lord(units=["watch"], neighbour="Bertrand"), lord("Bertrand", neighbour="Armand"))
    estate.man("Bertrand").whereabouts = "country"
    assert raid(estate, neighbour="Bertrand").defenders.commander.endswith("the marshal")


@pytest.mark.parametrize(
    ("roll", "abort_above", "fought"), [(4, 18, False), (4, 19, True), (4, 0, True), (3, 18, True)]
)
def test_scouts_cost_250_and_may_turn_the_raid_back(roll, abort_above, fought):
    estate = raiders().appoint("inquisitor").garrison("Valmont", "mercenaries")
    report = raid(estate, {"Streetwise": roll}, scout=True, abort_above=abort_above)
    assert (estate.spent, report is not None, estate.relationship) == (250, fought, -4 * fought)
    assert "has acted this season" in estate.give(ruler=order("rule")).refused


def test_raiding_a_partner_costs_five_status_and_every_neighbours_goodwill():
    estate = Estate(lord(units=["watch"]), lord("Bertrand", neighbour="Armand"))
    sign(estate, "peace")
    raid(estate)
    assert sorted(border.relationship for border in estate.month.world.all(Border)) == [-8, -4]
    assert (estate.status("Breaking"), estate.month.world.all(Treaty)) == (-5, [])


def test_the_third_won_raid_raises_any_unit_a_level():
    estate = raiders()
    estate.unit.raids_won, estate.unit.experience = 2, 4
    raid(estate)
    assert (estate.unit.experience, estate.unit.raids_won) == (5, 0)
