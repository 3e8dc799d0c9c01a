import pytest

from domains.models import Deed, Official, Post, Shrine
from domains.orders.actions import Government
from tests.domains.estates import Estate, lord, trait
from tests.playing import order
from turns.rules import sheets

RULER, SENESCHAL, CASTELLAN, INQUISITOR, PRIEST, MARSHAL = Post.values
#: Each action, those who undertake it, and its maximum a year.
ACTIONS = [
    (order("adventure"), {RULER}, 4),
    (order("agitate", neighbour="Valmont"), {RULER, INQUISITOR}, 1),
    (order("improve_relations", neighbour="Valmont"), {RULER, SENESCHAL}, 2),
    (order("raise_popularity"), {RULER, SENESCHAL}, 1),
    (order("treaty", neighbour="Valmont", kind="peace"), {RULER, SENESCHAL}, 1),
    (order("espionage", neighbour="Valmont", factor="faith"), {RULER, INQUISITOR}, 1),
    (order("improve", kind="defences"), {RULER, SENESCHAL}, 1),
    (order("raid", neighbour="Valmont", men=5), {RULER, CASTELLAN}, 2),
    (order("recruit", post="marshal"), {RULER, SENESCHAL}, 1),
    (order("replace", post="marshal"), {RULER}, 1),
    (order("miracle", kind="concord"), {RULER, PRIEST}, 4),
    (order("rule"), {RULER, SENESCHAL}, 2),
]
IDS = [action["do"] for action, *_ in ACTIONS]
RULE = order("rule")


def staffed(**scenario):
    return Estate(lord(units=["archers"]), **scenario).appoint(CASTELLAN, INQUISITOR, PRIEST)


def given_to(post, action):
    return getattr(sheets.read({"holding": {post: action}}).holding, post)


@pytest.mark.parametrize(("action", "posts", "_"), ACTIONS, ids=IDS)
def test_who_may_take_each_action(action, posts, _):
    estate = staffed()
    month, man = estate.month, estate.man("Armand")
    assert {post for post in Post.values if not given_to(post, action).refusal(month, man)} == posts
    assert {post for post in Post.values if Government.offers(month, man, post, type(given_to(post, action)))} == posts


@pytest.mark.parametrize(("action", "_", "limit"), ACTIONS, ids=IDS)
def test_the_yearly_limit_of_each_action(action, _, limit):
    estate = Estate(lord(units=["archers"], levels=[4] * 6), month="1626-12")
    for saint in "abcd":  # Faith enough for every miracle
        estate.month.world.add(Shrine(holding=estate.holding(), saint=saint, is_temple=True), saint)
    taken = 0
    while not (reason := given_to(RULER, action).refusal(estate.month, estate.man("Armand"))):
        deed = Deed(holding=estate.holding(), post=RULER, action=action["do"], date=estate.date + -6)
        estate.month.world.add(deed, taken := taken + 1)
    assert taken == limit
    assert "a year" in reason


def test_the_limit_is_the_holdings_and_starts_afresh_in_january():
    estate, build = Estate(lord(), month="1626-12"), order("improve", kind="defences")
    estate.give(ruler=build, seneschal=build)
    assert (estate.holding().defences, estate.entered("Make an")) == (1, -8000)
    assert estate.give(seneschal=build).holding().defences == 2


def test_a_man_acts_once_a_season_and_winter_spans_the_new_year():
    estate = Estate(lord(), month="1626-12")
    assert [bool(estate.give(seneschal=RULE).refused) for _ in range(4)] == [False, True, True, False]


