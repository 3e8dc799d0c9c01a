import pytest

from arcadia.engine.secrecy import Knowledge
from characters.ambition import all_ambitions, ambition_of, ambitions_open_to
from characters.month import Month
from characters.tables.rivals import AMBITIONS
from domains.rules.provinces import draw_map
from society.orders.clubs import Club, Toady
from society.rivals.evenings import Evening
from tests.playing import Paris, man
from turns.rivals import plan_month
from turns.rules import sheets
from turns.simulation.campaigns import in_memory


def advice(paris, aim, evenings=()):
    return plan_month(paris.month, paris.man("Armand"), aim, evenings)


def ordered(plan):
    return [order.key() for order in sheets.orders_on(plan.sheet)]


def test_the_table_knows_every_ambition():
    assert sorted(AMBITIONS) == sorted(all_ambitions())


@pytest.mark.parametrize(
    ("aim", "order", "rung"),
    [
        ("colonelcy", "join_regiment", "A place in a regiment"),
        ("mitre", "take_orders", "Priest"),
        ("estate", "buy_holding", "A holding in the provinces"),
        ("sword", "practise", "Instructor at Le Souris"),
        ("ministry", "sponsor", "The title of Chevalier"),
    ],
)
def test_each_aim_takes_its_own_first_step_and_says_why(aim, order, rung):
    paris = Paris(man("Armand", sl=8, cash=3000))
    draw_map(paris.month)
    plan = advice(paris, aim)
    assert order in ordered(plan)
    assert plan.rung.name == rung
    assert all(reason.why for reason in plan.reasons)


def test_advice_is_the_same_each_time_and_leaves_the_month_as_it_was():
    paris = Paris(man("Armand", sl=8, cash=3000))
    before = paris.month.world.snapshot()
    assert advice(paris, "colonelcy") == advice(paris, "colonelcy")
    assert {label: rows for label, rows in paris.month.world.snapshot().items() if rows} == {
        label: rows for label, rows in before.items() if rows
    }


def test_he_borrows_for_a_commission_only_if_his_income_will_repay_it():
    def borrows(allowance):
        private = man("Armand", sl=3, cash=0, allowance=allowance, regiment="4A", rank="private")
        return "borrow" in ordered(advice(Paris(private), "colonelcy"))

    assert (borrows(30), borrows(5)) == (True, False)


def test_he_goes_where_the_diary_says_that_he_is_welcome():
    paris = Paris(
        man("Armand", sl=4, cash=100), man("Blaise", sl=9, club="hunters"), man("Claude", sl=10, club="hunters")
    )
    evenings = [
        Evening(paris.man("Blaise"), 2, Club(guests=("3",))),
        Evening(paris.man("Claude"), 3, Club(guests=("5",))),
        Evening(paris.man("Claude"), 4, Club(guests=("3",), cut=("Armand",))),
    ]
    weeks = advice(paris, "eminence", evenings).sheet.weeks
    calls = [(week, each[0].host) for week, each in enumerate(weeks, 1) if each and isinstance(each[0], Toady)]
    assert calls == [(2, "Blaise")]


def test_a_rival_turns_to_his_next_ambition_when_one_is_met_or_not_played():
    def ambition(**house_rules):
        paris = Paris(man("Armand", sl=8, cash=10), **house_rules)
        paris.man("Armand").temperament = "squire"
        return ambition_of(paris.month, paris.man("Armand")).key

    assert (ambition(), ambition(rules={"holdings": False})) == ("estate", "fortune")


def test_any_man_can_be_advised_toward_any_aim_that_is_open_to_him():
    *_, played = in_memory(10, 11)
    knowledge = Knowledge(played.world.snapshot(), played.tables)
    for key in played.living:
        known = Month(played.date + 1, knowledge.world(key), played.tables)
        for aim in ambitions_open_to(known, known.living[key]):
            plan = plan_month(known, known.living[key], aim.key)
            assert sheets.loads(sheets.dumps(plan.sheet)) == plan.sheet
            assert [reason for reason in plan.reasons if not reason.why] == []
