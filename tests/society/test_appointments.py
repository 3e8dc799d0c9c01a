import pytest

from characters.rules.records import bar, disgrace
from society.models.offices import Office
from society.rules import offices
from tests.playing import Paris, man, order, play

ADJUTANT = "regiment-adjutant"


def captain(name, *wanted, **given):
    affairs = [order("apply", office=office) for office in wanted or [ADJUTANT]]
    return man(name, **{"sl": 4, "regiment": "RM", "rank": "captain", "affairs": affairs} | given)


def colonel(**given):
    return man("Colonel", sl=8, regiment="RM", rank="colonel", **given)


def september(*men, **options):
    return play(*men, month="1625-09", **options)


def holders(paris, kind):
    return [post.holder.name for post in offices.posts(paris.month, kind) if post.holder]


@pytest.mark.parametrize(("ma", "needed"), [(1, 6), (2, 5), (5.5, 5), (6, 4), (7, 4), (8, 3)])
def test_military_ability_moves_the_target(ma, needed):
    assert september(captain("A", ma=ma)).roll("A", "appointment").needed == needed


@pytest.mark.parametrize(("sl", "needed"), [(5, 5), (6, 4), (9, 3), (24, 2)])
def test_each_three_levels_help_by_one_but_a_one_always_fails(sl, needed):
    assert september(captain("A", sl=sl)).roll("A", "appointment").needed == needed


def test_the_outgoing_holder_is_helped_by_one_and_is_not_paid_that_month():
    incumbent = man("A", sl=10, title="baron", office="city-governor", affairs=order("apply", office="city-governor"))
    paris = september(incumbent, dice={"appointment": 5})
    assert (paris["A"]["office"], "Reappointed" in paris.news()) == ("city-governor", True)
    assert not [line for entry in paris.entries("A") for line in entry.lines if "Pay as" in line.reason]


def test_a_term_ends_and_an_npc_takes_what_nobody_wins():
    paris = september(captain("A", office=ADJUTANT), dice={"appointment": 3})
    assert (paris["A"]["office"], bool(offices.office(paris.month, ADJUTANT, "RM").npc)) == ("", True)


def test_the_widest_margin_wins_and_then_the_higher_level():
    men = captain("A", sl=5), captain("B", sl=4, ma=6), captain("C")
    assert holders(september(*men, dice={"appointment": 6}), ADJUTANT) == ["B"]
    paris = september(*men, dice={"appointment": 6, "B/appointment": 5})
    assert (holders(paris, ADJUTANT), "Outdone" in paris.told("B")) == (["A"], True)


def test_five_provinces_go_to_the_five_best_of_six():
    application = order("apply", office="provincial-governor")
    men = [man(name, sl=8 + (name != "C"), title="chevalier", affairs=application) for name in "ABCDEF"]
    assert sorted(holders(play(*men, dice={"appointment": 6}), "provincial-governor")) == list("ABDEF")


@pytest.mark.parametrize("wanted", [(ADJUTANT, "aide-to-crown-prince"), ("aide-to-crown-prince", ADJUTANT)])
def test_he_takes_his_first_choice_and_the_other_goes_to_its_runner_up(wanted):
    paris = september(captain("A", *wanted, sl=15), captain("B", wanted[1], sl=12), dice={"appointment": 6})
    assert (paris["A"]["office"], paris["B"]["office"]) == wanted
    assert paris.news().count("Appointed") == 2


def test_a_fourth_application_is_refused():
    wanted = [order("apply", office=ADJUTANT, unit=unit) for unit in ("RM", "PM", "4A", "27M")]
    paris = september(captain("A", affairs=wanted), dice={"appointment": 1})
    assert (paris.told("A").count("TurnedDown"), "only 3 applications" in paris.report("A")) == (3, True)


def test_applying_twice_does_not_give_two_rolls():
    assert september(captain("A", ADJUTANT, ADJUTANT), dice={"appointment": 1}).told("A").count("TurnedDown") == 1


def test_applications_wait_for_their_month():
    assert "next heard in September 1626" in Paris(captain("A")).refusal("A", "apply", office=ADJUTANT)


def test_a_brevet_opens_a_military_office_but_not_a_civil_one():
    paris = Paris(man("A", sl=12, regiment="RM", rank="lt-colonel"), month="1625-10")
    paris.man("A").brevet = "colonel"
    assert paris.refusal("A", "apply", office="army-adjutant") is None
    assert "rank of colonel" in paris.refusal("A", "apply", office="director-of-the-lottery")


def test_an_escort_takes_only_its_own_regiment_but_in_any_month():
    paris = Paris(man("A", sl=8, regiment="RFG"), man("B", sl=8, regiment="KM"), month="1626-05")
    assert paris.refusal("A", "apply", office="trooper-kings-escort") is None
    assert "Royal Foot Guards" in paris.refusal("B", "apply", office="trooper-kings-escort")


