import pytest

from tests.playing import Paris, man, order, play
from tests.society.ledger import crowns, status

HOUSE, HIS = "the house’s die", "beating the house"
LIMITS = [
    ("fleur-de-lys", 150, None, 600),
    ("bothwells", 100, None, 500),
    ("hunters", 40, 200, 300),
    ("horse-guards", 50, 250, 300),
    ("blue-gables", 30, 150, 200),
    ("frog-and-peach", 20, 100, 150),
    ("red-phillips", 10, 50, 150),
]


def bet(dice, club="blue-gables", cash=5000, **bets):
    return play(
        man("Armand", club=club, cash=cash, week1=order("club" if club else "bawdyhouse", bets=bets)), dice=dice
    )


@pytest.mark.parametrize(("club", "minimum", "limit", "divisor"), LIMITS)
def test_each_club_has_its_stakes_and_divisor(club, minimum, limit, divisor):
    paris = Paris(man("Armand", club=club))
    stakes = (minimum - 1, minimum, limit or 5000, (limit or 5000) + 1)
    taken = [paris.refusal("Armand", "club", bets={"count": 1, "stake": stake}) is None for stake in stakes]
    assert taken == [False, True, True, limit is None]
    for stake, gain in ((divisor // 5, 1), (divisor // 5 - 1, 0)):
        assert status(bet({}, club, count=5, stake=stake), "Armand", "Playing high") == gain * (stake >= minimum)


def test_a_refusal_says_what_is_allowed():
    paris = Paris(man("Armand", club="hunters"))
    assert paris.refusal("Armand", "club", bets={"count": 1, "stake": 5}) == "Hunter’s takes bets of 40 to 200 crowns."
    assert "no more than 9 bets" in paris.refusal("Armand", "club", bets={"count": 10, "stake": 40})


@pytest.mark.parametrize(("his", "result"), [(4, (50, 1)), (3, (-50, -1)), (2, (-50, -1))])
def test_he_wins_only_by_beating_the_house(his, result):
    paris = bet({HOUSE: 3, HIS: his}, count=1, stake=50)
    assert (crowns(paris, "Armand", "Bet"), status(paris, "Armand", "Bet")) == result


def test_a_cut_loses_half_the_stake_and_counts_half():
    paris = bet({HOUSE: [5, 6, 4], HIS: 6}, count=3, stake=145, cut_on=5)
    assert crowns(paris, "Armand", "Bet") == -73 - 73 + 145
    assert (status(paris, "Armand", "Bet"), status(paris, "Armand", "Playing high")) == (-1, 1)


def test_he_stops_when_he_cannot_cover_a_stake():
    paris = bet({HOUSE: 6}, cash=250, count=9, stake=100)
    assert (crowns(paris, "Armand", "Bet"), status(paris, "Armand", "Bet")) == (-200, -2)


def test_a_bawdyhouse_has_no_limit_and_no_divisor():
    paris = bet({HOUSE: 1, HIS: 2}, club="", count=1, stake=4000)
    assert (crowns(paris, "Armand", "Bet"), paris["Armand"]["sp"]) == (4000, 1)


@pytest.mark.parametrize(("cash", "die", "stolen"), [(1000, 1, 100), (55, 1, 26), (1000, 2, 0)])
def test_footpads_take_half_his_cash_up_to_a_hundred(cash, die, stolen):
    armand = man("Armand", cash=cash, week1=order("bawdyhouse"))
    paris = play(armand, rules={"footpads": True}, dice={"avoiding footpads": die})
    assert crowns(paris, "Armand", "Footpads") == -stolen
