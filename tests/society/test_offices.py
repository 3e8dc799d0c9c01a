"""Every row of the two tables of appointments, and of their calendar."""

import pytest

from characters.models import Rank
from society.models.offices import Office
from society.rules import offices
from society.rules.influence import level_of
from society.rules.patrons import patron_of
from tests.playing import Paris, man, order, play

JAN, FEB, MAR, APR, SEP, OCT, NOV, DEC = 1, 2, 3, 4, 9, 10, 11, 12
PRIVATE, SUBALTERN, CAPTAIN, MAJOR, LT_COLONEL, COLONEL = (
    {"regiment": "27M", "rank": rank} for rank in ("private", "subaltern", "captain", "major", "lt-colonel", "colonel")
)
BRIGADIER, LT_GENERAL, GENERAL = ({"rank": rank} for rank in ("brigadier-general", "lt-general", "general"))
RFG, CG = {"regiment": "RFG"}, {"regiment": "CG"}
CHEVALIER, BARON, BISHOP = {"title": "chevalier"}, {"title": "baron"}, {"church": "bishop"}
CITY, STATE, WAR = "city-military-governor", "minister-of-state", "minister-of-war"

# Office, each station that opens it, least level, who appoints, SP, favours, die, pay, month
ROWS = [
    ("trooper-kings-escort", [PRIVATE | RFG], 8, "captain-kings-escort", 3, "", 6, 0, FEB),
    ("trooper-cardinals-escort", [PRIVATE | CG], 5, "captain-cardinals-escort", 2, "", 6, 0, FEB),
    ("ensign-kings-escort", [SUBALTERN | RFG], 9, CITY, 5, "", 6, 0, DEC),
    ("ensign-cardinals-escort", [SUBALTERN | CG], 6, CITY, 4, "", 6, 0, DEC),
    ("aide-to-brigadier-general", [SUBALTERN], 2, "brigadier", 3, "1", 7, 0, SEP),
    ("regiment-adjutant", [CAPTAIN], 3, "colonel", 3, "1", 5, 0, SEP),
    ("aide-to-lieutenant-general", [CAPTAIN], 4, "division-commander", 4, "2", 7, 0, SEP),
    ("captain-kings-escort", [CAPTAIN | RFG], 9, CITY, 9, "", 6, 0, DEC),
    ("captain-cardinals-escort", [CAPTAIN | CG], 7, CITY, 5, "", 6, 0, DEC),
    ("aide-to-crown-prince", [CAPTAIN], 9, "crown-prince", 9, "8", 7, 0, SEP),
    ("brigade-major", [MAJOR], 3, "brigadier", 4 + 1, "1", 6, 0, NOV),
    ("aide-to-general", [MAJOR], 6, "army-commander", 6, "3", 7, 0, SEP),
    ("academy-instructor", [MAJOR, LT_COLONEL], 4, "academy-principal", 6, "3", 6, 10, NOV),
    ("division-adjutant", [LT_COLONEL], 4, "division-commander", 6, "2", 6, 0, NOV),
    ("aide-to-field-marshal", [LT_COLONEL], 8, "marshal", 10, "4", 7, 0, SEP),
    ("army-adjutant", [COLONEL], 5, "army-commander", 8, "3", 7, 0, OCT),
    ("academy-principal", [COLONEL, BRIGADIER], 6, "adjutant-general", 6, "6", 7, 0, OCT),
    ("brigadier", [BRIGADIER], 6, "inspector-general-of-infantry", 6 + 6, "3", 5, 0, OCT),
    ("quartermaster-general", [BRIGADIER], 6, "army-commander", 8, "4", 7, 5, OCT),
    ("provincial-military-governor", [LT_GENERAL], 8, "king", 6, "3", 6, 10, JAN),
    ("division-commander", [LT_GENERAL], 8, "adjutant-general", 10, "4", 6, 0, OCT),
    (CITY, [LT_GENERAL], 10, "king", 14, "5", 6, 10, SEP),
    ("inspector-general-of-cavalry", [LT_GENERAL], 12, WAR, 18, "6", 6, 25, SEP),
    ("inspector-general-of-infantry", [LT_GENERAL], 10, WAR, 16, "6", 6, 25, SEP),
    ("adjutant-general", [LT_GENERAL], 8, "marshal", 14, "6", 6, 25, SEP),
    ("army-commander", [GENERAL], 9, "marshal", 14, "5", 7, 50, SEP),
    ("cardinals-secretary", [{"church": "curate"}], 5, "cardinal", 6, "7", 7, 0, NOV),
    ("chaplain-of-the-army", [{"church": "pastor"}], 8, "marshal", 8, "7", 7, 10, SEP),
    ("provincial-governor", [CHEVALIER, BISHOP], 8, "king", 6, "3", 6, 10, JAN),
    ("city-governor", [BARON, BISHOP], 10, "king", 14, "5", 6, 10, SEP),
    ("commissioner-of-public-safety", [COLONEL, CHEVALIER, BISHOP], 6, STATE, 6, "7", 8, 50, APR),
    ("director-of-the-lottery", [COLONEL, CHEVALIER], 8, "chancellor", 8, "6", 7, 0, DEC),
    ("director-of-fencing-schools", [COLONEL | {"exp": 18}, CHEVALIER | {"exp": 18}], 10, STATE, 12, "7", 7, 50, JAN),
    ("director-of-the-theatre-royal", [CHEVALIER], 10, "king", 12, "8", 6, 50, OCT),
    ("chairman-of-the-royal-academy-of-science", [CHEVALIER], 10, "king", 12, "8", 6, 50, OCT),
    ("chancellor", [BRIGADIER, BARON, BISHOP], 10, STATE, 14, "78", 7, 50, APR),
    ("minister-without-portfolio", [BRIGADIER, BARON, BISHOP], 10, STATE, 10, "7", 7, 50, APR),
    ("minister-of-justice", [BRIGADIER, BARON, BISHOP], 10, STATE, 14, "7", 7, 50, APR),
    ("royal-confessor", [BISHOP], 12, "king", 10, "9", 7, 20, NOV),
    (WAR, [LT_GENERAL, {"title": "viscount"}], 12, "king", 18, "89", 8, 100, MAR),
    (STATE, [GENERAL, {"title": "count"}, {"church": "archbishop"}], 12, "king", 20, "99", 9, 150, MAR),
]
BY_ABILITY = {
    *("regiment-adjutant", "brigade-major", "academy-instructor", "division-adjutant", "army-adjutant"),
    *("academy-principal", "division-commander", "army-commander"),
}
LADDERS = {
    "rank": ["", *Rank.values],
    "title": ["", "chevalier", "baron", "viscount", "count"],
    "church": ["priest", "curate", "pastor", "bishop", "archbishop"],
}


