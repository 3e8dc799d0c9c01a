import pytest

from characters.models import Charge
from military.rules.captivity import held_with, take_prisoner
from society.models.ladies import Lady
from society.rules.abductions import abducted, carry_off
from tests.playing import Paris, man, order, play
from tests.society.dock import crowns

HEALTHY = {"gaol fever": 1}
RANSOM = order("ransom", prisoner="Armand")


def captive(name="Armand", rank="captain", **given):
    return man(name, regiment="27M", rank=rank, whereabouts="captive", **given)


def where(paris, *names):
    return [paris[name]["whereabouts"] for name in names]


def modifier(paris, name, purpose):
    return sum(by for _, by in paris.roll(name, purpose).modifiers)


class TestCaptivity:
    @pytest.mark.parametrize(("die", "lost"), [(1, 56), (6, 333)])
    def test_capture_costs_his_horses_and_part_of_his_plunder(self, die, lost):
        paris = play(man("Armand", regiment="27M", rank="major"), dice={"plunder lost": die})
        before = paris["Armand"]["cash"]
        take_prisoner(paris.month, paris.man("Armand"), loot=555)
        assert [paris["Armand"][key] for key in ("whereabouts", "horses", "cash")] == ["captive", 0, before - lost]

    @pytest.mark.parametrize(("die", "fate"), [(3, "dead"), (4, "paris")])
    def test_the_third_month_frees_or_kills(self, die, fate):
        paris = Paris(captive())
        assert [where(paris.play(HEALTHY | {"release": die}), "Armand")[0] for _ in range(3)] == [
            "captive",
            "captive",
            fate,
        ]

    @pytest.mark.parametrize(("die", "ill"), [(5, False), (6, True)])
    def test_one_in_six_falls_ill(self, die, ill):
        assert play(captive(), dice={"gaol fever": die})["Armand"]["ill"] is ill

    def test_he_may_choose_to_die(self):
        assert where(play(captive(affairs=order("give_up"))), "Armand") == ["dead"]

    def test_those_taken_in_one_season_are_held_together(self):
        paris = play(captive(), captive("Blaise"), man("Denis"), month="1626-03")
        take_prisoner(paris.month, paris.man("Denis"))
        assert [held_with(paris.month, paris.man(name)) for name in ("Armand", "Denis")] == [[paris.man("Blaise")], []]


class TestRansom:
    @pytest.mark.parametrize(("dice", "price"), [([4], 400), ([3, 4], 600), ([3, 3, 4], 800)])
    def test_each_attempt_raises_the_price_by_half(self, dice, price):
        paris = Paris(captive(), man("Blaise", affairs=RANSOM))
        paid = [crowns(paris.play({"ransom": die}), "Blaise", "Ransom") for die in dice]
        assert (paid, where(paris, "Armand")) == ([0] * (len(dice) - 1) + [-price], ["paris"])

    def test_several_offers_are_one_attempt_by_the_highest_who_can_pay(self):
        friends = [
            man(name, sl=sl, cash=cash, affairs=RANSOM)
            for name, sl, cash in (("B", 9, 399), ("C", 7, 400), ("D", 5, 900))
        ]
        paris = play(captive(), *friends, dice={"ransom": 4})
        assert [crowns(paris, name, "Ransom") for name in "BCD"] == [0, -400, 0]
        assert where(play(captive(), *friends, dice={"ransom": [3, 6]}), "Armand") == ["captive"]

    def test_a_ransomed_man_does_not_go_on_to_escape(self):
        paris = play(captive(affairs=[order("escape"), RANSOM]), dice={"ransom": 4, "escape": 12})
        assert (where(paris, "Armand"), crowns(paris, "Armand", "Ransom")) == (["paris"], -400)


class TestEscape:
    @pytest.mark.parametrize(
        ("rolls", "facts"),
        [
            ((2, 4), ["paris", 10, 10]),
            ((5, 6), ["captive", 10, 10]),
            ((7, 8), ["captive", 9, 8]),
            ((9, 12), ["dead", 10, 10]),
        ],
    )
    def test_each_outcome(self, rolls, facts):
        for roll in rolls:
            after = play(captive(affairs=order("escape")), dice={"escape": roll})["Armand"]
            assert [after[key] for key in ("whereabouts", "str", "exp.sabre")] == facts

    @pytest.mark.parametrize(
        ("party", "expected"),
        [
            ([{"rank": "private", "str": 15}], -2),
            ([{"rank": "subaltern", "str": 14}], -1),
            ([{"rank": "lt-colonel", "str": 15}], -1),
            ([{"rank": "colonel"}], 1),
            ([{"rank": "private"}, {"rank": "colonel"}], 0),
            ([{"str": 15}] * 3, -3),
            ([{"ill": True}] * 3, 1),
        ],
    )
    def test_modifiers(self, party, expected):
        names = list("ABC")[: len(party)]
        men = [
            captive(name, affairs=order("escape", companions=names), **given)
            for name, given in zip(names, party, strict=True)
        ]
        assert modifier(play(*men), "A", "escape") == expected

    def test_the_ill_cannot_go_alone(self):
        assert where(play(captive(ill=True, affairs=order("escape")), dice={"escape": 2}), "Armand") == ["captive"]

    def test_a_group_goes_only_if_all_order_it(self):
        paris = play(captive(affairs=order("escape", companions=["Blaise"])), captive("Blaise"), dice={"escape": 2})
        assert where(paris, "Armand", "Blaise") == ["captive", "captive"]


