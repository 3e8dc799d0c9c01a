import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.playing import Paris, man, order
from turns.simulation.balance import Run, summed_up


def balance(*arguments):
    out = StringIO()
    call_command("balance", "--characters=5", "--months=3", "--seeds=2", *arguments, stdout=out)
    return out.getvalue()


def test_it_counts_levels_failures_and_defaults():
    paris = Paris(
        man("Armand", sl=9, cash=0, affairs=order("repay")),
        man("Blaise", sl=1, cash=0),
    )
    paris.man("Armand").temperament, paris.man("Blaise").temperament = "rake", "squire"
    result = summed_up([Run(paris.play().month for _ in range(2))])
    duellist, lord = result.careers
    # With no SP and no money for his support, he loses two levels a month.
    assert (duellist.name, duellist.levels_a_year, duellist.peak, duellist.highest_in) == ("Duellist", -24, 9, 1)
    assert (lord.name, lord.levels_a_year, lord.peak, lord.highest_in) == ("Lord", 0, 1, 0)
    # Two repayments of nothing fail, beside sixteen weeks of rest.
    assert (result.peaks, result.failed_orders, result.defaults_a_month) == ([9], 2 / 18, 0)


def test_it_needs_no_database_and_gives_the_same_every_time():
    assert balance() == balance()
    careers = json.loads(balance("--json"))["careers"]
    assert [each["name"] for each in careers] == ["Cleric", "Courtier", "Duellist", "Lord", "Soldier"]


def test_a_rule_can_be_tried():
    assert balance("--rule", "status.status_per_level_to_rise = 9") != balance()


def test_it_plays_by_a_campaigns_house_rules(campaign):
    campaign.house_rules = {"status": {"status_per_level_to_rise": 9}}
    campaign.save()
    assert balance("--campaign", campaign.slug) != balance()


@pytest.mark.parametrize(
    ("argument", "words"),
    [
        ("--seeds=0", "from 1 to 100 seeds"),
        ("--rule=interest is high", "is not TABLE.FIGURE=VALUE"),
        ("--rule=mony.interest_percent=5", "names no table"),
        ("--rule=money.intrest=5", "intrest"),
        ("--campaign=nowhere", "no campaign “nowhere”"),
    ],
)
def test_bad_input_is_refused_with_its_cause(db, argument, words):
    with pytest.raises(CommandError, match=words):
        balance(argument)
