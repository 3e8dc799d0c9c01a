from tests.military.soldiers import QUIET_DAY, soldier, war
from turns.gazette.composing import compose


def gazette(dice):
    """The Heavy Brigade, the 3rd Foot and the frontier are at a siege."""
    paris = war(soldier(), soldier(name="Blaise")).play(QUIET_DAY | dice)
    told = {type(each.event).__name__: each.event for each in paris.month.chronicle.news}
    return compose(paris.month, {"Armand": 12, "Blaise": 12}), told


def test_the_battle_leads_and_links_once_to_the_order_of_battle():
    edition, _ = gazette({"battle result": 6})
    assert edition.headline.startswith("Victory at ")
    assert [story for story in edition.stories() if story.link == "order-of-battle/1626-08/"] == [edition.lead]


def test_only_a_victory_earns_the_honours_of_the_day():
    _, told = gazette({"battle result": 1, "27M/battle result": 6, "3rd-foot/battle result": 6})
    assert "Shone" not in told, "its best is a 3, which is no victory"
    _, told = gazette({"battle result": 3, "27M/battle result": 6})
    assert told["Shone"].command == "27th Musketeers"


def test_the_casualty_list_has_every_gentleman_and_only_the_senior_npcs():
    dice = {"an officer’s death": 12, "Armand/death": 12, "Blaise/death": 11, "dicing with death": 2}
    edition, told = gazette(dice | {"battle result": 3})
    *named, rest = told["OfficersKilled"].officers
    assert (len(named), rest.endswith(" other officers")) == (3, True)
    assert edition.headline == "Armand is dead"
    [battle] = (story for story in edition.stories() if story.link == "order-of-battle/1626-08/")
    assert set(battle.people) == {"Armand", "Blaise"}