def rescuer(name="Blaise", prisoner="Armand", companions=(), **given):
    return man(name, affairs=order("rescue", prisoner=prisoner, companions=companions), **given)


class TestRescue:
    @pytest.mark.parametrize(
        ("rolls", "death", "prisoner", "friend", "mentions"),
        [
            ((2,), 11, "paris", "paris", 1),
            ((3, 4), 9, "paris", "paris", 1),
            ((3, 4), 11, "dead", "dead", 0),
            ((5, 6), 11, "captive", "paris", 0),
            ((7, 8), 9, "captive", "paris", 0),
            ((7, 8), 11, "captive", "dead", 0),
            ((9, 12), 7, "captive", "paris", 0),
            ((9, 12), 8, "captive", "captive", 0),
            ((9, 12), 9, "captive", "captive", 0),
            ((9, 12), 11, "captive", "dead", 0),
        ],
    )
    def test_each_outcome(self, rolls, death, prisoner, friend, mentions):
        for roll in rolls:
            paris = play(captive(), rescuer(), dice={"rescue": roll, "death": death})
            assert (where(paris, "Armand", "Blaise"), paris["Blaise"]["mentions"]) == ([prisoner, friend], mentions)

    @pytest.mark.parametrize(("roll", "die", "fate"), [(2, 4, "dead"), (5, 4, "dead"), (5, 3, "paris")])
    def test_a_twelve_against_twelve_is_an_even_chance_of_death(self, roll, die, fate):
        dice = {"rescue": roll, "death": 12, "a stray shot": die, "dicing with death": 1}
        assert where(play(captive(), rescuer(), dice=dice), "Blaise") == [fate]

    def test_the_exact_roll_dices_with_death_and_a_recaptured_man_earns_nobody_a_mention(self):
        paris = play(captive(), rescuer(), dice={"rescue": 3, "Armand/death": 10, "death": 2, "dicing with death": 5})
        assert (where(paris, "Armand", "Blaise"), paris["Blaise"]["mentions"]) == (["captive", "paris"], 0)

    def test_a_captured_rescuer_is_held_with_the_prisoner(self):
        paris = play(captive(), rescuer(), dice={"rescue": 12, "death": 8}, month="1626-03")
        assert held_with(paris.month, paris.man("Blaise")) == [paris.man("Armand")]

    @pytest.mark.parametrize(
        ("prisoner", "party", "expected"),
        [
            ({}, [{}, {}], 0),
            ({}, [{}, {}, {}], -1),
            ({}, [{"ma": 6}, {"ma": 7}], -1),
            ({}, [{"str": 15}] * 3, -3),
            ({"affairs": order("escape")}, [{}], -1),
            ({"rank": "subaltern"}, [{}], -1),
            ({"rank": "colonel"}, [{}], 1),
        ],
    )
    def test_modifiers(self, prisoner, party, expected):
        men = [rescuer(name, **given) for name, given in zip("BCD", party, strict=False)]
        assert modifier(play(captive(**prisoner), *men), "B", "rescue") == expected

    def test_it_takes_his_month_and_he_still_pays_support(self):
        paris = play(captive(), rescuer(week1=order("monastery")), dice={"rescue": 5, "death": 2})
        assert paris["Blaise"]["cash"] == 1000 - 8

    @pytest.mark.parametrize(("policy", "prisoner", "mentions"), [("accept", "paris", 1), ("refuse", "captive", 0)])
    def test_he_goes_only_if_his_companion_does(self, policy, prisoner, mentions):
        men = captive(), rescuer(companions=["Denis"]), man("Denis", policy={"rescue": policy})
        paris = play(*men, dice={"rescue": 2, "death": 2})
        assert (where(paris, "Armand"), paris["Denis"]["mentions"]) == ([prisoner], mentions)

    def test_one_party_may_free_two_men_who_meet_their_own_fates(self):
        men = captive(), captive("Denis"), rescuer(companions=["Emile"]), rescuer("Emile", "Denis")
        paris = play(*men, dice={"rescue": [3, 12], "Denis/death": 11, "death": 2})
        assert where(paris, "Armand", "Denis") == ["paris", "dead"]
        assert [paris[name]["mentions"] for name in ("Blaise", "Emile")] == [1, 1]


