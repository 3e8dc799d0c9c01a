import pytest

from characters.models import Charge
from society.models.investments import Investment
from society.rules.investments import invest
from society.rules.offices import COMMISSIONER, offices_of
from society.rules.trials import questions
from tests.playing import man, order
from tests.society.dock import (
    CONVICTED,
    MERCY,
    VERDICT,
    charged,
    crowns,
    levels_lost_in_court,
    months_at_the_frontier,
    months_in_gaol,
)


def needed(paris):
    return paris.play().roll("Armand", VERDICT).needed


def witness(name, side, **given):
    return man(name, affairs=order("testify", trial="Armand", side=side), **given)


def commissioner(**given):
    return man("Blaise", sl=10, office=COMMISSIONER, **given)


@pytest.mark.parametrize(
    ("levels", "offence", "guilty_on", "gaol", "frontier", "fine", "confiscated", "levels_lost", "dismissed"),
    [
        ((3,), "blasphemy", 4, 3, 0, 0, False, 0, False),
        ((3,), "arson", 8, 0, 3, 0, False, 0, False),
        ((4, 7), "bribery", 7, 0, 0, 600, False, 1, False),
        ((4, 7), "murder", 9, 0, 6, 0, False, 0, True),
        ((8, 12), "stealing", 9, 0, 0, 0, True, 1, False),
        ((8, 12), "spying", 10, 0, 12, 0, False, 0, True),
        ((13, 20), "minor", 10, 3, 0, 0, True, 1, False),
    ],
)
def test_crime_and_punishment(levels, offence, guilty_on, gaol, frontier, fine, confiscated, levels_lost, dismissed):
    for level in levels:
        accused = man("Armand", sl=level, regiment="PM", rank="captain", property="house")
        paris = charged(offence, accused).play(CONVICTED | {"fine": 3})
        assert paris.roll("Armand", VERDICT).needed == guilty_on
        assert (months_in_gaol(paris), months_at_the_frontier(paris)) == (gaol, frontier)
        assert (-crowns(paris, "Armand", "Fine"), levels_lost_in_court(paris)) == (fine, levels_lost)
        assert (not paris.man("Armand").residence, not paris["Armand"]["regiment"]) == (confiscated, dismissed)
        assert paris.month.world.all(Charge) == []


@pytest.mark.parametrize(("roll", "whereabouts"), [(10, "paris"), (11, "dead")])
def test_a_great_man_dies_for_a_serious_crime(roll, whereabouts):
    assert (
        charged("treason", man("Armand", sl=13)).play({VERDICT: roll, MERCY: 6})["Armand"]["whereabouts"] == whereabouts
    )


def test_the_king_commutes_a_sentence_to_the_one_above():
    paris = charged("treason", man("Armand", sl=13, office="chancellor")).play({VERDICT: 12, MERCY: 7})
    assert (paris["Armand"]["whereabouts"], paris["Armand"]["office"], months_in_gaol(paris)) == ("paris", "", 3)


@pytest.mark.parametrize("level", [1, 2])
def test_the_lowest_are_not_tried(level):
    paris = charged("murder", man("Armand", sl=level), guilty=True).play(CONVICTED)
    assert "Dropped" in paris.told("Armand")
    assert months_at_the_frontier(paris) == 0


def test_actual_guilt_counts_but_stays_out_of_the_gazette():
    paris = charged("bribery", man("Armand"), guilty=True)
    assert needed(paris) == 5
    assert VERDICT not in [roll.purpose for news in paris.month.chronicle.news for roll in news.rolls]


@pytest.mark.parametrize(
    ("witnesses", "target"),
    [
        ([("prosecution", "")], 6),
        ([("defence", "")], 8),
        ([("for", ""), ("against", ""), ("against", "")], 6),
        ([("defence", "priest")], 9),
        ([("prosecution", "priest")], 5),
        ([("defence", "")] * 3, 9),
        ([("defence", ""), ("defence", ""), ("defence", "priest")], 10),
    ],
)
def test_witnesses(witnesses, target):
    called = [witness(f"Witness {n}", side, church=church) for n, (side, church) in enumerate(witnesses)]
    assert needed(charged("bribery", man("Armand"), *called)) == target


def test_a_man_is_no_witness_for_himself():
    assert needed(charged("bribery", witness("Armand", "defence"))) == 7


def test_favours_move_the_verdict_and_the_kings_mercy():
    pleas = [
        order("influence", decision={"who": "Armand", "what": what}, favours=[level], side="for")
        for what, level in (("trial", 7), ("mercy", 9))
    ]
    paris = charged("murder", man("Armand", favours=[7, 9], affairs=pleas)).play(CONVICTED)
    assert (paris.roll("Armand", VERDICT).needed, paris.roll("Armand", MERCY).needed) == (10, 6)