def one_below(station):
    noun = next(each for each in LADDERS if each in station)
    below = LADDERS[noun][LADDERS[noun].index(station[noun]) - 1]
    return {"regiment": "27M" if noun == "rank" and below else ""} | station | {noun: below} if below else {}


def the_post(paris):
    return offices.offices_of(paris.month, paris.man("A"))[0]


def brings(paris):
    month, holder = paris.month, paris.man("A")
    lines = [*offices.income(month, holder), *offices.standing(month, holder)]
    return sum(line.status for line in lines), sum(line.crowns for line in lines)


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row[0])
def test_an_office_is_won_in_its_month_on_its_die_and_brings_what_the_table_says(row):
    key, stations, level, patron, status, favours, die, pay, month = row
    applicant = man("A", sl=level, ma=6, affairs=order("apply", office=key), **stations[0])
    paris = Paris(applicant, month=f"1626-{month:02}")
    paris.play({"appointment": 6})
    assert paris.roll("A", "appointment").needed == die - (key in BY_ABILITY)

    paris = Paris(man("A", sl=level, office=key, **stations[0]))
    kind = offices.kind_of(paris.month, the_post(paris))
    assert brings(paris) == (status, pay)
    assert (kind.month, "".join(map(str, kind.favours))) == (month, favours)
    assert patron_of(paris.month, the_post(paris)).key == patron


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row[0])
def test_an_office_needs_its_station_and_level(row):
    key, stations, level, *_, month = row
    fit = [man(f"Fit{n}", sl=level, **station) for n, station in enumerate(stations)]
    unfit = [man("Low", sl=level - 1, **stations[0]), man("Junior", sl=level, **one_below(stations[0]))]
    paris = Paris(*fit, *unfit, month=f"1626-{month:02}")
    assert [paris.refusal(each["name"], "apply", office=key) for each in fit] == [None] * len(fit)
    assert f"you need social level {level}." in paris.refusal("Low", "apply", office=key)
    assert "you need the " in paris.refusal("Junior", "apply", office=key)


