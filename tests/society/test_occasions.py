from random import Random

import msgspec
import pytest

from characters.models import Grievance, Posting
from society.proceedings import Proceedings
from society.rules.contests import chance_of_best, contests, course
from tests.invariants import occasions as invariants
from tests.playing import Paris, man, order, play
from tests.society.ledger import crowns, status

NAMES = [
    "Armand",
    "Blaise",
    "Cyrano",
    "Denis",
    "Etienne",
    "Firmin",
    "Gaston",
    "Henri",
    "Isidore",
    "Jules",
    "Luc",
    "Marc",
]
CAPTAIN = {"regiment": "RM", "rank": "captain"}


def go(**options):
    return order("occasion", occasion="The day", **options)


def day(**terms):
    return [{"name": "The day", **terms}]


def field(count, **given):
    return [man(name, week1=go(compete=True), **given) for name in NAMES[:count]]


def proceedings(paris):
    [filed] = (each for each in paris.month.exhibits if each.kind == Proceedings.KIND)
    return msgspec.json.decode(filed.document, type=Proceedings)


def finish(paris):
    return [each.name for each in proceedings(paris).result.showings]


class TestGoing:
    def test_his_lady_counts_as_company(self):
        paris = play(
            man("Armand", mistress="Marie", week1=go(with_lady=True)), lady=[{"name": "Marie"}], occasion=day()
        )
        assert paris.month.diary(paris.man("Armand")).company

    def test_enemies_find_cause(self):
        sides = (("Armand", "KM"), ("Blaise", "CG"))
        men = [man(name, regiment=side, rank="captain", week1=go(), duel={"challenge_on": []}) for name, side in sides]
        assert len(play(*men, occasion=day()).month.world.all(Grievance)) == 2

    @pytest.mark.parametrize(("who", "admitted"), [({"sl": 8}, True), ({"sl": 7}, False), (CAPTAIN, True)])
    def test_the_guest_list(self, who, admitted):
        paris = play(man("Armand", week1=go(), **who), occasion=day(guests=[8, "officers"]))
        assert ("OccasionHeld" in paris.told("Armand")) == admitted

    @pytest.mark.parametrize(
        ("options", "why"),
        [
            ({"stake": 41}, "At your level you may stake up to 40 crowns."),
            ({"compete": True}, "You need a horse to ride in it."),
            ({"vote": "Armand"}, "You cannot vote for yourself."),
            ({"stake": 40, "on": "Blaise"}, None),
        ],
    )
    def test_what_he_may_not_do_there(self, options, why):
        paris = Paris(man("Armand"), man("Blaise"), occasion=day(contest="race"))
        assert paris.refusal("Armand", "occasion", occasion="The day", **options) == why

    def test_a_competitor_backs_only_himself(self):
        paris = Paris(man("Armand"), man("Blaise"), occasion=day(contest="dancing"))
        refusal = paris.refusal("Armand", "occasion", occasion="The day", compete=True, stake=5, on="Blaise")
        assert refusal == "A competitor may back only himself."

    def test_it_cannot_be_gone_to_in_another_week(self):
        paris = play(man("Armand", week2=go()), occasion=[*day(fee=5), {"name": "Another", "week": 2}])
        assert "is in week 1 of January 1626" in paris.report("Armand")

    def test_the_calendar_is_a_switch(self):
        ball = man("Armand", sl=8, week1=order("occasion", occasion="twelfth-night"))
        assert [status(play(ball, rules={"calendar": on}), "Armand", "Seen at") for on in (True, False)] == [1, 0]

    def test_the_gazette_gives_a_months_notice(self):
        paris = Paris(man("Armand"), occasion=day(month="1626-03"))
        assert ["Forthcoming" in paris.play().news() for _ in range(3)] == [False, True, False]


