from functools import cache

import pytest
from django.core.exceptions import ValidationError

from arcadia.engine.calendar import Date, Moon
from arcadia.engine.dice import Dice
from arcadia.engine.figures import faults
from arcadia.engine.tables import Tables
from arcadia.engine.world import World
from characters.models import Character
from characters.month import Month
from characters.tables.army import Army
from characters.tables.peerage import Peerage
from domains.models import Holding
from military.models.regiments import Officer
from military.models.war import Tour
from military.tables.plans import Plans
from society.models.investments import Investment
from society.models.offices import Office
from society.rules.offices import name_of, office, posts, seat
from society.tables.offices import Offices
from turns.house_rules.draft import Draft
from turns.house_rules.lists import LISTS
from turns.lifecycle.opening import founded
from turns.phases import ENACTING
from turns.resolver import resolve
from turns.rules.enacting import Upheavals

MARCH = Date.of(1626, Moon.MARCH)


@cache
def paris():
    return founded({}, MARCH, Tables.under({}), "seed")


def town():
    return Month(MARCH, World(paris()), Tables.under({}), Dice("a", "b"))


def gentleman(month, name, **standing):
    return month.world.put(Character(name=name, arrived=MARCH, **standing), name.lower())


def changed(listing, act, *arguments, rules=None):
    draft = Draft(rules or {})
    getattr(LISTS[listing], act)(draft, *arguments)
    assert faults(Tables.under(draft.rules())) == {}
    return draft.rules()


def enacted(before, rules):
    month = resolve(Month(MARCH, World(before.world.snapshot()), Tables.under(rules), Dice("a", "b")), [ENACTING])
    return month, [(each.man.name, each.was, each.becomes) for each in month.state(Upheavals)]


def test_a_retired_clubs_members_move_to_its_successor_and_then_to_that_ones():
    gentleman(month := town(), "Armand", club="hunters")
    rules = changed(
        "clubs", "retire", "bothwells", "red-phillips", rules=changed("clubs", "retire", "hunters", "bothwells")
    )
    month, told = enacted(month, rules)
    assert told == [("Armand", "Member of Hunter’s", "Member of Red Phillips")]
    assert month.living["armand"].club == "red-phillips"


def test_a_disbanded_regiments_men_are_repaid_and_its_officers_and_posts_go():
    man = gentleman(month := town(), "Armand", regiment="PM", rank="captain", commission_price=90, cash=10)
    seat(month, man, office(month, "regiment-adjutant", "PM"))
    month, told = enacted(month, changed("regiments", "retire", "PM"))
    assert [becomes for *_, becomes in told] == [
        "A civilian, repaid the 90 crowns of his commission",
        "The post is abolished",
    ]
    assert (month.living["armand"].rank, month.living["armand"].cash) == ("", 100)
    assert (month.world.where(Officer, regiment="PM"), month.world.where(Office, unit="PM")) == ([], [])
    assert month.tables[Army].regiments["4A"].enemies == ()


def test_an_npc_makes_way_for_a_transferred_officer_but_a_character_does_not():
    month = town()
    month.world.remove(next(npc for npc in month.world.where(Officer, regiment="4A") if npc.rank == "colonel"))
    gentleman(month, "Bertrand", regiment="4A", rank="colonel")
    man = gentleman(month, "Armand", regiment="PM", rank="colonel", whereabouts="front")
    month.world.add(Tour(man=man, unit="PM", began=MARCH, ends=MARCH + 2), man)
    month, _ = enacted(month, changed("regiments", "retire", "PM", "4A"))
    man = month.living["armand"]
    assert (man.regiment, man.rank, man.brevet) == ("4A", "lt-colonel", "colonel")
    assert "lt-colonel" not in {npc.rank for npc in month.world.where(Officer, regiment="4A")}
    assert month.world.first(Tour, man=man).unit == "frontier"


