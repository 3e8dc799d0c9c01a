import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.models import Posting
from characters.order import Activity, Affair
from society.models.influence import Favour
from society.models.ladies import Lady
from tests.playing import order
from tests.turns.sheet.table import ORDERS, Paper, play_month, save, saved
from turns.lifecycle import births
from turns.models import Orders
from turns.rules import sheets
from turns.sheet import closing


@pytest.fixture
def paper(player_client, armand):
    return Paper(player_client)


def test_an_untouched_form_orders_nothing(paper, armand):
    paper.send(act="ready")
    assert Orders.objects.filter(ready=True).values_list("document", flat=True).get() == '{"support":"as-needed"}'


def test_a_choice_shows_its_cost(paper):
    assert paper.offers["week1.0.do"]["monastery"] == "Stay at the monastery · −4 crowns"
    assert paper.offers["support"]["concon"] == "Comfortable living · −12 crowns · +1 SP"


def test_an_order_that_he_cannot_give_is_not_offered_and_he_is_told_why(paper):
    assert "repay" not in paper.offers["affairs.0.do"]
    assert "You owe the moneylenders nothing." in paper.html


def test_one_order_opens_the_way_to_the_next(paper):
    paper = paper.send({"affairs.0.do": "borrow"}).send({"affairs.0.amount": "100"})
    assert "repay" in paper.offers["affairs.1.do"]


def test_the_tally_counts_orders_support_and_want_of_company(paper):
    tally = paper.send({"week1.0.do": "monastery", "support": "concon"}).response.context["tally"]
    assert (tally.crowns, tally.status, tally.to_keep, tally.to_rise) == (500 - 4 - 12, 1 - 2, 4, 15)
    assert [warning.partition(".")[0] for warning in tally.warnings] == [
        "You have no female company this month, which costs SP",
        "You are 5 SP short of keeping your social level",
    ]


def test_he_is_warned_when_he_cannot_pay_his_upkeep(player_client, armand, bertrand):
    save(armand, {"affairs": [order("give", to="bertrand", amount=499)]})
    assert "You will be 7 crowns short of your upkeep." in Paper(player_client).html


def test_a_man_who_retires_is_warned_of_nothing_else(player_client, armand):
    assert "no female company this month" in Paper(player_client).html
    save(armand, {"affairs": [order("retire")]})
    html = Paper(player_client).html
    assert "You <strong>retire for good</strong>" in html
    assert "no female company this month" not in html


def test_duties_are_shown_in_the_weeks_that_they_will_take(player_client, armand):
    armand.regiment, armand.rank = "RM", "private"
    armand.save()
    assert Paper(player_client).html.count("This week goes to") == 2
    save(armand, {"shirk": True})
    assert "2 weeks short, since you have chosen to shirk" in Paper(player_client).html


@pytest.mark.parametrize("typed", ["1000", " 1,000 ", "1 000", "1\u202f000"])
def test_a_number_is_read_as_people_type_it(paper, armand, typed):
    paper.send({"affairs.0.do": "borrow", "affairs.0.amount": typed})
    assert saved(armand)["affairs"] == [order("borrow", amount=1000)]


@pytest.mark.parametrize("typed", ["1.000", '"><script>', "-5"])
def test_what_cannot_be_read_stays_in_its_box(paper, typed):
    paper = paper.send({"affairs.0.do": "borrow", "affairs.0.amount": typed, "week2.0.do": "monastery"})
    assert (paper.values["affairs.0.amount"], paper.values["week2.0.do"]) == (typed, "monastery")
    assert '<p id="affairs.0.amount-problem" class="errorlist">Give a whole number' in paper.html
    assert "<script>" not in paper.html


def test_too_long_a_word_to_the_gm_stays_in_its_box(paper):
    paper = paper.send({"special": "x" * 4001})
    assert paper.values["special"] == "x" * 4001
    assert paper.response.context["problems"] == {"special": "Give plain text of at most 4,000 characters."}


def test_affairs_are_moved_and_removed(paper, armand):
    for amount in (1, 2, 3):
        paper = paper.send({f"affairs.{amount - 1}.do": "borrow", f"affairs.{amount - 1}.amount": amount})
    paper.send(act="up:affairs.2").send(act="remove:affairs.0")
    assert [each["amount"] for each in saved(armand)["affairs"]] == [3, 2]


