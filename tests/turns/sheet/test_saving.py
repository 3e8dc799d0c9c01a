from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
import time_machine
from django.db import connection

from arcadia.campaigns.models import Campaign
from characters.models import Character
from tests.playing import order
from tests.turns.sheet.table import play_month, save, saved
from turns.lifecycle import resolving
from turns.models import Orders, SentPetition, Turn
from turns.sheet import closing
from turns.sheet.repeating import send_standing_petitions, set_standing_orders, standing_orders
from turns.sheet.saving import NotSavedError, StaleSheetError, TooLateError, WrongMonthError

MONASTERY = {"week1": [order("monastery")]}
LOAN = {"affairs": [order("lend", to="bertrand", amount=100)]}


def after_petitions_close(turn):
    return time_machine.travel(turn.petitions_close + timedelta(minutes=1))


def test_a_stale_tab_overwrites_nothing(armand):
    save(armand, MONASTERY, version=0)
    with pytest.raises(StaleSheetError):
        save(armand, {}, version=0)
    assert saved(armand) == MONASTERY


def test_a_tab_left_open_does_not_land_in_the_next_month(campaign, turn, armand):
    play_month(campaign)
    with pytest.raises(WrongMonthError, match="written for September 1625, but it is now October 1625"):
        save(armand, MONASTERY, month=turn.month, version=0)
    assert not Orders.objects.exists()


def test_a_sheet_is_late_from_the_deadline_even_before_the_month_is_closed(turn, armand):
    with time_machine.travel(turn.deadline), pytest.raises(TooLateError):
        save(armand, MONASTERY)


def test_only_the_gm_saves_a_sheet_in_review(turn, armand):
    closing.close(turn.pk)
    resolving.play(turn.pk)
    with pytest.raises(TooLateError):
        save(armand, {})
    save(armand, MONASTERY, by_gm=True)
    assert saved(armand) == MONASTERY


def test_of_two_first_saves_at_once_one_is_kept_and_the_other_told(transactional_db, armand):
    together = Barrier(2)

    def first_save(words):
        together.wait()
        try:
            return save(armand, {"special": words}, version=0).sheet.special
        except NotSavedError:
            return None
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as tabs:
        acknowledged = [words for words in tabs.map(first_save, ["left", "right"]) if words]
    assert acknowledged == [saved(armand)["special"]]


@pytest.mark.parametrize(
    ("wrong", "problems"),
    [
        (order("borrow", amount="lots"), {"affairs.0.amount": "Give a whole number from 0 to 1,000,000."}),
        (order("give", amount=5), {"affairs.0.to": "Choose one."}),
        (order("rest"), {"affairs.0.do": "“rest” is not an order that can be given here."}),
        (order("borrow", sum=5), {"affairs.0.sum": "There is no option “sum” here."}),
        (order("borrow", when={"week_failed": 9}), {"affairs.0.when.week_failed": "Give a whole number from 1 to 4."}),
        ("borrow", {"affairs.0": "This should be a group of options."}),
    ],
)
def test_a_wrong_order_is_left_out_and_the_rest_kept(armand, wrong, problems):
    result = save(armand, {"affairs": [wrong, order("borrow", amount=50)], **MONASTERY})
    assert result.problems == problems
    assert [each.amount for each in result.sheet.affairs] == [50]
    assert [each.key() for each in result.sheet.week1] == ["monastery"]


def test_an_order_that_names_nobody_has_a_message_at_that_field(armand):
    result = save(armand, {"affairs": [order("will", heir="ghost")]})
    assert result.problems == {"affairs.0.heir": "There is no gentleman “ghost” to be found."}


def test_an_order_refused_now_is_kept_with_a_warning(armand, bertrand):
    result = save(armand, {"affairs": [order("give", to="bertrand", amount=900)]})
    assert result.warnings == {"affairs.0": "It costs 900 crowns, and you have 500."}
    assert len(result.sheet.affairs) == 1


def test_a_petition_is_sent_once_and_withdrawn_with_its_order(armand, bertrand):
    assert [each.to_id for each in save(armand, LOAN).newly_sent] == [bertrand.pk]
    assert save(armand, LOAN | MONASTERY).newly_sent == []
    save(armand, MONASTERY)
    assert not SentPetition.objects.exists()


def test_a_late_loan_is_not_made_whatever_the_sheet_claims(campaign, turn, armand, bertrand):
    save(bertrand, {"policy": {"loan": "accept"}})
    with after_petitions_close(turn):
        result = save(armand, LOAN | {"late": []})
    assert result.sheet.late == (result.petitions[0].key,)
    play_month(campaign)
    assert [entry.kind for entry in armand.reports.get().entries() if entry.stage == "Affairs"] == ["OrderFailed"]


def test_a_petition_that_stood_at_closing_may_be_taken_off_and_put_back(turn, armand, bertrand):
    save(armand, LOAN)
    with after_petitions_close(turn):
        save(armand, {})
        assert save(armand, LOAN).sheet.late == ()


def test_the_gm_sends_no_petition_late(turn, armand, bertrand):
    with after_petitions_close(turn):
        assert save(armand, LOAN, by_gm=True).sheet.late == ()


def test_the_last_man_to_be_ready_closes_the_month(turn, armand, bertrand, django_capture_on_commit_callbacks):
    Campaign.objects.update(early_when_ready=True)
    states = []
    for man in (armand, bertrand):
        with django_capture_on_commit_callbacks(execute=True):
            save(man, {}, ready=True)
        states.append(Turn.objects.get(pk=turn.pk).state)
    assert [state == "open" for state in states] == [True, False]


def test_standing_orders_keep_nothing_that_belongs_to_one_month(campaign, armand):
    campaign.refresh_from_db()
    set_standing_orders(campaign, "armand", MONASTERY | {"special": "A word", "answers": {"loan:x": "accept"}})
    assert standing_orders(armand) == MONASTERY


def test_standing_orders_send_their_petitions_each_month(campaign, armand, bertrand):
    campaign.refresh_from_db()
    Character.objects.update(club="red-phillips")
    set_standing_orders(campaign, "armand", {"week1": [order("club", guests=["bertrand"])]})
    play_month(campaign)
    october = campaign.turns.current().get()
    send_standing_petitions(october)
    assert list(october.petitions.values_list("sender", "to")) == [(armand.pk, bertrand.pk)]


def test_standing_orders_cannot_be_slipped_into_a_closed_month(campaign, turn, armand):
    campaign.refresh_from_db()
    closing.close(turn.pk)
    with pytest.raises(TooLateError):
        set_standing_orders(campaign, "armand", MONASTERY)


def test_a_sheets_page_leaves_no_rows_for_the_garbage_collector(armand, player_client):
    page = player_client.get("/c/paris/orders/")
    assert "Armand" in page.text
    assert vars(page.context["rehearsal"].man) == {}
