import pytest

from society.models.arts import Laurels, Play, Tickets
from society.rules.theatre import Takings
from tests.playing import Paris, man, order, play
from tests.society.ledger import crowns, status

DIRECTOR, CHAIRMAN = "director-of-the-theatre-royal", "chairman-of-the-royal-academy-of-science"
PLAY, THESIS = "the play’s acceptance", "the thesis’s acceptance"
STAGE, SUBMIT = order("stage", play="Le Cid", week=2), order("submit_thesis", title="On Eels")


def with_a_play(*others, successes=0, **armand):
    paris = Paris(man("Armand", **{"affairs": STAGE, **armand}), *others)
    author = paris.man("Armand")
    paris.month.world.add(Play(author=author, title="Le Cid", weeks=4), "cid")
    paris.month.world.add(Laurels(man=author, successes=successes), author)
    return paris


def with_research(weeks, *others, theses=0, **armand):
    paris = Paris(man("Armand", **{"affairs": SUBMIT, **armand}), *others)
    paris.month.world.add(Laurels(man=paris.man("Armand"), weeks_of_research=weeks, theses=theses), "Armand")
    return paris


@pytest.mark.parametrize(("box", "result"), [(False, (-10, 1)), (True, (-50, 2))])
def test_the_theatre_is_always_open(box, result):
    paris = play(man("Armand", week1=order("theatre", box=box)))
    assert (crowns(paris, "Armand", "box", "pit"), status(paris, "Armand", "box", "pit")) == result


def test_four_weeks_in_all_finish_a_play():
    paris = play(man("Armand", week1=order("write_play", title="Le Cid"), week3=order("write_play")))
    assert paris.refusal("Armand", "stage", play="Le Cid") == "You have no finished play."
    assert paris.play().refusal("Armand", "stage", play="Le Cid") is None


@pytest.mark.parametrize(("die", "cost", "manuscripts"), [(4, -200, 0), (3, 0, 1)])
def test_an_npc_director_accepts_on_four_and_a_play_is_staged_once(die, cost, manuscripts):
    paris = with_a_play().play({PLAY: die})
    assert (crowns(paris, "Armand", "Staging"), len(paris.month.world.all(Play))) == (cost, manuscripts)


@pytest.mark.parametrize(("roll", "gain"), [(5, -2), (6, 0), (7, 0), (8, 3)])
def test_the_reception_falls_on_producer_and_director(roll, gain):
    paris = with_a_play(man("Blaise", office=DIRECTOR, policy={"play": "accept"})).play(
        {PLAY: 1, "the reception": roll}
    )
    assert [status(paris, name, "reception") for name in ("Armand", "Blaise")] == [gain, gain]
    assert crowns(paris, "Armand", "Tickets") == 30 * roll


@pytest.mark.parametrize(("extra", "audience", "reception"), [(100, 2, 8), (199, 3, 9), (200, 9, 11)])
def test_budget_and_audience_improve_the_reception(extra, audience, reception):
    house = [man(f"Man{n}", week1=order("theatre"), week2=order("theatre")) for n in range(audience)]
    paris = with_a_play(*house, affairs=STAGE | {"budget": extra}).play({PLAY: 6, "the reception": 7})
    sales = 30 * reception + 10 * audience
    assert (crowns(paris, "Armand", "Staging"), crowns(paris, "Armand", "Tickets")) == (-200 - extra, sales)
    assert paris.month.state(Takings) == [max(sales - 200 - extra, 0)]


def test_the_extra_budget_is_limited():
    assert "up to 200 crowns" in with_a_play().refusal("Armand", "stage", budget=201)


def test_a_directors_answer_overrules_his_policy():
    blaise = man("Blaise", office=DIRECTOR, policy={"play": "accept"}, answers={"play:Armand:cid:2:200": "refuse"})
    assert "PlayDeclined" in with_a_play(blaise).play({PLAY: 6}).told("Armand")


def test_the_stage_holds_one_play_a_week():
    paris = with_a_play(man("Blaise", sl=9, affairs=STAGE))
    paris.month.world.add(Play(author=paris.man("Blaise"), title="Le Cid", weeks=4), "other")
    paris.play({PLAY: 6})
    assert [crowns(paris, name, "Staging") for name in ("Armand", "Blaise")] == [0, -200]


@pytest.mark.parametrize(("before", "claims"), [(2, 0), (3, 1), (4, 0), (7, 1)])
def test_every_fourth_success_or_thesis_is_an_occasion_for_a_title(before, claims):
    for paris in (with_a_play(successes=before), with_research(3, theses=before)):
        paris.play({PLAY: 6, "the reception": 8, THESIS: 6})
        assert len(paris.month.diary(paris.man("Armand")).title_claims) == claims


def test_a_thesis_needs_three_weeks_of_research_at_twenty_crowns():
    paris = play(man("Armand", week1=order("research"), week2=order("research")))
    assert crowns(paris, "Armand", "Books") == -40
    assert paris.refusal("Armand", "submit_thesis") == "A thesis needs 3 weeks of research, and you have 2."


@pytest.mark.parametrize(("weeks", "needed"), [(3, 6), (4, 5), (6, 3), (9, 3)])
def test_further_weeks_help_a_thesis_and_are_used_up_either_way(weeks, needed):
    for die, gain in ((needed, 4), (needed - 1, 0)):
        paris = with_research(weeks).play({THESIS: die})
        assert (status(paris, "Armand", "thesis"), paris.month.world.all(Laurels)[0].weeks_of_research) == (gain, 0)


@pytest.mark.parametrize(("policy", "die", "gain"), [("accept", 1, 4), ("refuse", 6, 0), ("roll", 6, 4)])
def test_a_chairman_decides_by_his_policy(policy, die, gain):
    paris = with_research(3, man("Blaise", office=CHAIRMAN, policy={"thesis": policy})).play({THESIS: die})
    assert status(paris, "Armand", "thesis") == gain


def test_favours_sway_an_npc_director_and_chairman():
    def favour(what):
        return order("influence", decision={"who": "Armand", "what": what}, favours=[6], side="for")

    staged = with_a_play(favours=[6], affairs=[STAGE, favour("play")]).play()
    judged = with_research(3, favours=[6], affairs=[SUBMIT, favour("thesis")]).play()
    assert (staged.roll("Armand", PLAY).needed, judged.roll("Armand", THESIS).needed) == (3, 5)


@pytest.mark.parametrize(("ticket", "result"), [(40, (1200, 3)), (41, (0, 0))])
def test_the_seasons_tickets_are_drawn_with_two_hundred_more(ticket, result):
    men = man("Armand", affairs=order("lottery", tickets=20)), man("Blaise", office="director-of-the-lottery")
    paris = play(*men, months=2, dice={"the winning ticket": ticket})
    assert (crowns(paris, "Armand", "The lottery"), status(paris, "Armand", "lottery")) == result
    assert (crowns(paris, "Blaise", "share"), paris.month.world.all(Tickets)) == (240, [])


def test_he_buys_no_more_than_twenty_tickets_a_month():
    paris = play(man("Armand", affairs=[order("lottery", tickets=count) for count in (15, 6, 5)]))
    assert crowns(paris, "Armand", "Lottery") == -200