@pytest.mark.parametrize(
    ("offence", "office"), [("bribery", "city-military-governor"), ("murder", "minister-of-state")]
)
@pytest.mark.parametrize(("answer", "roll", "told"), [("accept", 2, "Convicted"), ("refuse", 12, "Acquitted")])
def test_a_player_judge_gives_the_verdict(offence, office, answer, roll, told):
    paris = charged(offence, man("Armand"), man("Blaise", sl=12, rank="lt-general", office=office))
    [asked] = questions(paris.month, paris.man("Blaise"))
    assert told in paris.play({VERDICT: roll}, orders={"Blaise": {"answers": {asked.key: answer}}}).told("Armand")


def test_a_judge_who_says_nothing_goes_by_his_policy():
    judge = man("Blaise", sl=12, office="minister-of-state", policy={"verdict": "refuse"})
    assert "Acquitted" in charged("murder", man("Armand"), judge).play(CONVICTED).told("Armand")


@pytest.mark.parametrize("standing", [{"office": "minister-of-war"}, {"rank": "brigadier-general"}])
def test_the_king_tries_ministers_and_generals(standing):
    judge = man("Blaise", sl=12, office="minister-of-state", policy={"verdict": "refuse"})
    paris = charged("murder", man("Armand", sl=12, **standing), judge).play(CONVICTED)
    assert "before the King, and found guilty" in paris.report("Armand")


def test_nobody_judges_his_own_case():
    accused = man("Armand", sl=12, office="minister-of-justice", policy={"verdict": "refuse"})
    assert "Convicted" in charged("tax-evasion", accused).play(CONVICTED).told("Armand")


@pytest.mark.parametrize("whereabouts", ["captive", "gaol", "abroad"])
def test_an_absent_mans_trial_waits(whereabouts):
    paris = charged("murder", man("Armand", whereabouts=whereabouts)).play(CONVICTED)
    assert len(paris.month.world.all(Charge)) == 1


def test_dismissal_demotes_a_general_and_a_clergyman():
    general = charged("murder", man("Armand", sl=10, rank="lt-general")).play(CONVICTED)
    bishop = charged("murder", man("Armand", sl=10, church="bishop", office="city-governor")).play(CONVICTED)
    assert general["Armand"]["rank"] == "brigadier-general"
    assert (bishop["Armand"]["church"], bishop["Armand"]["office"]) == ("priest", "")
    assert (general.play()["Armand"]["whereabouts"], bishop.play()["Armand"]["whereabouts"]) == ("front", "abroad")


@pytest.mark.parametrize(("takes", "share"), [(True, (200 + 50 + 1000) // 2), (False, 0)])
def test_the_commissioner_may_take_half_of_what_is_confiscated(takes, share):
    accused = man("Armand", sl=8, regiment="PM", rank="captain", property="house")
    paris = charged("bribery", accused, commissioner(policy={"take_confiscated": takes}))
    invest(paris.month, paris.man("Armand"), "arms", 1000)
    paris.play(CONVICTED)
    assert crowns(paris, "Blaise", "Confiscated") == share
    assert (paris["Armand"]["horses"], paris.month.world.all(Investment)) == (0, [])


@pytest.mark.parametrize("portfolio", ["minister-of-war", "minister-without-portfolio"])
@pytest.mark.parametrize(("offence", "level"), [("bribery", 12), ("treason", 13)])
def test_the_commissioner_may_assume_a_guilty_ministers_portfolio(portfolio, offence, level):
    minister = man("Armand", sl=level, office=portfolio)
    paris = charged(offence, minister, commissioner(policy={"assume_portfolio": True})).play(CONVICTED)
    assert [post.kind for post in offices_of(paris.month, paris.man("Blaise"))] == [COMMISSIONER, portfolio]
    assert paris["Armand"]["office"] == ""


@pytest.mark.parametrize(("offence", "office"), [("bribery", COMMISSIONER), ("murder", "")])
def test_an_acquittal_costs_the_commissioner(offence, office):
    paris = charged(offence, man("Armand"), commissioner()).play({VERDICT: 2})
    lines = [line for entry in paris.entries("Blaise") for line in entry.lines if "acquittal" in line.reason]
    assert ([line.status for line in lines], paris["Blaise"]["office"]) == ([-3], office)


def test_the_commissioner_may_drop_a_case():
    paris = charged("murder", man("Armand"), commissioner(policy={"prosecute": "refuse"})).play(CONVICTED)
    assert ("Dropped" in paris.told("Armand"), paris["Blaise"]["office"]) == (True, COMMISSIONER)


def test_a_charge_that_the_gm_invents_is_a_minor_one():
    assert needed(charged("sheep-stealing", man("Armand"))) == 7
