import msgspec
import pytest

from characters.models import Charge, Grievance, Posting
from duelling.replay import Replay
from tests.duelling.bouts import duel, honour
from tests.playing import man

STUBBORN = {"duel": {"routines": ["rest"], "surrender_below": 0}}
TO_THE_DEATH = {"answers": {"challenge:Armand:to-the-death": "to-the-death"}}
VARIANT = {"duelling": "variant"}


def replay_of(paris):
    [filed] = [each for each in paris.month.exhibits if each.kind == "duel"]
    return msgspec.json.decode(filed.document, type=Replay)


def spoils(paris):
    return honour(paris, "Armand"), honour(paris, "Blaise")


@pytest.mark.parametrize(("regiment", "status"), [("RFG", (-1, 0)), ("DG", (3, -1)), ("", (3, -1)), ("CG", (5, -2))])
def test_a_win_is_worth_most_against_an_enemy_regiment(regiment, status):
    assert spoils(duel({"regiment": "KM"}, {"regiment": regiment})) == status


def test_a_duel_ends_the_cause_and_is_remembered_by_the_ladies():
    paris = duel()
    assert paris.month.world.all(Grievance) == []
    assert [paris.month.diary(paris.man(name)).won_duel for name in ("Armand", "Blaise")] == [True, False]


@pytest.mark.parametrize(
    ("die", "after", "status"),
    [(3, ("dead", 10, 10, 10), 5), (4, ("paris", 7, 8, 9), 3), (5, ("paris", 7, 8, 9), 3), (6, ("paris", 8, 9, 10), 3)],
)
def test_the_death_table(die, after, status):
    paris = duel(blaise=STUBBORN, dice={"the death table": die})
    assert tuple(paris["Blaise"][fact] for fact in ("whereabouts", "str", "exp.sabre", "con")) == after
    assert honour(paris, "Armand") == status


def test_a_thrown_cutlass_sends_a_whole_man_to_the_death_table():
    paris = duel({"duel": {"weapon": "cutlass", "routines": ["throw"]}}, dice={"throwing": 12, "the death table": 6})
    assert (paris["Blaise"]["duel"], paris["Blaise"]["end"]) == ("lost", 1 + 4 * 5 + 30)


def test_killing_a_man_who_has_surrendered_is_murder_and_no_credit():
    paris = duel({"duel": {"routines": ["lunge"], "ignore_surrender": True}}, dice={"the death table": 1})
    [charge] = paris.month.world.all(Charge)
    assert (charge.accused.key, charge.offence, charge.guilty, honour(paris, "Armand")) == ("Armand", "murder", True, 3)


def test_a_duel_to_the_death_honours_both_and_is_no_murder():
    paris = duel(blaise=TO_THE_DEATH, challenge={"to_the_death": True}, dice={"the death table": 1})
    assert (spoils(paris), paris.month.world.all(Charge)) == ((3 + 5 + 2, -1 + 5), [])


def test_it_is_not_to_the_death_unless_he_says_so():
    assert spoils(duel(challenge={"to_the_death": True})) == (3, -1)


def test_accepting_while_under_half_endurance():
    assert honour(duel(blaise={"end": 49, "duel": {"accept": "always", "surrender_below": 40}}), "Blaise") == 3 - 1


@pytest.mark.parametrize(("routine", "status"), [("surrender", -4), ("throw", -4)])
def test_surrendering_unhurt_is_shameful_even_if_he_has_thrown_his_weapon_away(routine, status):
    paris = duel(blaise={"duel": {"routines": [routine]}}, dice={"hitting": 1, "throwing": 1})
    assert honour(paris, "Blaise") == status


def test_a_broken_weapon_excuses_an_unhurt_surrender():
    slasher = {"duel": {"weapon": "cutlass", "routines": ["slash"]}}
    paris = duel(slasher, {"duel": {"weapon": "dagger", "routines": ["block"]}}, dice={"the blade holding": 1})
    assert honour(paris, "Blaise") == -1


def test_fighting_a_priest():
    assert spoils(duel(blaise={"church": "priest"})) == (3 - 2, -1)


def test_the_man_offered_the_choice_sets_both_weapons():
    paris = duel(blaise={"duel": {"weapon": "foil", "routines": ["rest"]}}, challenge={"offer_weapons": True})
    assert ([each.weapon for each in replay_of(paris).principals], spoils(paris)) == (["foil", "foil"], (4, -1))


def test_only_the_winners_finesses_count():
    assert spoils(duel({"duel": {"routines": ["finesse", "lunge"]}}, {"duel": {"routines": ["finesse"]}})) == (6, -4)


