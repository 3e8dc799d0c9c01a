import pytest

from characters.models import Grievance
from duelling.rules.challenges import judgements_wanted
from tests.duelling.bouts import CAUSE, duel, honour
from tests.playing import Paris, man, order, play

CHALLENGE = order("challenge", opponent="Blaise", reason="a look")


def outcome(paris):
    return paris["Armand"]["duel"], honour(paris, "Armand"), honour(paris, "Blaise")


def causes(paris):
    return {(each.by.key, each.against.key, each.kind) for each in paris.month.world.all(Grievance)}


def clubman(name, **given):
    return man(name, **{"sl": 9, "club": "red-phillips", "week1": order("club"), "week2": order("club")} | given)


@pytest.mark.parametrize(
    ("blaise", "expected"),
    [
        ({"sl": 7, "duel": {"accept": "never"}}, ("", 2, -4)),
        ({"answers": {"challenge:Armand": "refuse"}}, ("", 2, -2)),
        ({"end": 49}, ("", 2, 0)),
        ({"end": 50}, ("won", 3, -1)),
        ({"ill": True}, ("", 0, 0)),
        ({"whereabouts": "country"}, ("", 0, 0)),
        (
            {"duel": {"accept": "never", "routines": ["rest"]}, "answers": {"challenge:Armand": "accept"}},
            ("won", 3, -1),
        ),
    ],
)
def test_answering_a_challenge_with_cause(blaise, expected):
    assert outcome(duel(blaise=blaise)) == expected


@pytest.mark.parametrize(
    ("ruling", "accept", "expected"),
    [
        (None, "with-cause", ("", -2, 0)),
        ("refuse", "always", ("won", 1, -1)),
        ("accept", "with-cause", ("won", 3, -1)),
    ],
)
def test_the_gm_judges_a_challenge_without_recorded_cause(ruling, accept, expected):
    blaise = {"duel": {"accept": accept, "routines": ["rest"]}}
    assert outcome(duel(blaise=blaise, cause=[], judgements=ruling and {"cause:Armand:Blaise": ruling})) == expected


def test_the_gm_is_asked_only_where_there_is_no_cause():
    men = man("Armand", affairs=CHALLENGE), man("Blaise")
    asked = [(key, text) for key, text, _ in judgements_wanted(Paris(*men).month)]
    assert asked == [("cause:Armand:Blaise", "Armand challenges Blaise: “a look”. Has he cause?")]
    assert list(judgements_wanted(Paris(*men, cause=CAUSE).month)) == []


@pytest.mark.parametrize(
    ("votes", "result"),
    [
        ({"DG": "accept"}, "won"),
        ({"DG": "accept", "": "refuse"}, ""),
        ({"KM": "accept", "RFG": "accept"}, ""),
        ({}, ""),
    ],
)
def test_in_the_variant_the_disinterested_vote(votes, result):
    voters = [man(f"V{key}", regiment=key, answers={"cause:Armand:Blaise": vote}) for key, vote in votes.items()]
    paris = duel({"regiment": "KM"}, None, *voters, cause=[], rules={"duelling": "variant"})
    assert paris["Armand"]["duel"] == result


def test_no_policy_accepts_within_a_regiment():
    assert duel({"regiment": "KM"}, {"regiment": "KM", "duel": {"accept": "always"}})["Armand"]["duel"] == ""


def test_men_who_challenge_each_other_fight_once():
    paris = duel(blaise={"affairs": order("challenge", opponent="Armand"), "duel": {"accept": "never"}})
    assert [each.kind for each in paris.month.exhibits].count("duel") == 1


def test_a_challenge_to_a_man_already_killed_lapses():
    stubborn = {"duel": {"routines": ["rest"], "surrender_below": 0}}
    paris = duel({"sl": 9}, stubborn, man("Claude", affairs=CHALLENGE), dice={"the death table": 1})
    assert ("Blaise is dead." in paris.report("Claude"), honour(paris, "Claude")) == (True, 0)


@pytest.mark.parametrize(("answer", "expected"), [("accept", ("", 0, -2)), ("refuse", ("won", 3, -3))])
def test_an_accepted_apology_ends_the_quarrel(answer, expected):
    paris = duel({"answers": {"apology:Blaise": answer}}, {"affairs": order("apologise", to="Armand")})
    assert (outcome(paris), causes(paris)) == (expected, set())


@pytest.mark.parametrize(("months", "whereabouts", "left"), [(2, "paris", 1), (3, "paris", 0), (5, "country", 1)])
def test_cause_lasts_three_months_and_waits_for_the_absent(months, whereabouts, left):
    paris = play(man("Armand"), man("Blaise", whereabouts=whereabouts), cause=CAUSE, months=months)
    assert len(causes(paris)) == left


def test_enemy_regiments_fight_on_meeting_once_a_month():
    paris = play(clubman("Armand", regiment="KM"), clubman("Blaise", regiment="CG"), dice={"hitting": 1})
    assert [each.kind for each in paris.month.exhibits].count("duel") == 1


def test_cause_that_nobody_presses_is_kept():
    meek = {"duel": {"challenge_on": []}}
    men = (clubman(name, regiment=key, **meek) for name, key in (("A", "KM"), ("B", "CG"), ("C", "RFG")))
    assert causes(play(*men, man("D", regiment="CG"))) == {("A", "B", "regiment"), ("B", "A", "regiment")}


def test_refusing_on_meeting_costs_once_a_month():
    coward = clubman("Blaise", regiment="CG", sl=10, duel={"accept": "never"})
    assert outcome(play(clubman("Armand", regiment="KM"), coward)) == ("", 2, -5)


def test_a_titled_man_resents_a_commoner_four_levels_above_him():
    men = clubman("A", title="chevalier"), clubman("B", sl=13), clubman("C", sl=12), clubman("D", sl=14, title="baron")
    assert causes(play(*men)) == {("A", "B", "title")}


def test_in_a_crowd_each_man_takes_offence_at_one_other():
    men = [clubman(f"M{n}", regiment=("KM", "CG")[n % 2], duel={"challenge_on": []}, week2=[]) for n in range(42)]
    assert sorted(by for by, _, _ in causes(play(*men))) == sorted(each["name"] for each in men)


@pytest.mark.parametrize("blaise", [{"routines": ["rest"]}, {"accept": "never"}])
def test_a_beaten_or_declining_suitor_leaves_the_door(blaise):
    court = order("court", lady="Marie")
    paris = play(
        man("Armand", week1=court, duel={"challenge_on": ["suitor"], "routines": ["lunge"]}),
        man("Blaise", sl=6, week1=court, duel=blaise),
        lady=[{"name": "Marie", "sl": 4}],
        dice={"hitting": 6, "courting": 6},
    )
    assert (paris["Armand"]["mistress"], paris.month.diary(paris.man("Blaise")).failed_weeks) == ("Marie", {1})