class TestAPlayers:
    def hosted(self, *guests, host=None, **terms):
        host = man("Marc", **({"club": "red-phillips", "week1": go()} | (host or {})))
        return play(host, *guests, occasion=day(host="Marc", **terms))

    @pytest.mark.parametrize(("competitors", "gained"), [(3, 1), (5, 1), (6, 2), (9, 3), (11, 3)])
    def test_the_winners_status(self, competitors, gained):
        paris = self.hosted(*field(competitors), contest="dancing")
        assert sum(status(paris, name, "First at") for name in NAMES[:competitors]) == gained

    def test_nobody_comes_and_he_has_his_purse_back(self):
        paris = self.hosted(contest="race", purse=100)
        assert (crowns(paris, "Marc", "purse"), "CalledOff" in paris.told("Marc")) == (0, True)

    def test_if_he_cannot_put_up_the_purse_his_guests_go_elsewhere(self):
        guest = man("Armand", week1=[go(), order("bawdyhouse")])
        paris = self.hosted(guest, host={"cash": 99}, contest="race", purse=100, fee=5)
        assert paris.month.diary(paris.man("Armand")).alternatives[1] == 1
        assert crowns(paris, "Armand", "fee") == 0

    def test_a_house_holds_eight(self):
        paris = self.hosted(*(man(name, week1=go()) for name in NAMES[:9]), host={"club": "", "property": "house"})
        assert len(proceedings(paris).present) == 9

    def test_a_debtor_cannot_make_a_gift_of_a_fee(self):
        debtor = man("Armand", affairs=order("borrow", amount=100), week1=go())
        assert crowns(self.hosted(debtor, fee=500), "Armand", "fee") == 0

    def test_three_friends_gain_one_point_a_week_between_them_over_plain_toadying(self):
        guests = NAMES[:2]
        host = man("Marc", club="red-phillips", week1=order("club", guests=guests))
        plain = play(host, *(man(name, week1=order("toady", host="Marc")) for name in guests))
        staged = self.hosted(*field(2), host={"week1": go(compete=True, stake=40)}, contest="dancing", purse=500)
        assert sum(staged[name]["sp"] - plain[name]["sp"] for name in ("Marc", *guests)) == 1


class TestContests:
    def test_a_cavalryman_gains_one_a_leg(self):
        cavalryman = man("Denis", regiment="QOC", rank="captain", week1=go(compete=True))
        paris = play(*field(2, **CAPTAIN), cavalryman, occasion=day(contest="race"), dice={"the race": 7})
        assert [each.total for each in proceedings(paris).result.showings] == [24, 21, 21]

    @pytest.mark.parametrize(("endurance", "lost"), [(100, 9), (5, 4)])
    def test_a_double_one_is_a_fall(self, endurance, lost):
        dice = {"Armand/the race": [12, 2], "the race": 3, "the fall": 9}
        paris = play(*field(3, end=endurance, **CAPTAIN), occasion=day(contest="race"), dice=dice)
        assert f"lost {lost} endurance" in paris.report("Armand")
        assert (finish(paris)[-1], len(proceedings(paris).result.placed)) == ("Armand", 2)

    def test_if_all_fall_stakes_are_returned(self):
        riders = [man(name, week1=go(compete=True, stake=10), **CAPTAIN) for name in NAMES[:3]]
        paris = play(*riders, occasion=day(contest="race", prizes={"first": {"status": 4}}), dice={"the race": 2})
        assert (crowns(paris, "Armand", "stake"), status(paris, "Armand", "First")) == (0, 0)

    @pytest.mark.parametrize(
        ("feat", "ability"), [("wrestling", "str"), ("drinking", "con"), ("shooting", "exp"), ("dancing", "sl")]
    )
    def test_a_feat_adds_a_third_rounded_down(self, feat, ability):
        men = [man(name, week1=go(compete=True), **{ability: n}) for name, n in zip(NAMES, (8, 9, 14), strict=False)]
        paris = play(*men, occasion=day(contest=feat), dice={feat: 7})
        assert [each.total for each in proceedings(paris).result.showings] == [11, 10, 9]

    def test_a_tie_goes_to_the_lot(self):
        lots = ({"dancing": 7, "the tie for first place": lot} for lot in (1, 2, 3))
        winners = {finish(play(*field(3), occasion=day(contest="dancing"), dice=dice))[0] for dice in lots}
        assert winners == set(NAMES[:3])

    def test_five_fencers_have_three_byes_and_four_bouts_each_with_its_replay(self):
        paris = play(*field(5), occasion=day(contest="fencing"))
        rounds = proceedings(paris).result.rounds
        assert [(len(each.matches), len(each.byes)) for each in rounds] == [(1, 3), (2, 0), (1, 0)]
        assert all(max(match.hits) <= 2 for each in rounds for match in each.matches)
        assert sum(each.kind == "bout" for each in paris.month.exhibits) == 4
        assert set(finish(paris)[:2]) == set(rounds[-1].matches[0].names)

    def test_fencers_who_never_attack_draw_lots(self):
        paris = play(*field(3, duel={"routines": ["rest"]}), occasion=day(contest="fencing"))
        assert {match.by for each in proceedings(paris).result.rounds for match in each.matches} == {"the lot"}

    @pytest.mark.parametrize(("verdict", "order_"), [("", "BCA"), ("Armand", "ABC"), ("Cyrano,Armand,Blaise", "CAB")])
    def test_the_gm_judges_and_the_vote_does_the_rest(self, verdict, order_):
        votes = {"Armand": "Blaise", "Blaise": "Cyrano", "Cyrano": "Blaise"}
        men = [man(name, week1=go(entry="{Roses} <b>", vote=vote)) for name, vote in votes.items()]
        paris = play(*men, occasion=day(contest="judged"), judgements={"occasion:The day": verdict})
        assert "".join(name[0] for name in finish(paris)) == order_
        assert paris.news().count("EntryRead") == 3

    def test_the_gms_prizes(self):
        first = {"crowns": -5000, "cause": "Blaise", "illness": True, "posting": 2, "story": "{name} is ruined."}
        terms = day(contest="dancing", prizes={"all": {"favour": 2}, "first": first})
        paris = play(*field(3), occasion=terms, dice={"Armand/dancing": 12, "dancing": 3})
        world = paris.month.world
        assert (crowns(paris, "Armand", "First"), paris["Cyrano"]["favours"]) == (-1000, "2")
        assert [(each.by.name, each.against.name) for each in world.all(Grievance)] == [("Armand", "Blaise")]
        assert [(each.man.name, each.months) for each in world.all(Posting)] == [("Armand", 2)]
        assert [each.event.text for each in paris.month.chronicle.news if each.event.key == "Talked"] == [
            "Armand is ruined."
        ]


