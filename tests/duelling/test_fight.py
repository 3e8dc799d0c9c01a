from fractions import Fraction
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcadia.engine.tables import Tables
from characters.models import Weapon
from duelling.orders.duels import RoutineKey
from duelling.rules.fight import Blade, fight, strike
from duelling.rules.routines import cautions, fault, once_through
from duelling.tables.fight import Fight
from tests.duelling.bouts import TABLE, actions, bout, fighter

WEAPONS = ("rapier", "dagger", "foil", "sabre", "cutlass", "two-handed")
WEAPON_V_ACTION = {
    "L": (1, 1, 1, 0.5, 0, 0),
    "S": (1, 0.5, 0, 2, 4, 3),
    "C": (1, 0.5, 0, 2, 0, 2),
    "K": (1, 1, 1, 1, 0.5, 0.5),
    "T": (1, 2, 1, 0.5, "death", "death"),
    "R": (1, 1, 1, 0.5, 0, 0),
}
ANSWERS = ("X", "L", "S", "C", "K", "JB", "CL", "T", "P", "B", "Sur")
ACTION_V_ACTION = {
    "L": (2, 2, 1, 1, 2, 0, 3, 2, 0, 2, 2),
    "S": (1, 1, 1, 1, 1, 0, 2, 1, 1, 0, 1),
    "C": (2, 2, 2, 2, 2, 0, 3, 2, 2, 2, 2),
    "K": (3, 2, 2, 2, 1, 0, 3, 3, 3, 3, 3),
    "T": (4, 4, 4, 4, 3, 4, 3, 4, 4, 4, 4),
    "R": (1,),
}
BREAKAGE = {
    "rapier": (1, 2, 3),
    "foil": (1, 2, 3),
    "dagger": (1, 2, 3),
    "sabre": (0, 1, 2),
    "cutlass": (0, 0, 1),
    "two-handed": (0, 0, 0),
}


def blow(man, action, other, answer):
    """What comes of it if every roll succeeds, and the chance of each roll that was made."""
    chances = []
    move = strike(Blade(TABLE, man), action, Blade(TABLE, other), answer, lambda _, __, t: not chances.append(t.chance))
    return move, [Fraction(chance).limit_denominator(36) for chance in chances]


@pytest.mark.parametrize("weapon", WEAPONS)
@pytest.mark.parametrize("action", WEAPON_V_ACTION)
def test_damage_is_strength_by_weapon_by_opening_rounded_down(weapon, action):
    force = WEAPON_V_ACTION[action][WEAPONS.index(weapon)]
    for answer, opening in zip(ANSWERS, ACTION_V_ACTION[action], strict=False):
        move, _ = blow(fighter(weapon=weapon, strength=13), action, fighter(), answer)
        if force == "death":
            assert move.result == "mortal"
        else:
            assert move.damage == int(13 * force * opening), answer


@pytest.mark.parametrize("blocker", BREAKAGE)
@pytest.mark.parametrize("slasher", WEAPONS)
def test_a_blocked_slash_may_break_a_lighter_blade(blocker, slasher):
    breaks_on = dict(zip(WEAPONS, (0, 0, 0, *BREAKAGE[blocker]), strict=True))[slasher]
    move, holding = blow(fighter(weapon=slasher), "S", fighter(weapon=blocker), "B")
    assert (move.damage, holding) == (0, [1 - Fraction(breaks_on, 6)] if breaks_on else [])


@pytest.mark.parametrize(("weapon", "one_in"), list(zip(WEAPONS, (3, 2, 3, 3, 36, 36), strict=True)))
def test_a_throw_has_its_own_chance(weapon, one_in):
    assert blow(fighter(weapon=weapon, expertise=25), "T", fighter(), "X")[1] == [Fraction(1, one_in)]