@pytest.mark.parametrize(("rules", "status"), [({}, 3), (VARIANT, 2)])
def test_the_variant_charges_once_for_kicking(rules, status):
    assert honour(duel({"duel": {"routines": ["kick"]}}, rules=rules), "Armand") == status


def test_killing_a_man_counts_although_both_fall():
    lunging = {"duel": {"routines": ["lunge"], "surrender_below": 0}}
    paris = duel(lunging, lunging, dice={"Armand/the death table": 6, "Blaise/the death table": 1})
    assert (paris["Armand"]["duel"], spoils(paris)) == ("drawn", (2, 0))
    assert paris["Armand"]["exp.rapier"] == 10 - 1 + 1


@pytest.mark.parametrize(("switch", "status"), [(False, (-2, 0)), (True, (5 + 1 - 2, 5))])
def test_a_stalemate_gains_nothing_unless_the_campaign_allows_it(switch, status):
    terms, rules = {"to_the_death": True, "offer_weapons": True}, {"status_for_stalemates": switch}
    paris = duel(STUBBORN, TO_THE_DEATH | {"church": "priest"}, challenge=terms, rules=rules)
    assert (paris["Armand"]["duel"], spoils(paris), paris["Armand"]["exp.rapier"]) == ("drawn", status, 10)


@pytest.mark.parametrize(
    ("own", "blaise", "after"),
    [(10, STUBBORN, 11), (10, {}, 10.5), (11, STUBBORN, 11.5), (11, {}, 11.25), (25, {}, 25)],
)
def test_the_winner_learns_most_from_felling_an_equal(own, blaise, after):
    facts = duel({"exp": own}, blaise, dice={"the death table": 6})["Armand"]
    assert (facts["exp.rapier"], facts["exp.sabre"]) == (after, own)


@pytest.mark.parametrize(("own", "die", "after"), [(10, 6, 10.25), (11, 6, 11), (10, 1, 10)])
def test_the_loser_learns_only_by_hitting_an_equal(own, die, after):
    paris = duel(blaise={"exp": own, "duel": {"routines": ["slash"]}}, dice={"Blaise/hitting": die})
    assert (paris["Blaise"]["duel"], paris["Blaise"]["exp.rapier"]) == ("lost", after)


def test_comrades_who_fight_are_both_disgraced():
    paris = duel({"regiment": "KM"}, {"regiment": "KM", "answers": {"challenge:Armand": "accept"}})
    assert {posting.man.key for posting in paris.month.world.all(Posting)} == {"Armand", "Blaise"}


@pytest.mark.parametrize(
    ("routines", "rules", "fault"),
    [([], {}, "no routines"), (["rest"] * 25, {}, "25 routines"), (["finesse"], VARIANT, "does not allow the finesse")],
)
def test_a_faulty_plan_falls_back_on_the_default_and_he_is_told(routines, rules, fault):
    paris = duel({"duel": {"routines": routines}}, rules=rules)
    assert (fault in paris.report("Armand"), paris["Armand"]["duel"]) == (True, "won")


@pytest.mark.parametrize(
    ("plans", "weapon"),
    [
        ([{"opponent": "Claude", "weapon": "foil"}, {"against": "cutlass", "weapon": "foil"}], "rapier"),
        ([{"against": "sabre", "weapon": "foil"}], "foil"),
        ([{"against": "sabre", "weapon": "foil"}, {"opponent": "Blaise", "weapon": "dagger"}], "dagger"),
    ],
)
def test_a_plan_for_the_man_comes_before_one_for_his_weapon(plans, weapon):
    paris = duel({"duel": {"plans": plans}}, {"regiment": "DG"}, man("Claude"))
    assert [each.weapon for each in replay_of(paris).principals] == [weapon, "sabre"]


def test_the_gazette_tells_it_and_links_to_the_replay():
    paris = duel(None, None, man("Claude"), challenge={"second": "Claude", "reason": "a hat"})
    [story] = [news.event for news in paris.month.chronicle.news if type(news.event).__name__ == "Yielded"]
    assert story.say(story.link) == "duels/1626-01/Armand.v.Blaise/"
    assert story.tale == (
        "It was fought rapier to rapier, over “a hat”. Claude stood second to Armand. "
        "Armand drew blood three times, and was not touched."
    )
    assert [frame.stances[1].endurance for frame in replay_of(paris).frames()] == [100, 80, 80, 80, 60, 60, 60, 40, 40]