class TestOdds:
    def test_like_men_have_like_chances(self):
        paris = Paris(man("Armand"))
        assert contests()["wrestling"].chance(paris.month, paris.man("Armand"), 6) == pytest.approx(1 / 6)
        assert contests()["fencing"].chance(paris.month, paris.man("Armand"), 4) == pytest.approx(1 / 4, abs=0.08)

    def test_a_race_is_won_unless_all_fall(self):
        legs, falls = course("2d6", 3, 2, 0), 1 - (35 / 36) ** 3
        assert 3 * chance_of_best(legs, legs, 2) == pytest.approx(1 - falls**3)


class TestWagers:
    def wagered(self, on):
        bettor = man("Denis", week1=go(stake=30, on=on))
        return play(
            *field(3), bettor, man("Luc"), occasion=day(contest="dancing"), dice={"Armand/dancing": 12, "dancing": 3}
        )

    @pytest.mark.parametrize(("on", "gained"), [("Armand", -3), ("Blaise", 0), ("Luc", 0)])
    def test_a_lone_bettor(self, on, gained):
        assert crowns(self.wagered(on), "Denis", "stake", "pool") == gained

    @pytest.mark.parametrize("seed", range(20))
    def test_no_players_occasion_makes_money(self, seed):
        dice, men = Random(seed), NAMES[:6]

        def whim():
            competes = dice.random() < 0.7
            on = "" if competes else dice.choice(men)
            return go(entry="Lines" * competes, stake=dice.randrange(41), on=on)

        terms = {"contest": dice.choice(list(contests())), "fee": dice.randrange(50), "purse": dice.randrange(1100)}
        cast = [man(name, club="red-phillips", week1=whim(), **CAPTAIN) for name in men]
        paris = Paris(*cast, occasion=day(host="Armand", **terms)).play(seed=str(seed))
        invariants.check(paris.month)
        assert sum(crowns(paris, name, "fee", "Fees") for name in men) == 0


def test_rivals_vote_by_lot_and_a_player_who_names_nobody_abstains():
    poets = (man(name, week1=order("occasion", occasion="Verses", entry="O moon!")) for name in NAMES[:4])
    paris = Paris(*poets, occasion=[{"name": "Verses", "contest": "voted"}])
    for name in NAMES[:3]:
        paris.man(name).temperament = "courtier"
    paris.play()
    [held] = (each.document for each in paris.month.exhibits if each.kind == Proceedings.KIND)
    assert sum(each.total for each in msgspec.json.decode(held, type=Proceedings).result.showings) == 3