@pytest.mark.parametrize(("lead", "sixths"), [(-7, 3), (2.75, 3), (3, 4), (4.75, 4), (5, 5), (6.75, 5), (7, 6)])
@pytest.mark.parametrize(("endurance", "fewer"), [(500, 0), (499, 1)])
def test_the_chance_to_hit_follows_expertise_and_wounds(lead, sixths, endurance, fewer):
    man = fighter(expertise=10 + lead, endurance=endurance)
    assert blow(man, "L", fighter(), "X")[1] == [Fraction(sixths - fewer, 6)]


@pytest.mark.parametrize(
    ("weapon", "against", "plan", "beats"),
    [
        ("rapier", "rapier", "rest lunge", "X X L X"),
        ("rapier", "rapier", "slash slash lunge slash", "X X S X X S X L X X S"),
        ("rapier", "rapier", "furious-slash", "X S X C X X X"),
        ("rapier", "rapier", "furious-lunge", "L X X C X X X"),
        ("rapier", "rapier", "kick jump-back throw", "CL K X X X JB X JB X T"),
        ("rapier", "rapier", "parry parry-riposte block close surrender", "P P B CL Sur"),
        ("rapier", "rapier", "finesse", "X F X"),
        ("sabre", "rapier", "finesse rest finesse", "X X F X X F"),
        ("cutlass", "rapier", "slash slash", "X S X X X X S X X X"),
        ("two-handed", "rapier", "rest block lunge", "X X B X X L X"),
        ("two-handed", "two-handed", "furious-lunge", "X L X X C X X X"),
        ("rapier", "two-handed", "lunge kick", "CL X L X CL K X X X"),
        ("dagger", "rapier", "lunge slash parry", "CL X L X CL X S P"),
        ("dagger", "two-handed", "furious-slash", "CL CL X S X C X X X"),
    ],
)
def test_routines_unfold_by_the_weapons_in_hand(weapon, against, plan, beats):
    fought = bout(fighter(*plan.split(), weapon=weapon), fighter(weapon=against))
    assert actions(fought, count=len(beats.split())) == beats


@pytest.mark.parametrize(("parry", "beats"), [("parry-riposte", "X P R X"), ("parry", "X P X P")])
def test_a_riposte_follows_a_parried_lunge_only_if_ordered(parry, beats):
    assert actions(bout(fighter("rest", parry), fighter("lunge")), count=4) == beats


@pytest.mark.parametrize(("weapon", "foiled_by"), [("rapier", {"P", "JB"}), ("sabre", {"B", "JB"})])
def test_a_finesse_does_no_damage_and_has_two_answers(weapon, foiled_by):
    moves = {answer: blow(fighter(weapon=weapon), "F", fighter(), answer)[0] for answer in ANSWERS}
    assert {answer for answer, move in moves.items() if move.result != "hit"} == foiled_by
    assert {move.damage for move in moves.values()} == {0}


def test_a_broken_weapon_fights_as_a_dagger_and_is_thrown_as_a_sabre():
    man = fighter("rest", "block", "slash", "finesse", "throw")
    fought = bout(man, fighter("slash", "kick", weapon="cutlass"), holds=False)
    assert actions(fought, count=9) == "X B CL X X S JB X T"
    assert [fought.moves(0)[at].damage for at in (5, 8)] == [10 * 0.5 * 2, 10 * 0.5 * 4]


def test_a_broken_dagger_is_useless():
    fought = bout(fighter("rest", "block", "lunge", weapon="dagger"), fighter("slash", weapon="cutlass"), holds=False)
    assert actions(fought, count=6) == "X B X X X X"


def test_an_unarmed_man_kicks_if_he_can_and_otherwise_surrenders():
    assert actions(bout(fighter("throw", "lunge", "kick"), fighter()), count=10) == "JB X T CL K X X X CL K"
    assert actions(bout(fighter("throw", "lunge"), fighter())) == "JB X T Sur"


def test_a_blow_lands_in_the_beat_of_a_surrender():
    fought = bout(fighter("furious-lunge"), fighter(endurance=10, surrender_below=50))
    assert (actions(fought, 1), fought.blades[1].fallen, fought.blades[1].spurned) == ("Sur", True, False)


