import pytest

from characters.petitions import ACCEPT, REFUSE
from characters.tables.army import Army
from military.rules import roster
from tests.military.soldiers import facts, soldier, status, war
from tests.playing import Paris, man, order, play
from tests.society.dock import crowns

ACCEPTED = {"application": 6}
APPLICATION = {
    "RFG": "- - - - - - 5 5 4 4 3 3 2 2 1 1",
    "CG": "- - - - - 5 5 4 4 3 3 2 2 1 1 0",
    "KM": "- - - - - 5 5 4 4 3 3 2 2 1 1 0",
    "DG": "- - - - 5 5 4 4 3 3 2 2 1 1 0 0",
    "QOC": "- - - 5 5 4 4 3 3 2 2 1 1 0 0 -1",
    "ALC": "- - - 5 5 4 4 3 3 2 2 1 1 0 0 -1",
    "CPC": "- - 5 5 4 4 3 3 2 2 1 1 0 0 -1 -1",
    "RM": "- 5 5 4 4 3 3 2 2 1 1 0 0 -1 -1 -2",
    "PM": "5 5 4 4 3 3 2 2 1 1 0 0 -1 -1 -2 -2",
    "27M": "4 4 3 3 2 2 1 1 0 0 -1 -1 -2 -2 -3 -3",
    "4A": "4 4 3 3 2 2 1 1 0 0 -1 -1 -2 -2 -3 -3",
}
COLUMNS = ["RFG", "CG KM", "DG", "QOC ALC", "CPC", "RM", "PM", "", "27M 4A", "frontier"]
#: The least social level, the price, the pay and the status.
THE_REGIMENTS = {
    "private": ("7 6 5 4 3 2 - - - -", "- - - - - - - - - -", "12 10 10 8 8 6 4 4 2 2", "6 5 4 3 3 2 1 0 0 0"),
    "subaltern": (
        "8 7 6 5 4 3 2 2 - -",
        "140 130 120 110 100 90 80 70 60 -",
        "16 14 14 10 10 8 6 6 4 4",
        "7 6 5 4 4 3 2 1 0 0",
    ),
    "captain": (
        "9 8 7 6 5 4 3 3 2 2",
        "150 140 130 120 110 100 90 80 70 -",
        "18 16 16 14 14 12 10 10 8 8",
        "8 7 6 5 5 4 3 2 1 0",
    ),
    "major": (
        "10 9 8 7 6 5 4 4 3 3",
        "170 160 150 140 130 120 110 100 90 -",
        "22 20 20 18 18 16 14 14 12 12",
        "9 8 7 6 6 5 4 3 2 1",
    ),
    "lt-colonel": (
        "11 10 9 8 7 6 5 5 4 4",
        "- - - - - - - - - -",
        "26 24 24 22 22 20 18 18 16 16",
        "10 9 8 7 7 6 5 4 3 2",
    ),
    "colonel": (
        "12 11 10 9 8 7 6 6 5 5",
        "- - - - - - - - - -",
        "30 28 28 26 26 24 22 22 20 20",
        "11 10 9 8 8 7 5 5 4 3",
    ),
}


def join(regiment="27M", rank="", do="join_regiment"):
    return order(do, regiment=regiment, rank=rank)


def spent(paris, name="Armand"):
    return -sum(line.crowns for entry in paris.entries(name) if entry.stage == "Affairs" for line in entry.lines)


class TestJoining:
    @pytest.mark.parametrize("regiment", APPLICATION)
    def test_the_colonels_die_at_each_level(self, regiment):
        row = APPLICATION[regiment].split()
        cells = dict(enumerate([*row, row[-1]], start=1))
        paris = play(*(man(f"SL {sl}", sl=sl, affairs=join(regiment)) for sl in cells), dice={"application": 1})
        for sl, cell in cells.items():
            name = f"SL {sl}"
            assert paris[name]["regiment"] == (regiment if cell != "-" and int(cell) <= 1 else "")
            if cell == "-":
                assert "take nobody below" in paris.report(name)
            else:
                assert paris.roll(name, "application").needed == max(int(cell), 1)

    def test_a_refusal_bars_that_regiment_for_three_months(self):
        paris = Paris(man("Armand", affairs=join())).play({"application": 1})
        assert [paris.play(ACCEPTED)["Armand"]["regiment"] for _ in range(4)] == ["", "", "", "27M"]

    def test_refused_by_one_he_may_try_another(self):
        paris = play(man("Armand", affairs=[join("27M"), join("4A")]), dice={"application": [1, 6]})
        assert paris["Armand"]["regiment"] == "4A"

    @pytest.mark.parametrize(("answer", "die", "regiment"), [(ACCEPT, 1, "27M"), (REFUSE, 6, "")])
    def test_a_player_colonel_decides_for_himself(self, answer, die, regiment):
        colonel = soldier("colonel", "Blaise", policy={"application": answer})
        assert play(man("Armand", affairs=join()), colonel, dice={"application": die})["Armand"]["regiment"] == regiment

    @pytest.mark.parametrize(
        ("given", "rank", "price", "horses"),
        [
            ({}, "major", 60 + 70 + 90 + 300, 3),
            ({"sl": 2}, "captain", 60 + 70 + 100, 1),
            ({"cash": 229}, "subaltern", 60, 0),
            ({"cash": 59}, "private", 0, 0),
        ],
    )
    def test_he_buys_up_as_far_as_level_and_purse_allow(self, given, rank, price, horses):
        paris = play(man("Armand", affairs=join(rank="major"), **given), dice=ACCEPTED)
        assert (*facts(paris, "rank", "horses"), spent(paris)) == (rank, horses, price)

    @pytest.mark.parametrize(("cash", "after"), [(200, ("CPC", 1)), (99, ("", 0))])
    def test_a_trooper_must_buy_a_horse(self, cash, after):
        assert facts(play(man("Armand", cash=cash, affairs=join("CPC")), dice=ACCEPTED), "regiment", "horses") == after

    def test_a_clergyman_cannot_join(self):
        assert play(man("Armand", church="priest", affairs=join()), dice=ACCEPTED)["Armand"]["regiment"] == ""


