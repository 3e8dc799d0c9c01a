import pytest

from characters.models import Posting
from characters.rules.money import wealth
from tests.playing import Paris, man, order, play


def test_a_loan_falls_due_with_a_tenth_more_at_the_sixth_reckoning():
    paris = Paris(man("Armand", sl=1, affairs=order("borrow", amount=95))).play()
    for _ in range(4):
        paris.play(orders={"Armand": {}})
    assert paris["Armand"]["debt"] == 95
    assert (paris.play()["Armand"]["debt"], paris["Armand"]["cash"]) == (0, 1000 + 95 - 105 - 6 * 2)


def test_early_repayment_bears_the_full_interest():
    facts = play(man("Armand", affairs=[order("borrow", amount=300), order("repay", amount=100)]))["Armand"]
    assert (facts["debt"], facts["cash"]) == (200, 1000 + 300 - 110 - 8)


def test_an_unpaid_debt_is_a_disgrace_until_it_is_paid():
    paris = Paris(
        man("Armand", sl=1, cash=0, affairs=order("borrow", amount=100)), man("Blaise"), month="1625-09"
    ).play()
    for _ in range(5):
        paris.play(orders={"Armand": {}})
    assert [posting.cause for posting in paris.month.world.all(Posting)] == ["debt"]
    paris.play(orders={"Blaise": {"affairs": order("give", to="Armand", amount=50)}})
    assert (paris["Armand"]["debt"], paris.month.world.all(Posting)) == (0, [])


def test_a_man_in_debt_cannot_give():
    paris = play(
        man("Armand", affairs=[order("borrow", amount=1), order("give", to="Blaise", amount=5)]), man("Blaise")
    )
    assert (paris["Blaise"]["cash"], "repay the moneylenders" in paris.report("Armand")) == (992, True)


def test_a_newcomer_needs_the_gms_leave_to_give():
    paris = Paris(man("Armand"), man("Blaise"))
    paris.man("Armand").arrived = paris.date + -5
    assert "GM’s leave" in paris.refusal("Armand", "give", to="Blaise", amount=5)
    paris.man("Armand").has_leave = True
    assert paris.refusal("Armand", "give", to="Blaise", amount=5) is None


def test_a_loan_is_refused_unless_he_accepts_those_very_terms():
    offer = order("lend", to="Blaise", amount=100, repay=150, months=2)
    assert play(man("Armand", affairs=offer), man("Blaise"))["Blaise"]["cash"] == 992
    other_terms = {"loan:Armand:100:110:1626-02": "accept"}
    assert play(man("Armand", affairs=offer), man("Blaise", answers=other_terms))["Blaise"]["cash"] == 992
    paris = play(man("Armand", affairs=offer), man("Blaise", answers={"loan:Armand:100:150:1626-02": "accept"}))
    assert paris["Blaise"]["cash"] == 1092
    assert paris.play(orders={"Armand": {}})["Armand"]["cash"] == 1000 - 100 + 150 - 8 - 6


def test_a_petition_sent_late_fails():
    offer = order("lend", to="Blaise", amount=100, months=1)
    paris = play(man("Armand", affairs=offer, late=["loan:Armand:100:100:1626-01"]), man("Blaise", loan="accept"))
    assert "after petitions closed" in paris.report("Armand")


def test_his_policy_borrows_what_the_reckoning_lacks():
    facts = play(man("Armand", cash=3, club="red-phillips", policy={"borrow_up_to": 50}))["Armand"]
    assert (facts["cash"], facts["debt"], facts["club"]) == (0, 8 + 5 - 3, "red-phillips")


def test_money_moves_before_other_affairs_wherever_it_stands():
    paris = play(man("Armand", cash=100, affairs=[order("buy_property", kind="house"), order("borrow", amount=400)]))
    assert paris.man("Armand").residence == "house"


@pytest.mark.parametrize(
    ("edges", "name"),
    [((0, 249), "Poor"), ((250, 999), "OK"), ((1000, 4999), "Comfy"), ((5000, 9999), "Rich"), ((10000,), "Filthy")],
)
def test_the_wealth_bands(edges, name):
    for cash in edges:
        paris = Paris(man("Armand", cash=cash))
        assert wealth(paris.month, paris.man("Armand")) == name


def loan(amount, repay, months=6, **borrower):
    lender = man("Armand", cash=9000, affairs=order("lend", to="Blaise", amount=amount, repay=repay, months=months))
    return Paris(lender, man("Blaise", **{"loan": "accept", "sl": 5} | borrower))


@pytest.mark.parametrize(("amount", "repay", "lent"), [(1, 1_000_000, False), (100, 201, False), (100, 200, True)])
def test_no_loan_asks_back_more_than_twice_what_was_lent(amount, repay, lent):
    paris = loan(amount, repay).play()
    assert ("Lent" in paris.told("Blaise"), "may ask back" in paris.report("Armand")) == (lent, not lent)


@pytest.mark.parametrize("tie", ["debt", "newcomer"])
@pytest.mark.parametrize(
    ("repay", "months", "told"),
    [
        (660, 6, "Lent"),
        (661, 6, "LoanForbidden"),
        (661, 12, "LoanForbidden"),
        (630, 3, "Lent"),
        (631, 3, "LoanForbidden"),
    ],
)
def test_a_tied_purse_takes_no_loan_on_worse_terms_than_the_moneylenders(tie, repay, months, told):
    paris = loan(600, repay, months, affairs=[order("borrow", amount=10)] * (tie == "debt"))
    if tie == "newcomer":
        paris.man("Blaise").arrived = paris.date + -5
    assert told in paris.play().told("Blaise")
    assert "moneylenders" not in paris.report("Armand")


def test_he_cannot_borrow_from_the_moneylenders_afterwards_to_pay_usury():
    paris = loan(600, 1200, 1, sl=3, affairs=order("borrow", amount=300)).play()
    assert paris["Armand"]["cash"] == 9000 - 600 - 8 + 610
    paris.play(orders={"Armand": {}, "Blaise": {"affairs": order("repay")}})
    assert "Blaise repaid you 590 crowns." in paris.report("Armand")


@pytest.mark.parametrize(("amount", "repay", "lent"), [(500, 550, True), (500, 551, False), (501, 501, False)])
def test_a_policy_can_take_only_what_the_moneylenders_would_offer(amount, repay, lent):
    assert ("Lent" in loan(amount, repay, loan="if-fair").play().told("Blaise")) is lent


@pytest.mark.parametrize(("leave", "legacy"), [(False, 0), (True, 500)])
def test_a_newcomer_cannot_hand_over_his_purse_by_dying(leave, legacy):
    affairs = [order("will", heir="Blaise"), order("give_up")]
    paris = Paris(man("Armand", whereabouts="captive", affairs=affairs), man("Blaise"))
    paris.man("Armand").arrived, paris.man("Armand").has_leave = paris.date + -5, leave
    assert paris.play()["Blaise"]["cash"] == 992 + legacy