def test_alternatives_and_conditions_survive_a_save(player_client, armand):
    sheet = {"week3": [order("monastery", when={"in_club": False, "cash_at_least": 0}), order("rest")]}
    save(armand, sheet)
    Paper(player_client).send()
    assert saved(armand) == sheet


def test_every_order_can_be_drawn_and_sent_back(player_client, armand, bertrand):
    affairs, activities = list(sheets.catalogue(Affair)), list(sheets.catalogue(Activity))
    while affairs or activities:
        sheet = {f"week{week}": [order(do) for do in activities[3 * week - 3 : 3 * week]] for week in (1, 2, 3, 4)}
        sheet["affairs"], affairs, activities = [order(do) for do in affairs[:30]], affairs[30:], activities[12:]
        save(armand, sheet)
        paper = Paper(player_client)
        blank = (name for name, value in paper.values.items() if not value and f'id="{name}-problem"' in paper.html)
        paper.send({name: [*paper.offers.get(name, "1")][-1] for name in blank})
        assert {name: [order(each["do"]) for each in saved(armand).get(name, [])] for name in sheet} == sheet


def test_a_stale_tab_keeps_what_he_wrote_and_lets_him_insist(paper, armand):
    save(armand, {"week1": [order("rest")]})
    paper = paper.send({"week1.0.do": "monastery"})
    assert (paper.response.status_code, paper.values["week1.0.do"]) == (409, "monastery")
    assert saved(armand)["week1"] == [order("rest")]
    assert 'value="insist:1625-09/1"' in paper.html
    paper.send(act="insist:1625-09/1")
    assert saved(armand)["week1"] == [order("monastery")]


def test_a_tab_from_last_month_is_shown_what_it_would_replace(campaign, paper, armand):
    play_month(campaign)
    save(armand, {"week3": [order("monastery")], "duel": {"routines": ["kick"]}}, ready=True)
    paper = paper.send({"week1.0.do": "rest"})
    assert (paper.response.status_code, "<h1>Orders for October 1625" in paper.html) == (409, True)
    assert paper.response.context["differences"] == [
        ("Way of living", "Plain living", "Whatever my level needs"),
        ("Week 1", "", "Rest"),
        ("Week 3", "Stay at the monastery", ""),
        ("Duelling: routines", "Kick", ""),
    ]


def test_a_late_sheet_is_told_so(paper, turn):
    closing.close(turn.pk)
    assert "Orders for September 1625 have closed, so this was not saved." in paper.send().html


def test_a_petition_is_answered_on_the_sheet(campaign, player_client, armand, bertrand):
    [petition] = save(bertrand, {"affairs": [order("lend", to="armand", amount=100)]}).petitions
    assert petition.text in player_client.get("/c/paris/").text
    Paper(player_client).send({f"answers.{petition.key}": "accept"})
    assert petition.text not in player_client.get("/c/paris/").text
    play_month(campaign)
    assert "Lent" in [entry.kind for entry in armand.reports.get().entries()]


def test_a_new_month_keeps_his_policies_and_repeats_his_weeks_when_asked(campaign, player_client, armand):
    habits = {"support": "concon", "policy": {"borrow_up_to": 30}}
    save(armand, {"week2": [order("monastery")], "special": "Once only", **habits})
    play_month(campaign)
    paper = Paper(player_client).send()
    assert saved(armand) == habits
    paper.send(act="repeat")
    assert saved(armand) == {"week2": [order("monastery")], **habits}


def test_standing_orders_fill_the_next_months_sheet(campaign, paper, player_client):
    paper.send({"week4.0.do": "monastery"}, act="stand")
    play_month(campaign)
    paper = Paper(player_client)
    assert paper.values["week4.0.do"] == "monastery"
    assert "These are your standing orders" not in paper.send(act="unstand").html


def test_a_man_in_the_country_has_no_weeks_until_he_returns(player_client, armand):
    armand.whereabouts = "country"
    armand.save()
    paper = Paper(player_client)
    assert "week1.0.do" not in paper.offers
    assert "week1.0.do" in paper.send({"affairs.0.do": "return"}).offers


