"""Asking a rival for something, and hearing his answer to a petition, through the site."""

import pytest

from characters.models import Debt, Regard
from duelling.models.duels import Reputation
from society.models.influence import Favour
from tests.playing import order, sheet
from tests.turns.sheet.table import ORDERS, gentleman, play_month, save, saved
from turns.models import SentPetition
from turns.models.press import Invitation

RAOUL = "/c/paris/rivals/raoul/"


@pytest.fixture
def armand(open_turn, player):
    man = gentleman(open_turn.campaign, "Armand", player=player, club="red-phillips")
    save(man, {})
    return man


@pytest.fixture
def raoul(open_turn, armand):
    """He has written an empty sheet."""
    man = gentleman(open_turn.campaign, "Raoul", temperament="soldier", social_level=6, cash=5000, club="hunters")
    save(man, {})
    open_turn.rivals_briefed = True
    open_turn.save()
    return man


def change(man, **columns):
    for name, value in columns.items():
        setattr(man, name, value)
    man.save()


def feels(raoul, armand, points):
    campaign = raoul.campaign
    Regard.objects.create(campaign=campaign, rival=raoul, man=armand, points=points, as_of=campaign.month)


def ask(client, what, number, **more):
    return client.post(RAOUL, {"what": what, "number": number, **more}, follow=True).text


def after_the_month(campaign, *men):
    play_month(campaign)
    for man in men:
        man.refresh_from_db()


def test_an_evening_that_costs_him_nothing_is_had_for_the_asking(raoul, armand, player_client, campaign):
    assert "Yes. It costs him nothing." in ask(player_client, "evening", 2)
    assert saved(armand)["week2"] == [order("toady", host="raoul")]
    play_month(campaign)
    assert "You spent an evening with him" in player_client.get(RAOUL).text


def test_an_evening_that_costs_him_status_has_a_price(raoul, armand, player_client, campaign):
    change(raoul, social_level=13)  # nine levels above him: 2 SP, at 4 crowns for each of his levels
    assert "He has a price: 104 crowns" in ask(player_client, "evening", 1)
    assert "He has a price: 104 crowns" in ask(player_client, "evening", 1, paying=103)
    assert saved(raoul) == {}
    assert "Agreed, for 104 crowns." in ask(player_client, "evening", 1, paying=104)
    after_the_month(campaign, armand)
    assert armand.cash == 500 - 104 - 5 - 2 * 4  # and his dues and plain living


@pytest.mark.parametrize(("regard", "repaid"), [(0, 44), (25, 40)])
def test_a_stranger_lends_at_interest_and_a_friend_without(raoul, armand, player_client, campaign, regard, repaid):
    feels(raoul, armand, regard)
    ask(player_client, "loan", 40, paying=repaid - 40)
    assert "One loan at a time" in ask(player_client, "loan", 1)
    play_month(campaign)
    assert list(Debt.objects.values_list("borrower", "lender", "amount")) == [(armand.pk, raoul.pk, repaid)]


def test_he_cannot_borrow_from_every_rival_in_one_month(raoul, armand, player_client, campaign):
    save(gentleman(campaign, "Remy", temperament="squire", cash=5000), {})
    ask(player_client, "loan", 40, paying=4)
    second = player_client.post("/c/paris/rivals/remy/", {"what": "loan", "number": 40, "paying": 4})
    assert "offered one loan this month already" in second.text


@pytest.mark.parametrize(("regard", "price"), [(10, 140), (35, 0)])
def test_a_favour_is_sold_to_an_acquaintance_and_given_to_a_friend(
    raoul, armand, player_client, campaign, regard, price
):
    feels(raoul, armand, regard)
    Favour.objects.create(campaign=campaign, man=raoul, level=2, source="Won by chance")
    ask(player_client, "favour", 2, paying=price)
    after_the_month(campaign, armand)
    assert list(Favour.objects.filter(level=2).values_list("man", flat=True)) == [armand.pk]
    assert armand.cash == 500 - price - 5 - 2 * 4
    assert Regard.objects.get().points == (regard if price else regard - 15)