def test_each_office_has_its_number_of_posts():
    month = Paris(man("A")).month
    several = {key: len(offices.posts(month, key)) for key, *_ in ROWS if len(offices.posts(month, key)) != 1}
    assert several == {
        **dict.fromkeys(["trooper-kings-escort", "trooper-cardinals-escort", "minister-without-portfolio"], 0),
        **dict.fromkeys(["aide-to-brigadier-general", "brigade-major", "brigadier"], 5),
        **dict.fromkeys(["provincial-governor", "provincial-military-governor"], 5),
        "regiment-adjutant": 11,
        "academy-instructor": 2,
    }


@pytest.mark.parametrize(("regiment", "extra"), [("KM", 6), ("DG", 5), ("ALC", 4), ("PM", 2), ("4A", 1)])
def test_a_brigade_major_has_his_brigades_status(regiment, extra):
    assert brings(Paris(man("A", regiment=regiment, rank="major", office="brigade-major"))) == (4 + extra, 0)


def test_cavalry_brigadiers_are_chosen_by_the_inspector_of_cavalry():
    month = Paris(man("A")).month
    chosen = {post.unit for post in offices.posts(month, "brigadier") if "cavalry" in patron_of(month, post).key}
    assert chosen == {"horse-guards", "heavy"}


@pytest.mark.parametrize(("unit", "level", "status", "pay"), [("RFG", 8, 7, 16), ("RM", 3, 3, 8)])
def test_a_chaplain_has_a_subalterns_terms(unit, level, status, pay):
    priest = man("A", sl=level, church="priest", affairs=order("apply", office="regimental-chaplain", unit=unit))
    paris = Paris(priest, man("B", sl=level - 1, church="priest"), man("C", sl=9, church="curate"), month="1625-09")
    assert f"social level {level}" in paris.refusal("B", "apply", office="regimental-chaplain", unit=unit)
    assert "priest, and no higher" in paris.refusal("C", "apply", office="regimental-chaplain", unit=unit)
    paris.play({"appointment": 6})
    assert (paris.roll("A", "appointment").needed, brings(paris)) == (6, (status, pay))
    assert paris["A"]["favours"].split().count("3") == 1


@pytest.mark.parametrize("rules", ["arcadia", "variant"])
@pytest.mark.parametrize(
    ("school", "pay", "status", "expertise"),
    [("le-tigre", 25, 6, 20), ("le-chat", 20, 5, 18.25), ("le-chien", 15, 4, 16.25), ("le-souris", 10, 3, 14.25)],
)
def test_an_instructor_must_outrank_and_outfence_his_school(rules, school, pay, status, expertise):
    post = {"office": "fencing-instructor", "unit": school}
    paris = Paris(
        man("A", sl=status + 1, exp=expertise, affairs=order("apply", **post), week1=order("teach")),
        man("Low", sl=status, exp=expertise),
        man("Slow", sl=status + 1, exp=expertise - 0.25),
        month="1626-02",
        rules={"duelling": rules},
    )
    assert "social level" in paris.refusal("Low", "apply", **post)
    assert "expertise" in paris.refusal("Slow", "apply", **post)
    paris.play({"appointment": 6})
    assert (paris.roll("A", "appointment").needed, brings(paris)) == (6, (status, pay))