def test_queries_do_not_grow_with_the_campaign(campaign, player_client, armand):
    def queries():
        paper = Paper(player_client).send({"week1.0.do": "rest"})
        with CaptureQueriesContext(connection) as made:
            paper.send({"week1.0.do": "monastery"})
        return len(made)

    few = queries()
    births.add_rivals(campaign, 40)
    assert queries() == few


def test_only_a_player_with_a_character_has_a_sheet(turn, client, stranger_client, player_client):
    assert client.get(ORDERS).url == f"/accounts/login/?next={ORDERS}"
    assert stranger_client.post(ORDERS).status_code == 403
    assert player_client.get(ORDERS).url == "/c/paris/birth/"


def test_a_man_who_is_to_be_posted_has_the_sheet_of_the_front(campaign, player_client, armand):
    Posting.objects.create(campaign=campaign, man=armand, cause=Posting.Cause.DEBT, begins=campaign.month)
    paper = Paper(player_client)
    assert "front.bravery" in paper.values
    assert "bawdyhouse" not in paper.offers.get("week1.0.do", {})
    assert paper.response.context["tally"].to_keep == 0


def test_options_that_cannot_go_together_are_told_so_and_the_rest_kept(armand):
    result = save(armand, {"front": {"bravery": 1, "poltroonery": 1, "nonsense": 1}, "support": "concon"})
    assert (set(result.problems), result.sheet.support) == ({"front", "front.nonsense"}, "concon")


def test_a_list_that_he_empties_does_not_go_back_to_its_default(paper, armand):
    paper.send({name: "" for name in paper.values if name.startswith("duel.challenge_on")})
    assert saved(armand)["duel"] == {"challenge_on": []}


def test_routines_keep_their_order(paper, armand):
    paper.send(act="set:duel.routines:lunge,parry").send(act="add:duel.routines:kick").send(act="down:duel.routines.0")
    assert saved(armand)["duel"] == {"routines": ["parry", "lunge", "kick"]}


def test_a_guest_is_told_the_week(paper, armand, bertrand):
    armand.club = "red-phillips"
    armand.save()
    paper.send({"week3.0.do": "club"}).send({"week3.0.guests.0": "bertrand"})
    assert bertrand.petitions_received.get().text.startswith("Week 3: Armand invites you")


def test_he_is_warned_before_his_lady_leaves(campaign, player_client, armand):
    Lady.objects.create(campaign=campaign, name="Marie", social_level=4, lover=armand, months_neglected=1)
    paper = Paper(player_client).send({"week1.0.do": "bawdyhouse"})
    assert "You spend no week with Marie, and she will leave you." in paper.html
    assert "You spend no week" not in paper.send({"week2.0.do": "visit"}).html


@pytest.mark.parametrize(
    "act",
    [
        "remove:affairs.9",
        "up:",
        "add:support:x",
        "add:week1",
        "set:affairs:a,b",
        "add:answers",
        "add:affairs.0.x",
        "restore:",
    ],
)
def test_a_button_that_fits_nothing_breaks_nothing(paper, act):
    assert paper.client.post(ORDERS, {**paper.values, "act": act}, follow=True).status_code in (200, 404)


def test_influence_offers_only_the_favours_that_he_has_left(player_client, armand):
    for level in (2, 7):
        Favour.objects.create(campaign=armand.campaign, key=f"favour-{level}", man=armand, level=level)
    paper = Paper(player_client).send({"affairs.0.do": "influence"})
    assert list(paper.offers["affairs.0.favours.0"]) == ["", "2", "7"]
    paper = paper.send({"affairs.0.decision.what": "trial", "affairs.0.favours.0": "7"})
    assert list(paper.send({"affairs.1.do": "influence"}).offers["affairs.1.favours.0"]) == ["", "2"]


def test_a_policy_is_offered_in_its_own_words(paper):
    assert paper.offers["policy.verdict"] == {
        "accept": "Guilty",
        "refuse": "Not guilty",
        "roll": "Leave it to the dice",
    }
