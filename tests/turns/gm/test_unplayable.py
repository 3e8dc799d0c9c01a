"""Values that the game cannot play: refused by every way in, and mended if an earlier release let them in."""

import pytest

from arcadia.campaigns.models import Campaign
from characters.models import Character
from tests.turns.sheet.table import gentleman, save
from tests.writes.forms import form_on
from turns.house_rules import amending
from turns.models import Turn
from turns.sheet import closing


@pytest.fixture(autouse=True)
def _no_trial_years(monkeypatch):
    monkeypatch.setattr(amending, "breakdown", lambda rules: "")


def rules_form(table, topic):
    return form_on(table.client, f"/admin/turns/amendment/{table.campaign.pk}/{topic}/", "Save")


def test_the_rules_of_a_failed_month_are_mended_for_that_month(table, player):
    save(gentleman(table.campaign, "Armand", player=player, social_level=9, cash=5000), {})
    Campaign.objects.update(house_rules={"status": {"support": {"none": {"cost_per_level": 3}}}})
    closing.close(table.turn.pk)
    Turn.objects.update(state=Turn.State.FAILED, error="ZeroDivisionError")
    page = rules_form(table, "holdings").send(act="save", levels_per_status=2, follow=True).text
    assert f"It holds from {table.turn}" in page
    table.press("resolve_again")
    assert (table.turn.state, table.campaign.house_rules["holdings"]) == ("review", {"levels_per_status": 2})


def test_a_figure_that_an_earlier_release_let_in_is_mended_at_once(table, armand):
    Campaign.objects.update(house_rules={"holdings": {"levels_per_status": 0}})
    rules_form(table, "holdings").send(act="save", levels_per_status=3)
    assert (table.turn.state, table.campaign.house_rules) == ("open", {})


@pytest.mark.parametrize(("field", "value"), [("cash", 2_147_483_647), ("social_level", 32_767), ("strength", 32_767)])
def test_a_number_that_play_could_overflow_is_refused(table, armand, field, value):
    form = form_on(table.client, f"/admin/characters/character/{armand.pk}/change/", "Purse")
    assert "Give a number from" in form.send(**{field: value}).text
    assert getattr(Character.objects.get(), field) == getattr(armand, field)


def test_a_purse_that_an_earlier_release_let_in_does_not_stop_the_month(table, armand):
    Character.objects.update(cash=2_147_483_647, allowance=100)
    table.publish()
    assert table.campaign.turns.published().count() == 1
    assert Character.objects.get().cash < 2**31
