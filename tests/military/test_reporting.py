import pytest

from characters.models import Charge, Grievance
from military.models.regiments import Officer
from military.rules.courts_martial import questions
from society.rules.offices import office
from tests.playing import Paris, man, order
from tests.society.dock import CONVICTED, VERDICT
from tests.society.ledger import status

REPORT = order("report_breach", accused="Blaise")


def soldier(name, rank, regiment="PM", **given):
    return man(name, sl=10, cash=2000, regiment=regiment, rank=rank, **given)


def test_he_is_tried_next_month_and_has_cause_at_once():
    paris = Paris(soldier("Armand", "captain", affairs=REPORT), soldier("Blaise", "private")).play()
    assert [(each.by.key, each.against.key) for each in paris.month.world.all(Grievance)] == [("Blaise", "Armand")]
    assert ("Reported" in paris.news(), "Sentenced" in paris.news()) == (True, False)
    paris.play(CONVICTED, {"Armand": {}})
    assert ("Sentenced" in paris.told("Blaise"), paris.roll("Blaise", VERDICT).needed) == (True, 7)


def test_an_acquittal_costs_the_accuser_two():
    paris = Paris(soldier("Armand", "captain", affairs=REPORT), soldier("Blaise", "private")).play()
    assert status(paris.play({VERDICT: 2}, {"Armand": {}}), "Armand", "Blaise was acquitted") == -2


DRUNK = {"week1": order("bawdyhouse", carouse=True)}
DUEL = {"affairs": order("challenge", opponent="Claude"), "duel": {"routines": ["surrender"]}}
SHIRKING = {"policy": {"shirk": True}}


@pytest.mark.parametrize("lapse", [DRUNK, DUEL, SHIRKING])
@pytest.mark.parametrize(("months_before", "guilty"), [(0, True), (1, True), (2, False)])
def test_he_is_guilty_of_what_he_did_this_month_or_last(lapse, months_before, guilty):
    claude = man("Claude", duel={"accept": "always", "routines": ["rest"]})
    paris = Paris(soldier("Armand", "captain"), soldier("Blaise", "private"), claude, rules={"drunkenness": True})
    for month in range(months_before + 1):
        orders = {"Blaise": {} if month else lapse, "Armand": {"affairs": REPORT} if month == months_before else {}}
        paris.play({"getting drunk": 12, "drunkenness": 6, VERDICT: 2, "falling ill": 2}, orders)
    assert [(each.accuser.key, each.guilty) for each in paris.month.world.all(Charge)] == [("Armand", guilty)]


@pytest.mark.parametrize(
    ("accuser", "accused", "may"),
    [
        (soldier("Armand", "subaltern"), soldier("Blaise", "private"), True),
        (soldier("Armand", "private"), soldier("Blaise", "private"), False),
        (soldier("Armand", "captain"), soldier("Blaise", "captain"), False),
        (soldier("Armand", "captain"), soldier("Blaise", "major"), False),
        (soldier("Armand", "colonel"), soldier("Blaise", "private", "RM"), False),
        (soldier("Armand", "colonel"), man("Blaise"), False),
        (man("Armand", sl=12, rank="marshal"), soldier("Blaise", "colonel"), True),
        (man("Armand", sl=12, rank="marshal"), man("Blaise"), False),
        (man("Armand", sl=12, rank="general"), soldier("Blaise", "colonel"), False),
    ],
)
def test_only_a_man_of_lower_rank_in_his_command(accuser, accused, may):
    assert (Paris(accuser, accused).refusal("Armand", "report_breach", accused="Blaise") is None) == may


@pytest.mark.parametrize(("regiment", "may"), [("PM", True), ("RM", False)])
def test_his_own_chaplain(regiment, may):
    paris = Paris(soldier("Armand", "major"), man("Blaise", sl=10, church="priest"))
    office(paris.month, "regimental-chaplain", regiment).holder = paris.man("Blaise")
    assert (paris.refusal("Armand", "report_breach", accused="Blaise") is None) == may


@pytest.mark.parametrize(("regiment", "may"), [("RM", True), ("27M", False)])
def test_a_brigadier_reports_the_men_of_his_brigade(regiment, may):
    paris = Paris(man("Armand", sl=10, rank="brigadier-general"), soldier("Blaise", "colonel", regiment))
    office(paris.month, "brigadier", "1st-foot").holder = paris.man("Armand")
    assert (paris.refusal("Armand", "report_breach", accused="Blaise") is None) == may


def test_once_a_season():
    paris = Paris(soldier("Armand", "captain", affairs=[REPORT, REPORT]), soldier("Blaise", "private"))
    reports = [paris.play({VERDICT: 2}).news().count("Reported") for _ in range(4)]
    assert reports == [1, 0, 1, 0]  # From January.


def test_the_accuser_never_sits_in_the_chair():
    colonel = soldier("Armand", "colonel", affairs=REPORT, policy={"verdict": "accept"})
    paris = Paris(colonel, soldier("Blaise", "private")).play()
    paris.month.date = paris.date
    assert list(questions(paris.month, paris.man("Armand"))) == []
    assert "Cleared" in paris.play({VERDICT: 2}).told("Blaise")


def test_a_regiment_with_no_colonel_gets_no_adjutant():
    paris = Paris(soldier("Armand", "captain", affairs=order("apply", office="regiment-adjutant")), month="1625-09")
    (colonel,) = (npc for npc in paris.month.world.where(Officer, regiment="PM") if npc.rank == "colonel")
    paris.month.world.remove(colonel)
    paris.play({"appointment": 6})
    assert ("Unheard" in paris.told("Armand"), office(paris.month, "regiment-adjutant", "PM").vacant) == (True, True)


def test_a_player_who_is_marshal_appoints_the_commanders_of_armies():
    marshal = man("Armand", sl=12, rank="marshal", policy={"application": "accept"})
    general = man("Blaise", sl=12, rank="general", affairs=order("apply", office="army-commander"))
    assert Paris(marshal, general, month="1625-09").play({"appointment": 1})["Blaise"]["office"] == "army-commander"