@pytest.mark.parametrize(
    ("regard", "what", "number", "reason"),
    [
        (-25, "evening", 1, "will not be seen with an enemy"),
        (-1, "loan", 1, "does not lend to a man he dislikes"),
        (0, "loan", 41, "not know you well enough for more than 40 crowns"),
        (0, "favour", 1, "does not use his influence for a stranger"),
        (50, "favour", 9, "no favour of that level to spare"),
        (0, "evening", 5, "Give a number from 1 to 4."),
        (0, "loan", "lots", "Enter a whole number."),
    ],
)
def test_a_refusal_has_its_reason_and_changes_nothing(raoul, armand, player_client, regard, what, number, reason):
    feels(raoul, armand, regard)
    assert reason in ask(player_client, what, number, paying=1_000_000)
    assert saved(raoul) == {}


def test_he_is_not_the_guest_of_a_lesser_man_who_is_no_friend(raoul, armand):
    save(armand, sheet(week3=order("club", guests=["raoul"])))
    assert SentPetition.objects.get().reply == "No. He is the guest of a lesser man only if they are friends."


def test_an_invitation_is_answered_at_once_and_he_is_free_again_if_it_is_withdrawn(raoul, armand, player_client):
    change(armand, social_level=7)
    save(armand, sheet(week3=order("club", guests=["raoul"])))
    assert "Yes. He will come in week 3." in player_client.get(ORDERS).text
    assert saved(raoul)["week3"] == [order("toady", host="armand")]
    save(armand, {})
    assert saved(raoul) == {}


def test_he_gives_a_host_one_week_and_keeps_a_better_engagement(raoul, armand, campaign):
    change(armand, social_level=7)
    patron = gentleman(campaign, "Remy", temperament="squire", social_level=12, club="bothwells")
    save(raoul, sheet(week1=order("toady", host=patron.key)))
    inviting = order("club", guests=["raoul"])
    save(armand, sheet(week1=inviting))
    assert SentPetition.objects.get().reply == "No. He has an evening that week that will do more for him."
    save(armand, sheet(week1=inviting, week2=inviting, week3=inviting))
    assert [week for week in (1, 2, 3) if order("toady", host="armand") in saved(raoul).get(f"week{week}", [])] == [2]


def test_he_will_not_be_lent_money_that_he_does_not_need(raoul, armand):
    save(armand, sheet(affairs=order("lend", to="raoul", amount=100, repay=110)))
    assert SentPetition.objects.get().reply == "No. He has no need of so much."


@pytest.mark.parametrize(("repay", "reply"), [(55, "Yes. He can use it"), (56, "No. The moneylenders ask less.")])
def test_one_who_is_saving_takes_a_loan_on_fair_terms(raoul, armand, repay, reply):
    change(raoul, cash=0, allowance=40, club="", regiment="4A", rank="private")
    save(armand, sheet(affairs=order("lend", to="raoul", amount=50, repay=repay)))
    assert SentPetition.objects.get().reply.startswith(reply)


@pytest.mark.parametrize(("won", "reply"), [(0, "Yes. He needs no cause"), (1, "He will meet you only if")])
def test_he_fights_for_sport_but_not_with_a_better_blade(raoul, armand, campaign, won, reply):
    Reputation.objects.create(campaign=campaign, man=armand, won=won)
    save(armand, sheet(affairs=order("challenge", opponent="raoul")))
    assert SentPetition.objects.get().reply.startswith(reply)


def test_he_comes_to_an_evening_that_is_posted_in_the_diary(raoul, armand, campaign, open_turn):
    change(armand, social_level=7)
    save(armand, sheet(week1=order("club", guests=["anyone"])))
    Invitation.objects.create(turn=open_turn, host=armand, week=1, place="Red Phillips")
    play_month(campaign)
    assert saved(raoul)["week1"] == [order("toady", host="armand")]


def test_the_list_shows_a_player_only_his_own_standing(raoul, armand, blaise, player_client, rival_client):
    feels(raoul, armand, -60)
    pages = [client.get("/c/paris/rivals/").text for client in (player_client, rival_client)]
    assert ["Sworn enemy" in page for page in pages] == [True, False]
    assert player_client.get("/c/paris/rivals/blaise/").status_code == 404