def test_a_man_whose_surrender_is_ignored_fights_on():
    fought = bout(fighter(ignores_surrender=True), fighter("lunge", endurance=10, surrender_below=50))
    assert (actions(fought, 1, 4), fought.blades[1].spurned) == ("Sur X L X", True)


@pytest.mark.parametrize("plan", ["lunge", "surrender"])
def test_it_is_drawn_if_both_fall_or_both_surrender(plan):
    fought = bout(fighter(plan, endurance=20), fighter(plan, endurance=20))
    assert (fought.winner, len(fought.beats) < 3) == (None, True)


def test_it_is_drawn_after_120_beats():
    fought = bout(fighter("lunge", strength=3), fighter())
    assert (fought.winner, len(fought.beats)) == (None, 120)


def test_a_duel_to_the_death_goes_on_while_blood_is_drawn():
    assert bout(fighter("lunge", strength=3), fighter(surrender_below=900), to_the_death=True).blades[1].fallen
    assert len(bout(fighter("throw", "rest"), fighter(), to_the_death=True).beats) == 3 + 120


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        ([], "The plan has no routines."),
        (["rest"] * 25, "The plan has 25 routines, and the most allowed is 24."),
        (["finesse"], "A finesse cannot be made with a foil."),
        (["slash"] * 24, None),
    ],
)
def test_a_plan_may_be_empty_too_long_or_impossible(plan, message):
    assert fault(TABLE, plan, "foil") == message


@pytest.mark.parametrize("weapon", Weapon.values)
def test_every_default_plan_is_sound(weapon):
    plan = TABLE.weapons[weapon].default_plan
    assert (fault(TABLE, plan, weapon), cautions(TABLE, plan, weapon)) == (None, [])


def fighters(name):
    return st.builds(
        lambda plan, **rest: fighter(*plan, name=name, full_endurance=200, **rest),
        st.lists(st.sampled_from(get_args(RoutineKey)), min_size=1, max_size=24),
        weapon=st.sampled_from(WEAPONS),
        strength=st.integers(3, 18),
        endurance=st.integers(1, 200),
        expertise=st.integers(3, 25),
        surrender_below=st.integers(0, 100),
        ignores_surrender=st.booleans(),
    )


def own_dice(seed):
    """Each man has his own run of luck, whichever side he stands on."""
    dice = {name: Random(f"{name}{seed}") for name in "AB"}
    return lambda man, _, target: dice[man.name].random() < target.chance


@settings(derandomize=True, max_examples=150, deadline=None)
@given(fighters("A"), fighters("B"), st.booleans(), st.integers(0, 999))
def test_any_two_plans_end(one, other, to_the_death, seed):
    fought = fight(TABLE, one, other, own_dice(seed), to_the_death=to_the_death)
    bloody = sum(bool(first.damage or second.damage) for first, second in fought.beats)
    assert 0 < len(fought.beats) <= 120 * (1 + bloody * to_the_death)
    if fought.winner is not None:
        loser = fought.blades[1 - fought.winner]
        assert loser.fallen or (loser.surrendered and not to_the_death)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(fighters("A"), fighters("B"), st.booleans(), st.integers(0, 999))
def test_swapping_the_men_mirrors_every_fight_and_so_the_odds(one, other, to_the_death, seed):
    fought = fight(TABLE, one, other, own_dice(seed), to_the_death=to_the_death)
    swapped = fight(TABLE, other, one, own_dice(seed), to_the_death=to_the_death)
    assert [beat[::-1] for beat in swapped.beats] == fought.beats
    assert swapped.winner == {0: 1, 1: 0, None: None}[fought.winner]


@pytest.mark.parametrize(
    ("weapon", "against"),
    [("dagger", "rapier"), ("dagger", "two-handed"), ("rapier", "two-handed"), ("two-handed", "foil")],
)
def test_the_variant_adds_no_closes_or_rests_for_a_weapon(weapon, against):
    table = Tables.under({"switches": {"duelling": "variant"}})[Fight]
    assert list(once_through(table, ["lunge"], weapon, against)) == [("X", "L", "X")]