def test_the_director_of_fencing_needs_expertise_of_18():
    paris = Paris(man("A", sl=10, title="chevalier", exp=17.75))
    assert "expertise of 18" in paris.refusal("A", "apply", office="director-of-fencing-schools")


def test_an_office_pays_at_the_opening_and_gives_status_at_the_reckoning():
    paris = play(man("A", sl=10, office="chancellor"))
    assert (paris["A"]["cash"], paris["A"]["sp"]) == (1000 + 50 - 20, 14 - 2)


def test_a_prisoner_has_nothing_from_his_office_and_an_npc_acts_for_him():
    paris = Paris(man("A", office="chancellor", whereabouts="gaol"))
    assert (brings(paris), offices.holder(paris.month, "chancellor")) == ((0, 0), None)


def test_a_military_office_is_lost_on_promotion_past_it_but_not_to_a_brevet():
    paris = Paris(*(man(name, regiment=name, rank="major", office="brigade-major") for name in ("RM", "DG")))
    paris.man("RM").rank, paris.man("DG").brevet = "lt-colonel", "lt-colonel"
    paris.play()
    assert (paris["RM"]["office"], paris["DG"]["office"]) == ("", "brigade-major")


def test_a_disbanded_division_takes_its_offices_with_it():
    month = Paris(man("A", office="aide-to-lieutenant-general", **CAPTAIN)).month
    offices.close_post(month, "division-commander", "1st-division")
    assert [post.kind for post in month.world.where(Office, unit="1st-division")] == ["division-adjutant"]


def test_a_commissioner_holds_a_portfolio_beside_his_own_office():
    paris = Paris(man("A", office="commissioner-of-public-safety"))
    offices.seat(paris.month, paris.man("A"), offices.office(paris.month, WAR), assumed=True)
    assert (brings(paris), paris["A"]["office"]) == ((6 + 18, 50 + 100), "commissioner-of-public-safety")


@pytest.mark.parametrize(
    ("key", "excused"), [("chancellor", True), ("chaplain-of-the-army", False), ("brigade-major", False)]
)
def test_only_a_civil_office_other_than_a_chaplaincy_excuses_marching(key, excused):
    paris = Paris(man("A", office=key))
    assert offices.excused_from_marching(paris.month, paris.man("A")) is excused


REQUIRED = {
    9: "king",
    8: "crown-prince cardinal",
    7: f"{STATE} {WAR} minister-of-justice minister-without-portfolio chancellor marshal",
    6: "general archbishop commissioner-of-public-safety director-of-the-lottery director-of-fencing-schools "
    "director-of-the-theatre-royal chairman-of-the-royal-academy-of-science army-commander",
    5: f"lt-general bishop provincial-governor city-governor {CITY} provincial-military-governor adjutant-general",
    4: "brigadier-general brigadier",
    3: "colonel pastor fencing-instructor",
    2: "lt-colonel curate",
    1: "major captain priest captain-kings-escort",
}


@pytest.mark.parametrize("level", REQUIRED)
def test_the_level_required_to_influence(level):
    month = Paris(man("A")).month
    assert {level_of(month, key) for key in REQUIRED[level].split()} == {level}


@pytest.mark.parametrize(
    ("spelling", "key"),
    [
        ("qm-general-of-army", "quartermaster-general"),
        ("aide-to-lt-general", "aide-to-lieutenant-general"),
        ("director-of-lottery", "director-of-the-lottery"),
        ("Trooper of the King's Escort", "trooper-kings-escort"),
        ("inspector-general-cavalry", "inspector-general-of-cavalry"),
    ],
)
def test_an_office_answers_to_any_reasonable_spelling(spelling, key):
    paris = play(man("A", office=spelling))
    assert (the_post(paris).kind, paris["A"]["office"]) == (key, spelling)
