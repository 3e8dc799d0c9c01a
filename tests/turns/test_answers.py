"""What becomes of an answer to a petition when the other man changes his mind, or his luck."""

import pytest

from tests.domains.estates import Estate, lord, trait
from tests.playing import Paris, man, order, play
from turns.rules import sheets

CHALLENGE = order("challenge", opponent="Blaise")
VOLUNTEER = order("volunteer")
ACCEPTS = man("Blaise", answers={"challenge:Armand": "accept"})


@pytest.mark.parametrize("affairs", [[CHALLENGE, VOLUNTEER], [VOLUNTEER, CHALLENGE]])
def test_he_learns_that_his_challenger_has_gone_to_the_front(affairs):
    paris = play(man("Armand", affairs=affairs), ACCEPTS, dice={"death": 2})
    assert "You had answered Armand’s challenge, but it came to nothing. He is at the front." in paris.report("Blaise")


def test_a_loan_that_could_not_be_paid_out_does_not_betray_the_lenders_purse():
    lender = man("Armand", cash=5, affairs=order("lend", to="Blaise", amount=100, repay=110, months=1))
    paris = play(lender, man("Blaise", answers={"loan:Armand:100:110:1626-02": "accept"}))
    [told] = [entry.text for entry in paris.entries("Blaise") if entry.kind == "AnsweredInVain"]
    assert told == (
        "You had answered Armand’s offer of a loan, but it came to nothing. "
        "He withdrew it, changed its terms or could not go on with it."
    )


def test_a_duel_that_both_asked_for_and_both_accepted_is_not_in_vain():
    armand = man("Armand", affairs=CHALLENGE, answers={"challenge:Blaise": "accept"})
    blaise = man("Blaise", affairs=order("challenge", opponent="Armand"), answers={"challenge:Armand": "accept"})
    paris = play(armand, blaise)
    assert "AnsweredInVain" not in paris.told("Armand") + paris.told("Blaise")


@pytest.mark.parametrize(("answers", "comes"), [({}, True), ({"invitation:Armand:Blaise:club": "refuse"}, False)])
def test_a_refusal_stands_when_the_host_offers_to_pay(answers, comes):
    host = man("Armand", sl=5, club="red-phillips", week1=order("club", guests=["Blaise"], treat=True))
    paris = Paris(host, man("Blaise"))
    paris.script.sheets["Blaise"] = sheets.read({"answers": answers})
    assert ("Armand" in paris.play().report("Blaise")) is comes


def test_a_refusal_stands_when_the_challenge_becomes_mortal():
    armand = man("Armand", affairs=order("challenge", opponent="Blaise", to_the_death=True))
    blaise = man("Blaise", answers={"challenge:Armand": "refuse"}, policy={"challenge": "accept"})
    assert "Dismissed" in play(armand, blaise).news()


def test_a_ruler_learns_that_a_purchase_has_ended_his_treaty():
    estate = Estate(lord(), man("Blaise", sl=12, cash=100_000))
    estate.give(trait("Persuasion", 4), ruler=order("treaty", neighbour="Valmont", kind="peace"))
    estate.play(orders={"Armand": {}, "Blaise": {"affairs": order("buy_holding", holding="Valmont")}})
    assert "Blaise has bought Valmont, and your treaty of peace" in estate.report("Armand")
