import pytest

from characters.models import Charge, Posting
from military.models.regiments import Fatigue
from military.rules.courts_martial import questions
from military.rules.honours import mention
from tests.playing import man, order
from tests.society.dock import CONVICTED, VERDICT, charged, levels_lost_in_court

BREACH, COWARDICE, INCOMPETENCE = "breach-of-discipline", "cowardice", "gross-incompetence"
COLUMNS = [
    ("private", "subaltern"),
    ("captain", "major"),
    ("lt-colonel", "colonel"),
    ("lt-general", "general"),
    ("chaplain",),
]
TABLE = {
    BREACH: "7:H 8:FG 9:FG 10:EFG 11:FG",
    COWARDICE: "8:DF 9:BCG 10:CG 11:DEFG 11:FG",
    INCOMPETENCE: "- 9:EF 9:FG 10:EFG -",
    "treason": "8:BCG 9:BCG 10:A 11:A -",
    "embezzlement": "8:BCG 9:BCG 10:A 11:A -",
}
CELLS = [
    (offence, rank, cell)
    for offence, row in TABLE.items()
    for ranks, cell in zip(COLUMNS, row.split(), strict=True)
    for rank in ranks
]
DEMOTED = {"captain": "subaltern", "major": "subaltern", "lt-general": "brigadier-general", "general": "lt-general"}


def soldier(rank, name="Armand", **given):
    if rank == "chaplain":
        return man(name, sl=10, church="priest", office="regimental-chaplain", **given)
    return man(name, sl=10, regiment="PM", rank=rank, **given)


def tried(offence, rank, *others, **options):
    return charged(offence, soldier(rank), *others, martial=True, **options)


@pytest.mark.parametrize(("offence", "rank", "cell"), CELLS)
def test_each_charge_for_each_rank(offence, rank, cell):
    paris = tried(offence, rank).play(CONVICTED)
    if cell == "-":
        assert "NoCaseToAnswer" in paris.told("Armand")
        return
    guilty_on, penalties = cell.split(":")
    facts, world = paris["Armand"], paris.month.world
    assert paris.roll("Armand", VERDICT).needed == int(guilty_on)
    assert (facts["whereabouts"] == "dead") == ("A" in penalties)
    postings = [(6, True)] * ("B" in penalties) + [(3, False)] * ("D" in penalties)
    assert [(each.months, each.as_private) for each in world.all(Posting)] == postings
    assert levels_lost_in_court(paris) == ("G" in penalties)
    assert [each.weeks for each in world.all(Fatigue)] == [4] * ("H" in penalties)
    if rank == "chaplain":
        assert facts["office"] == ""
    elif "C" in penalties:
        assert (facts["regiment"], facts["rank"]) == ("", "")
    elif "E" in penalties:
        assert facts["rank"] == DEMOTED[rank]
    else:
        assert facts["rank"] == ("private" if "F" in penalties and rank == "subaltern" else rank)


def test_penalty_f_takes_his_appointment_and_his_brevet():
    paris = charged(BREACH, soldier("captain", office="regiment-adjutant"), martial=True)
    paris.man("Armand").brevet = "lt-colonel"
    facts = paris.play(CONVICTED)["Armand"]
    assert (facts["office"], facts["brevet"]) == ("", "")


def test_a_cashiered_man_cannot_join_a_regiment():
    paris = tried(COWARDICE, "colonel").play(CONVICTED)
    assert paris.refusal("Armand", "join_regiment", regiment="PM")
    assert paris.refusal("Armand", "join_regiment", regiment="27M")


def test_guilt_and_witnesses_count_and_a_clergyman_no_more_than_another():
    priest = man("Blaise", church="priest", affairs=order("testify", trial="Armand", side="defence"))
    assert tried(BREACH, "private", priest, guilty=True).play().roll("Armand", VERDICT).needed == 7 - 2 + 1


@pytest.mark.parametrize(("answer", "roll", "told"), [("accept", 2, "Sentenced"), ("refuse", 12, "Cleared")])
def test_a_player_in_the_chair_gives_the_verdict(answer, roll, told):
    paris = tried(BREACH, "private", soldier("colonel", "Blaise"))
    [asked] = questions(paris.month, paris.man("Blaise"))
    assert told in paris.play({VERDICT: roll}, orders={"Blaise": {"answers": {asked.key: answer}}}).told("Armand")


def test_a_captives_court_martial_waits_until_he_is_home():
    paris = charged(COWARDICE, soldier("private", whereabouts="captive", affairs=order("ransom")), martial=True)
    assert len(paris.play(CONVICTED | {"ransom": 6, "gaol fever": 1}).month.world.all(Charge)) == 1
    assert "Sentenced" in paris.play(CONVICTED).told("Armand")


def test_a_demoted_brigadier_general_plays_on():
    paris = tried(COWARDICE, "brigadier-general").play(CONVICTED)
    assert paris["Armand"]["rank"] == "colonel"
    assert [paris.play({"death": 2})["Armand"]["whereabouts"] for _ in range(3)] == ["front", "front", "paris"]


def test_only_a_mention_at_the_frontier_lets_a_cashiered_man_enlist_again():
    paris = tried(COWARDICE, "colonel").play(CONVICTED)
    mention(paris.month, paris.man("Armand"), "the rescue of a lady")
    assert "dismissed the service" in paris.refusal("Armand", "join_regiment", regiment="27M")
    paris.play(orders={"Armand": {"affairs": order("volunteer")}})
    for _ in range(2):
        paris.play({"death": 2, "mention": 12, "promotion": 2, "battle result": 1}, orders={"Armand": {}})
    assert paris.refusal("Armand", "join_regiment", regiment="27M") is None