def test_a_regiment_that_another_rule_needs_must_have_a_successor():
    with pytest.raises(ValidationError, match=r"The rules for expeditions name Royal Marines\. Choose a successor"):
        changed("regiments", "retire", "RM")


def test_a_new_brigade_has_its_staff_and_marches_with_the_one_that_it_copies():
    month, _ = enacted(town(), changed("brigades", "add", "Swiss Brigade", "heavy"))
    staff = {post.kind for post in month.world.where(Office, unit="swiss-brigade")}
    assert staff == {"brigadier", "brigade-major", "aide-to-brigadier-general"}
    marches = ["swiss-brigade" in column.brigades for column in month.tables[Plans].commitments]
    assert marches == [True, False, False, True, True, True]


def test_a_retired_brigades_regiments_join_another():
    month, _ = enacted(town(), changed("brigades", "retire", "heavy", "horse-guards"))
    assert (month.tables[Army].regiments["ALC"].brigade, month.world.where(Office, unit="heavy")) == (
        "horse-guards",
        [],
    )
    assert month.tables[Plans].commitments[0].brigades == ("3rd-foot",)


def test_a_retired_offices_appointments_pass_to_its_patron():
    month = town()
    seat(month, gentleman(month, "Armand"), office(month, "chancellor"))
    month, told = enacted(month, changed("offices", "retire", "chancellor"))
    assert (told, posts(month, "chancellor")) == ([("Armand", "Chancellor", "The post is abolished")], [])
    assert month.tables[Offices].kinds["director-of-the-lottery"].patron == "minister-of-state"


def test_a_new_title_takes_its_place_in_the_ladder():
    titles = Tables.under(changed("titles", "add", "Vidame", "baron"))[Peerage].titles
    assert list(titles) == ["chevalier", "baron", "vidame", "viscount", "count", "marquis", "duke"]


def test_a_schools_instructor_follows_it():
    rules = changed("schools", "rename", "le-chat", "Salle Thibault", rules=changed("schools", "retire", "le-tigre"))
    month, _ = enacted(town(), changed("schools", "add", "Le Loup", "le-chien", rules=rules))
    assert {name_of(month, post) for post in posts(month, "fencing-instructor")} == {
        f"Fencing Instructor ({name})" for name in ("Salle Thibault", "Le Chien", "Le Souris", "Le Loup")
    }


def test_a_province_is_renamed_on_the_map_and_for_its_governor_and_a_new_one_is_drawn():
    rules = changed("provinces", "add", "Artois", rules=changed("governorships", "rename", "normandy", "Normandie"))
    month, _ = enacted(town(), changed("provinces", "retire", "auvergne", "burgundy", rules=rules))
    assert {each.province for each in month.world.all(Holding)} == {
        "Normandie",
        "Champagne",
        "Touraine",
        "Burgundy",
        "Artois",
    }
    assert name_of(month, office(month, "provincial-governor", "normandy")) == "Provincial Governor (Normandie)"


def test_switching_off_repays_a_stake_and_frees_a_prisoner():
    man = gentleman(month := town(), "Armand", whereabouts="gaol", church="priest")
    month.world.add(Investment(investor=man, kind="arms", stake=600), man)
    month, _ = enacted(month, {"switches": {"church": False, "crime": False, "ventures": False}})
    man = month.living["armand"]
    assert (man.cash, man.whereabouts, man.church, posts(month, "royal-confessor")) == (600, "paris", "", [])


@pytest.mark.parametrize(
    ("listing", "name", "key"),
    [("regiments", "Guards", "guards-2"), ("offices", "Marshal", "marshal-2"), ("clubs", "1812", "club-1812-1")],
)
def test_a_key_is_never_one_that_means_something_else(listing, name, key):
    assert LISTS[listing].add(Draft({}), name) == key


@pytest.mark.parametrize(("name", "words"), [("hunter's", "already a club called Hunter’s"), (" … ", "some letters")])
def test_a_name_must_be_its_own(name, words):
    with pytest.raises(ValidationError, match=words):
        changed("clubs", "add", name)