class TestRank:
    @pytest.mark.parametrize("rank", THE_REGIMENTS)
    def test_the_terms_of_each_rank_in_each_regiment(self, rank):
        columns = zip(COLUMNS, *(row.split() for row in THE_REGIMENTS[rank]), strict=True)
        cells = {key: figures for keys, *figures in columns for key in keys.split()}
        paris = play(*(soldier(rank, key, key) for key in cells))
        for key, (level, price, pay, sp) in cells.items():
            terms = paris.month.tables[Army].terms(key, rank)
            assert (terms.minimum_level, terms.price) == (int(level.replace("-", "1")), int(price.replace("-", "0")))
            assert (crowns(paris, key, "Pay as"), status(paris, key, f"{roster.rank_name(rank)}, ")) == (
                int(pay),
                int(sp),
            )

    @pytest.mark.parametrize(
        ("rank", "pay", "sp"),
        [("brigadier-general", 30, 8), ("lt-general", 35, 9), ("general", 40, 10), ("marshal", 45, 20)],
    )
    def test_the_general_staff(self, rank, pay, sp):
        paris = play(man("Armand", sl=12, rank=rank))
        assert (crowns(paris, "Armand", "Pay as"), status(paris, "Armand", "general staff")) == (pay, sp)

    @pytest.mark.parametrize(("regiment", "extra"), [("KM", 6), ("DG", 5), ("ALC", 4), ("RM", 2), ("4A", 1)])
    def test_a_brigadier_and_his_major_have_their_brigades_status(self, regiment, extra):
        paris = play(
            soldier("brigadier-general", "Armand", regiment, office="brigadier"),
            soldier("major", "Blaise", regiment, office="brigade-major"),
        )
        assert (status(paris, "Armand", "Brigadier ("), status(paris, "Blaise", "Brigade Major")) == (
            6 + extra,
            4 + extra,
        )

    def test_he_pays_for_each_rank_on_the_way_and_for_its_horses(self):
        paris = play(soldier("subaltern", regiment="DG", affairs=order("buy_rank", rank="major")))
        assert (*facts(paris, "rank", "horses"), spent(paris)) == ("major", 3, 130 + 150 + 200)

    @pytest.mark.parametrize(
        ("held", "wanted", "given", "refusal"),
        [
            ("major", "lt-colonel", {}, "cannot be bought"),
            ("captain", "subaltern", {}, "a captain already"),
            ("private", "captain", {"sl": 1}, "needs social level 2"),
            ("private", "captain", {"cash": 229}, "230"),
        ],
    )
    def test_a_rank_that_he_cannot_have(self, held, wanted, given, refusal):
        assert refusal in Paris(soldier(held, **given)).refusal("Armand", "buy_rank", rank=wanted)

    def test_the_last_place_goes_to_the_higher_level(self):
        buy = order("buy_rank", rank="major")
        paris = play(
            soldier("captain", "Armand", sl=5, affairs=buy),
            soldier("captain", "Blaise", sl=6, affairs=buy),
            soldier("major", "Denis"),
        )
        assert [paris[name]["rank"] for name in ("Armand", "Blaise")] == ["captain", "major"]

    def test_a_place_that_a_brevet_waits_for_is_not_for_sale(self):
        paris = Paris(soldier("captain"), soldier("captain", "Blaise"), soldier("major", "Denis"))
        paris.man("Blaise").brevet = "major"
        assert "no vacancy" in paris.refusal("Armand", "buy_rank", rank="major")


class TestLeaving:
    @pytest.mark.parametrize(("rank", "refund"), [("private", 0), ("captain", 35), ("colonel", 45)])
    def test_resigning_returns_half_the_price_of_the_highest_rank_bought(self, rank, refund):
        paris = play(soldier(rank, affairs=order("resign")))
        assert (*facts(paris, "regiment", "rank"), -spent(paris)) == ("", "", refund)

    @pytest.mark.parametrize(
        ("month", "regiment", "stays"), [("1626-04", "27M", False), ("1626-05", "27M", True), ("1626-05", "PM", False)]
    )
    @pytest.mark.parametrize("leaving", [order("resign"), join("RFG", do="transfer")])
    def test_nobody_leaves_a_committed_brigade_from_may(self, month, regiment, stays, leaving):
        paris = war(soldier(regiment=regiment, affairs=leaving), month=month).play(ACCEPTED)
        assert (paris["Armand"]["regiment"] == regiment) is stays

    @pytest.mark.parametrize(("die", "after"), [(6, ("PM", "subaltern", 80 - 35)), (1, ("27M", "captain", 0))])
    def test_a_transfer_resigns_only_if_he_is_accepted(self, die, after):
        paris = play(soldier("captain", sl=4, affairs=join("PM", "subaltern", "transfer")), dice={"application": die})
        assert (*facts(paris, "regiment", "rank"), spent(paris)) == after