def test_any_number_are_ministers_without_portfolio_until_april():
    application = order("apply", office="minister-without-portfolio")
    paris = Paris(*(man(name, sl=13, title="baron", affairs=application) for name in "AB"), month="1626-03")
    assert holders(paris.play({"appointment": 6}), "minister-without-portfolio") == ["A", "B"]
    paris.play({"appointment": 6}, orders={"B": {}})
    assert [post.holder.name for post in paris.month.world.where(Office, kind="minister-without-portfolio")] == ["A"]


def test_a_new_office_replaces_the_old_but_not_a_fencing_school():
    paris = Paris(man("A", sl=20, exp=20, title="baron", office="chancellor"), month="1626-02")
    paris.play({"appointment": 6}, orders={"A": {"affairs": order("apply", office="fencing-instructor")}})
    paris.play({"appointment": 6}, orders={"A": {"affairs": order("apply", office="minister-without-portfolio")}})
    held = [post.kind for post in offices.offices_of(paris.month, paris.man("A"))]
    assert held == ["minister-without-portfolio", "fencing-instructor"]


def test_a_resigned_post_is_empty_until_next_months_applications():
    application = order("apply", office="chancellor")
    paris = Paris(
        man("A", office="chancellor", affairs=order("resign_office")),
        man("B", sl=16, title="baron", affairs=application),
    )
    assert offices.office(paris.play({"appointment": 6}).month, "chancellor").vacant
    assert holders(paris.play({"appointment": 6}), "chancellor") == ["B"]


def test_nobody_is_heard_while_the_patrons_post_is_vacant():
    paris = Paris(
        man("A", office="minister-of-state", affairs=order("resign_office")),
        man("B", sl=16, title="baron", affairs=order("apply", office="chancellor")),
        month="1626-04",
    )
    assert "Unheard" in paris.play({"appointment": 6}).told("B")
    assert offices.office(paris.month, "chancellor").vacant
    assert holders(paris.play({"appointment": 6}), "chancellor") == ["B"]


def test_a_new_holder_makes_the_appointments_below_him():
    general = man("G", sl=15, rank="general", affairs=order("apply", office="army-commander"))
    general["orders"]["policy"] = {"application": "accept"}
    major = man(
        "A", sl=6, regiment="RM", rank="major", affairs=order("apply", office="aide-to-general", unit="1st-army")
    )
    assert september(general, major, dice={"G/appointment": 6, "A/appointment": 1})["A"]["office"] == "aide-to-general"


def test_a_player_chooses_by_name_before_policy_or_dice():
    patron = colonel(answers={f"application:B:{ADJUTANT}": "accept"}, policy={"application": "accept"})
    assert holders(september(patron, captain("A", sl=9), captain("B")), ADJUTANT) == ["B"]


@pytest.mark.parametrize(("policy", "die", "won"), [("accept", 1, ["A"]), ("refuse", 6, []), ("roll", 5, ["A"])])
def test_a_silent_player_goes_by_his_policy(policy, die, won):
    paris = september(colonel(policy={"application": policy}), captain("A"), dice={"appointment": die})
    assert holders(paris, ADJUTANT) == won


def test_a_patron_is_told_what_he_may_know_of_a_candidate():
    paris = Paris(colonel(), captain("A"), month="1625-09")
    [petition] = paris.month.sheets["A"].affairs[0].petitions(paris.month, paris.man("A"))
    assert (petition.to.name, petition.text) == (
        "Colonel",
        "A candidate for Regiment Adjutant (Royal Marines): A, level 4, Captain in the Royal Marines.",
    )


def test_a_patron_dismisses_only_from_posts_in_his_gift():
    paris = Paris(colonel(affairs=order("dismiss", office=f"{ADJUTANT}-RM")), captain("A", office=ADJUTANT))
    assert paris.refusal("Colonel", "dismiss", office=f"{ADJUTANT}-PM") == "You have nobody in that post to dismiss."
    assert paris.play()["A"]["office"] == ""


def test_a_general_with_no_command_has_an_aide_who_follows_him_to_one():
    general = man("G", sl=9, rank="brigadier-general", policy={"application": "accept"})
    application = order("apply", office="aide-to-brigadier-general", unit="G")
    paris = september(general, man("A", regiment="RM", rank="subaltern", affairs=application))
    paris.play({"appointment": 6}, orders={"G": {"affairs": order("apply", office="brigadier", unit="heavy")}})
    assert [post.unit for post in offices.offices_of(paris.month, paris.man("A"))] == ["heavy"]


def test_neither_the_disgraced_nor_the_barred_are_heard():
    paris = Paris(*(man(name, sl=8, title="baron") for name in "AB"))
    disgrace(paris.month, paris.man("A"), "drink")
    bar(paris.month, paris.man("B"), "provincial-governor", None)
    assert "in disgrace" in paris.refusal("A", "apply", office="provincial-governor")
    assert "for good" in paris.refusal("B", "apply", office="provincial-governor")


def test_an_office_that_the_tables_no_longer_have_harms_nothing():
    paris = Paris(man("A", sl=10))
    paris.month.world.add(Office(kind="groom-of-the-stool", holder=paris.man("A")), "held")
    paris.month.world.add(Office(kind="groom-of-the-stool"), "vacant")
    assert paris.play()["A"]["office"] == ""