class TestRescuingALady:
    def attempt(self, dice, *others, **given):
        week = order("rescue_lady", lady="Marie", companions=[each["name"] for each in others])
        paris = Paris(man("Armand", week1=week, week2=order("monastery"), **given), *others, lady=[{"name": "Marie"}])
        carry_off(paris.month, paris.month.world.keyed(Lady)["Marie"])
        return paris.play({"her death": 2, "death": 2} | dice)

    def test_it_takes_one_week_and_she_has_planned_her_escape(self):
        paris = self.attempt({"rescue": 5}, man("Blaise", week1=order("rescue_lady", lady="Marie")))
        assert abducted(paris.month) == {}
        assert "Retreated" in paris.told("Armand")
        assert [paris[name]["mentions"] for name in ("Armand", "Blaise")] == [1, 1]

    @pytest.mark.parametrize(("ma", "fate"), [(5, "dead"), (6, "paris")])
    def test_an_able_leader_takes_one_off_the_death_roll(self, ma, fate):
        assert where(self.attempt({"rescue": 9, "death": 11, "dicing with death": 1}, ma=ma), "Armand") == [fate]

    def test_she_may_be_killed(self):
        paris = self.attempt({"rescue": 5, "her death": 11})
        assert (paris.month.world.all(Lady), paris["Armand"]["mentions"]) == ([], 0)

    def test_an_ambush_may_take_him_prisoner(self):
        paris = self.attempt({"rescue": 12, "death": 8})
        assert (where(paris, "Armand"), list(abducted(paris.month))) == (["captive"], ["Marie"])

    def test_he_does_not_ride_without_his_companion(self):
        assert list(abducted(self.attempt({"rescue": 2}, man("Blaise")).month)) == ["Marie"]


class TestTreachery:
    def offer(self, die, exposure=2, **given):
        return play(
            captive(affairs=order("treachery"), **given), dice=HEALTHY | {"treachery": die, "exposure": exposure}
        )

    @pytest.mark.parametrize(
        ("given", "fates"),
        [
            ({"sl": 7}, "paris captive captive captive dead dead"),
            ({"sl": 8}, "paris paris captive captive captive dead"),
            ({"rank": "major"}, "paris paris captive captive captive dead"),
            ({"sl": 8, "rank": "major"}, "paris paris captive captive captive dead"),
        ],
    )
    def test_each_outcome(self, given, fates):
        assert [self.offer(die, **given)["Armand"]["whereabouts"] for die in range(1, 7)] == fates.split()

    @pytest.mark.parametrize(("die", "news"), [(1, ["Escaped"]), (3, []), (6, ["Died"])])
    def test_the_gazette_learns_nothing_of_it(self, die, news):
        paris = self.offer(die)
        told = [each for each in paris.month.chronicle.news if type(each.event).__name__ in ("Escaped", "Died")]
        assert [(type(each.event).__name__, each.rolls) for each in told] == [(kind, []) for kind in news]

    def test_a_spy_comes_home_just_as_an_honest_man_who_escapes(self):
        honest = play(captive(rank="private", affairs=order("escape")), dice={"escape": 2})
        spy = play(captive(rank="private", affairs=order("treachery")), dice={"treachery": 1, "exposure": 2})

        def news(paris):
            return [(each.event.key, each.stage, each.rolls) for each in paris.month.chronicle.news]

        assert (news(spy), "Escaped" in spy.news()) == (news(honest), True)

    def test_one_who_is_killed_for_it_dies_as_an_honest_man_might(self):
        honest = play(captive(affairs=order("escape")), dice={"escape": 12})
        assert self.offer(6).man("Armand").fate == honest.man("Armand").fate

    def test_a_spy_is_paid_until_he_quits(self):
        paris = self.offer(1)
        assert crowns(paris.play({"exposure": 11}), "Armand", "From a foreign") == 50
        paris.play({"exposure": 12}, orders={"Armand": {"affairs": order("quit_spying")}}).play({"exposure": 12})
        assert (crowns(paris, "Armand", "From a foreign"), paris.month.world.all(Charge)) == (0, [])

    def test_a_twelve_exposes_him(self):
        charges = self.offer(1, exposure=12).month.world.all(Charge)
        assert [(each.offence, each.guilty, each.martial) for each in charges] == [("treason", True, True)]
