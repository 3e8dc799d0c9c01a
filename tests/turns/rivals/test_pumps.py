"""What greedy players get out of a year among rivals, and the rules that stop them."""

import pytest

from characters.models import Debt
from society.models.expeditions import Share
from tests.playing import man, order
from tests.turns.rivals import greedy
from tests.turns.rivals.town import Town
from turns.simulation.players import takes_advice


def totals(*players):
    months = list(greedy.ledger(*players, seed=2, months=12))
    crowns = {key: sum(each[key] for _, each, _ in months) for _, each, _ in months for key in each}
    return months, crowns


@pytest.mark.slow
class TestAYearOf:
    def test_sponging_leaves_him_one_creditor(self):
        months, _ = totals(greedy.sponger)
        debts = [[each for each in month.world.all(Debt) if not each.borrower.temperament] for month, _, _ in months]
        assert max(map(len, debts)) == 1

    def test_inviting_his_betters_brings_none_of_them(self):
        months, _ = totals(greedy.lion_hunter)
        assert max(status["Seen with"] for _, _, status in months) <= 0

    def test_usury_earns_less_than_a_months_allowance(self):
        _, crowns = totals(greedy.usurer)
        assert crowns.get("Repaid by", 0) + crowns.get("Loan to", 0) < crowns["Allowance"] / 12
        assert "A favour" not in crowns

    def test_borrowing_for_a_friend_hands_him_nothing(self):
        months, _ = totals(greedy.mule, greedy.fence)
        reports = (report for month, _, _ in months for report in month.chronicle.entries.values())
        lines = [line for report in reports for entry in report for line in entry.lines]
        assert "Loan from the moneylenders" in {line.reason for line in lines}
        assert [
            line for line in lines if line.crowns == 100 and line.reason.startswith(("Gift", "A present", "A favour"))
        ] == []

    @pytest.mark.parametrize(
        "players",
        [
            [greedy.hanger_on],
            [greedy.flatterer],
            [greedy.bully],
            [greedy.speculator],
            [greedy.gambler],
            [greedy.sparring_partner] * 2,
            [greedy.mutual_admirer] * 2,
        ],
        ids=lambda players: players[0].__name__,
    )
    def test_any_other_scheme_gains_little_on_plain_advice(self, players):
        def best_level(players):
            last = totals(*players)[0][-1][0]
            return max(each.peak_level for each in last.living.values() if not each.temperament)

        assert best_level(players) <= best_level([takes_advice] * len(players)) + 2


def test_a_man_may_owe_only_one_rival():
    lending = order("lend", to="Armand", amount=40)
    town = Town(
        man("Armand", policy={"loan": "accept"}), man("Raoul", sl=9, affairs=lending), man("Remy", affairs=lending)
    )
    town.man("Remy").temperament = "squire"
    assert [debt.lender.key for debt in town.play().month.world.all(Debt)] == ["Raoul"]


def test_he_cannot_pass_a_rivals_money_to_a_friend():
    town = Town(
        man("Armand", policy={"loan": "accept"}),
        man("Blaise"),
        man("Raoul", affairs=order("lend", to="Armand", amount=40)),
    )
    assert town.play().refusal("Armand", "give", to="Blaise", amount=40) == "You must first repay Raoul."


@pytest.mark.parametrize(("cash", "inherits"), [(2000, True), (500, False)])
def test_a_bankrupts_share_in_a_ship_does_not_pass_to_his_heir(cash, inherits):
    ventures = [order("borrow", amount=500), order("sponsor", destination="near-east", amount=1000)]
    town = Town(
        man("Armand", sl=5, cash=cash, affairs=[*ventures, order("will", heir="Blaise")]), man("Blaise"), man("Raoul")
    )
    armand = town.play().man("Armand")
    armand.whereabouts, armand.fate = "dead", "fell in a duel"
    town.play(orders={"Armand": None})
    assert [share.sponsor.key for share in town.month.world.all(Share)] == ["Blaise"] * inherits