@pytest.mark.parametrize(
    ("commands", "reason"),
    [
        ({"marshal": order("improve", kind="defences")}, "for the ruler or the seneschal, not the marshal"),
        ({"ruler": order("hire", troops="archers")}, "for the marshal, not the ruler"),
        ({"inquisitor": order("agitate", neighbour="Valmont")}, "has no inquisitor"),
        ({"ruler": order("improve", kind="defences")}, "8,000 sous, and the treasury holds 7,999"),
        ({"ruler": order("agitate", neighbour="Armand")}, "not a neighbour"),
    ],
)
def test_a_refused_action_gives_its_reason_and_uses_nothing(commands, reason):
    estate = Estate(lord(treasury=7999)).give(**commands)
    assert reason in estate.refused
    assert (estate.spent, estate.rows(Deed)) == (0, [])
    assert "AtTheEstate" not in estate.told("Armand")


def test_a_rulers_own_action_takes_a_week_and_an_officials_none():
    assert Estate().give(ruler=RULE).told("Armand").count("Rested") == 3
    assert Estate().give(seneschal=RULE).told("Armand").count("Rested") == 4


def test_a_ruler_who_shirks_his_week_takes_no_action():
    estate = Estate().play(orders={"Armand": {"holding": {"ruler": RULE}, "shirk": True}})
    assert "you gave it none" in estate.refused
    assert estate.holding().income_modifier == 0


def test_an_action_waits_on_its_conditions():
    estate = Estate().give(seneschal=order("rule", when={"cash_at_least": 5000}))
    assert "conditions" in estate.refused


def test_an_absent_ruler_stops_his_seneschal_for_the_season_but_not_his_inquisitor():
    estate = staffed(month="1626-03")
    estate.man("Armand").whereabouts = "country"
    estate.give().man("Armand").whereabouts = "paris"
    estate.give(seneschal=RULE, inquisitor=order("espionage", neighbour="Valmont"))
    assert "cannot act before June 1626" in estate.refused
    assert estate.month.carried_out["espionage"] == 1
    assert not estate.wait(1).give(seneschal=RULE).refused


def test_adventuring_stops_the_seneschal_and_castellan():
    estate = staffed().give(
        ruler=order("adventure"), seneschal=RULE, castellan=order("raid", neighbour="Valmont", men=5)
    )
    assert estate.refused.count("adventuring") == 2


def test_he_cannot_go_adventuring_once_his_seneschal_has_acted():
    assert "seneschal has acted" in Estate().give(seneschal=RULE).give(ruler=order("adventure")).refused


def test_an_adventure_brings_crowns_and_status():
    estate = Estate().give(trait("Battle", 4) | {"booty": 5}, ruler=order("adventure"))
    assert (estate["Armand"]["cash"], estate.status("An adventure")) == (1000 + 50 - 8, 1)


def test_a_misadventure_is_never_fatal():
    estate = Estate(lord(end=1, str=3, con=3)).give(trait("Battle", 3) | {"damage": 12}, ruler=order("adventure"))
    assert estate["Armand"]["whereabouts"] == "paris"
    assert "took 12 damage" in estate.report("Armand")


def test_recruiting_to_a_vacant_post_is_free_and_a_card_gives_the_die():
    estate = Estate().give({"the card of the high priest": 13}, seneschal=order("recruit", post="high-priest"))
    assert {each.post: each.die for each in estate.rows(Official)}[PRIEST] == 10
    assert estate.spent == 0


@pytest.mark.parametrize(
    ("do", "post", "penalty"), [("replace", SENESCHAL, -1), ("replace", MARSHAL, 0), ("recruit", SENESCHAL, -1)]
)
def test_replacing_costs_500_and_a_senior_man_hurts_the_year(do, post, penalty):
    estate = Estate().give(ruler=order(do, post=post))
    assert (estate.spent, estate.holding().income_modifier, len(estate.rows(Official))) == (500, penalty, 2)


def test_a_preview_gives_the_price_and_the_odds_of_whoever_acts():
    estate, court = Estate(), order("improve_relations", neighbour="Valmont")
    own, seneschals = (given_to(post, court).preview(estate.month, estate.man("Armand")) for post in (RULER, SENESCHAL))
    assert (own.chance, seneschals.chance) == (5 / 8, 1 / 2)
    assert own.note.startswith("1,000 sous.")
