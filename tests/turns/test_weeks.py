import pytest

from tests.playing import Paris, man, order, play, sheet
from turns.rules import sheets

BAWDY, REST, DUTY = order("bawdyhouse"), order("rest"), order("duty")


def weeks(paris, name="Armand"):
    """The topic of the last thing told in each week."""
    return list({entry.stage: entry.topic for entry in paris.entries(name) if entry.stage.startswith("Week")}.values())


def bawdy_weeks(paris, name="Armand"):
    return [n for n, topic in enumerate(weeks(paris, name), 1) if topic not in ("health", "duty")]


@pytest.mark.parametrize(
    ("when", "holds"),
    [
        ({"has_mistress": False, "in_club": True}, True),
        ({"has_mistress": True}, False),
        ({"in_regiment": True}, False),
        ({"holds_office": False}, True),
        ({"cash_at_least": 1000}, True),
        ({"cash_at_least": 1001}, False),
        ({"sp_at_least": 1}, True),  # the club's 2 and concon's 1, less 2 for no company
        ({"sp_at_least": 2}, False),
        ({"end_percent_at_least": 55}, True),  # after a week's rest
        ({"end_percent_at_least": 56}, False),
        ({"week_succeeded": 1}, True),
        ({"week_succeeded": 3}, False),
        ({"week_failed": 1}, False),
    ],
)
def test_conditions(when, holds):
    paris = play(man("Armand", club="red-phillips", end=50, support="concon", week2=order("bawdyhouse", when=when)))
    assert bawdy_weeks(paris) == [2] * holds


def test_a_refused_courting_is_a_failed_week():
    armand = man("Armand", week1=order("court", lady="Marie"), week2=order("bawdyhouse", when={"week_failed": 1}))
    assert bawdy_weeks(play(armand, lady=[{"name": "Marie", "sl": 4}], dice={"courting": 1})) == [1, 2]


def test_an_order_that_cannot_be_paid_for_gives_way_to_the_next():
    paris = play(man("Armand", cash=3, week1=[BAWDY, REST]))
    assert "It costs 4 crowns, and you have 3." in paris.report("Armand")


def test_an_order_that_names_somebody_who_is_gone_fails_with_its_reason():
    assert "There is no lady “Marie”" in play(man("Armand", week1=order("court", lady="Marie"))).report("Armand")


def test_all_whose_partner_is_missing_move_on_together_and_nobody_goes_back():
    """Each would be the other's guest, and only then a host."""

    def hopeful(name, other):
        return man(name, club="red-phillips", week1=[order("toady", host=other), order("club", guests=[other])])

    paris = play(hopeful("Armand", "Blaise"), hopeful("Blaise", "Armand"))
    assert [paris.month.diary(paris.man(name)).alternatives[1] for name in ("Armand", "Blaise")] == [1, 1]


@pytest.mark.parametrize(
    ("ordered", "duty_weeks"),
    [
        ({}, [3, 4]),
        ({"week4": BAWDY}, [2, 3]),
        ({"week1": DUTY}, [1, 4]),
        ({"week2": BAWDY, "week3": BAWDY, "week4": BAWDY}, [1, 4]),
        ({f"week{n}": BAWDY for n in (1, 2, 3, 4)}, [3, 4]),
    ],
)
def test_duties_replace_rest_weeks_last_first_and_are_forced_at_the_end(ordered, duty_weeks):
    paris = play(man("Armand", regiment="27M", **ordered))
    assert [n for n, topic in enumerate(weeks(paris), 1) if topic == "duty"] == duty_weeks


def test_a_shirker_keeps_his_weeks():
    assert "duty" not in weeks(play(man("Armand", regiment="27M", shirk=True)))


@pytest.mark.parametrize(
    ("guest", "status"),
    [({}, 10), ({"invitation": "refuse"}, 0), ({"week1": REST}, 0)],
    ids=["accepts by default", "refuses by policy", "has other plans"],
)
def test_an_invitation_fills_a_week_for_which_he_has_ordered_nothing(guest, status):
    paris = Paris(man("Armand", sl=12, club="bothwells", week1=order("club", guests=["Blaise"])), man("Blaise", sl=3))
    paris.script.sheets["Blaise"] = sheets.read(sheet(week2=BAWDY, **guest))
    assert paris.play()["Blaise"]["sp"] == status


def test_an_absent_man_keeps_company_and_after_three_months_goes_to_the_country():
    paris = Paris(man("Armand", sl=1, allowance=10)).play(orders={"Armand": None})
    assert (paris["Armand"]["sp"], paris.play()["Armand"]["whereabouts"]) == (0, "paris")
    gone = paris.play()["Armand"]
    assert gone["whereabouts"] == "country"
    assert paris.play()["Armand"] == gone
    assert paris.play(orders={"Armand": {"affairs": order("return")}})["Armand"]["whereabouts"] == "paris"


def test_an_empty_sheet_is_not_an_absence():
    assert play(man("Armand"), months=4)["Armand"]["whereabouts"] == "paris"


def test_the_order_of_the_rows_decides_nothing():
    suitors = [man(name, week1=order("court", lady="Marie"), duel={"challenge_on": []}) for name in "ABC"]
    one, other = (play(*cast, lady=[{"name": "Marie", "sl": 4}]) for cast in (suitors, suitors[::-1]))
    assert [one[name] for name in "ABC"] == [other[name] for name in "ABC"]
