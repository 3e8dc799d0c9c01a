import pytest

from characters.models import Posting
from society.models.expeditions import Expedition
from tests.playing import Paris, man, order

CALM = {"storms": 2, "pirates": 2, "profit": 1}
#: Months, storms, pirates, least and greatest profit.
ROUTES = {
    "near-east": (3, 11, 8, 20, 40),
    "north-africa": (3, 11, 9, 10, 30),
    "persia": (4, 10, 8, 20, 70),
    "africa": (4, 10, 9, 10, 60),
    "indies": (5, 9, 10, 30, 80),
    "new-world": (5, 9, 9, 40, 90),
}


def sponsor(name="Armand", destination="near-east", amount=1000, **given):
    return man(name, **{"cash": 5000, "affairs": order("sponsor", destination=destination, amount=amount), **given})


def voyage(*men, months=3, dice=None, boarding=None):
    """Subscribed in September, so that it is home before the summer's war."""
    paris = Paris(*men, month="1625-10").play()
    paris.play(CALM | (dice or {}), orders={each["name"]: {} for each in men} | (boarding or {}))
    for _ in range(months - 1):
        paris.play(CALM | (dice or {}), orders={each["name"]: {} for each in men})
    return paris


def paid(paris, name="Armand"):
    return sum(line.crowns for entry in paris.entries(name) if entry.topic == "expeditions" for line in entry.lines)


def aboard(dice, **given):
    return voyage(sponsor(**given), dice=dice, boarding={"Armand": {"affairs": order("sail")}})


@pytest.mark.parametrize("destination", ROUTES)
def test_each_destination(destination):
    months, storms, pirates, least, most = ROUTES[destination]

    def returned(**dice):
        return paid(voyage(sponsor(destination=destination), months=months, dice=dice))

    assert returned(storms=storms - 1, pirates=pirates - 1) == 1000 + 10 * least
    assert returned(profit=99) == 1000 + 10 * most
    assert returned(pirates=pirates) == 1000 + 5 * least
    assert returned(storms=storms) == 0


def test_no_two_ships_afloat_have_one_name():
    men, subscribing = "ABCDE", {"affairs": order("sponsor", destination="indies", amount=1000)}
    paris = Paris(*(man(name, cash=5000) for name in men), month="1625-10")
    for name in men:
        paris.play(CALM, orders={each: {} for each in men} | {name: subscribing})
    names = [ship.ship for ship in paris.month.world.all(Expedition)]
    assert len(set(names)) == len(names) == 5


def test_a_ship_with_too_little_capital_refunds_it():
    paris = voyage(sponsor(amount=500), months=1)
    assert paid(paris) == 500
    assert paris.month.world.all(Expedition) == []


def test_sponsors_share_a_ship_and_the_largest_may_try_for_a_title():
    paris = voyage(sponsor(amount=500), sponsor("Blaise", amount=1500))
    assert (paid(paris), paid(paris, "Blaise")) == (600, 1800)
    assert [bool(paris.month.diary(paris.man(name)).title_claims) for name in ("Armand", "Blaise")] == [False, True]


def test_a_title_attempt_comes_only_once_a_year():
    paris = voyage(sponsor())
    paris.play(orders={"Armand": {"affairs": order("sponsor", destination="near-east", amount=1000)}})
    for _ in range(3):
        paris.play(CALM, orders={"Armand": {}})
    assert paid(paris) == 1200
    assert paris.month.diary(paris.man("Armand")).title_claims == []


@pytest.mark.parametrize("amount", [0, 750, 5500])
def test_shares_are_of_500_up_to_5000(amount):
    assert "Shares cost 500" in Paris(man("Armand", cash=9000)).refusal(
        "Armand", "sponsor", destination="persia", amount=amount
    )


def test_one_expedition_at_a_time():
    assert "one expedition at a time" in Paris(sponsor()).play().play().report("Armand")


def test_a_sponsor_is_abroad_until_his_ship_is_home():
    boarding = {"Armand": {"affairs": order("sail")}}
    assert [voyage(sponsor(), months=n, boarding=boarding)["Armand"]["whereabouts"] for n in (1, 2, 3)] == [
        "abroad",
        "abroad",
        "paris",
    ]


@pytest.mark.parametrize(("roll", "whereabouts", "ill"), [(6, "paris", False), (7, "paris", True), (8, "dead", False)])
def test_death_in_a_storm(roll, whereabouts, ill):
    facts = aboard({"storms": 12, "death at sea": roll})["Armand"]
    assert (facts["whereabouts"], facts["ill"]) == (whereabouts, ill)


@pytest.mark.parametrize(("peril", "needed", "stake"), [("storms", 11, 0), ("pirates", 8, 1100)])
def test_treasure(peril, needed, stake):
    dice = {peril: 12, "death at sea": 2, "the treasure’s worth": 7}
    assert paid(aboard(dice | {"treasure": needed})) == stake + 700
    assert paid(aboard(dice | {"treasure": needed - 1})) == stake


@pytest.mark.parametrize(("roll", "whereabouts"), [(8, "paris"), (10, "dead")])
def test_death_by_pirates(roll, whereabouts):
    assert aboard({"pirates": 12, "death at sea": roll})["Armand"]["whereabouts"] == whereabouts


@pytest.mark.parametrize(
    ("die", "expected"),
    [
        (1, {"end": 50, "ill": False}),
        (2, {"end": 50, "ill": True}),
        (3, {"str": 7, "con": 9, "exp.rapier": 8, "end": 7 * 9 // 2}),
        (5, {"whereabouts": "dead"}),
        (6, {"whereabouts": "dead"}),
    ],
)
def test_dicing_with_death_against_pirates(die, expected):
    """His endurance is halved “on return”, so the reckoning that he spends at sea heals none of it."""
    facts = aboard({"pirates": 12, "death at sea": 9, "dicing with death": die})["Armand"]
    assert {key: facts[key] for key in expected} == expected


def test_a_ransomed_man_repays_the_captain_or_is_disgraced():
    dice = {"pirates": 12, "death at sea": 9, "dicing with death": 4}
    assert paid(aboard(dice)) == 1100 - 500
    marine = man("Blaise", cash=100, regiment="RM")
    paris = voyage(sponsor(), marine, dice=dice, boarding={"Blaise": {"affairs": order("escort")}})
    assert [(each.man.name, each.cause) for each in paris.month.world.all(Posting)] == [("Blaise", "disgrace")]


@pytest.mark.parametrize(("mention", "promotion", "mentions", "rank"), [(11, 9, 1, "subaltern"), (10, 8, 0, "private")])
def test_only_marines_are_mentioned_and_promoted(mention, promotion, mentions, rank):
    dice = {"pirates": 12, "death at sea": 2, "mention": mention, "promotion": promotion}
    boarding = {"Armand": {"affairs": order("sail")}, "Blaise": {"affairs": order("escort")}}
    paris = voyage(sponsor(), man("Blaise", sl=8, regiment="RM"), dice=dice, boarding=boarding)
    assert (paris["Blaise"]["mentions"], paris["Blaise"]["rank"], paris["Armand"]["mentions"]) == (mentions, rank, 0)


def test_only_marines_escort():
    assert "Only the Royal Marines" in Paris(man("Armand", regiment="PM")).refusal("Armand", "escort")
