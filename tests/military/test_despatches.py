from tests.military.soldiers import QUIET_DAY, soldier, war
from turns.gazette.composing import compose


def gazette(dice):
    """The lead, and the despatches' paragraphs. The Heavy Brigade, the 3rd Foot and the frontier are at a siege."""
    paris = war(soldier(), soldier(name="Blaise")).play(QUIET_DAY | dice)
    edition = compose(paris.month, {"Armand": 12, "Blaise": 12})
    [despatches] = (section for section in edition.sections if section.key == "despatches")
    return edition, {each.place.partition(" ")[0]: each.stories for each in despatches.paragraphs}


def test_the_battle_leads_and_links_once_to_the_order_of_battle():
    edition, paragraphs = gazette({"battle result": 6})
    assert edition.headline.startswith("Victory at ")
    assert (edition.lead.link, {story.link for story in paragraphs["From"]}) == ("order-of-battle/1626-08/", {""})


def test_only_a_victory_earns_the_honours_of_the_day():
    _, paragraphs = gazette({"battle result": 1, "27M/battle result": 6, "3rd-foot/battle result": 6})
    assert not any("27th" in story.text for story in paragraphs["From"]), "its best is a 3, which is no victory"
    _, paragraphs = gazette({"battle result": 3, "27M/battle result": 6})
    assert "27th Musketeers" in paragraphs["From"][-1].text


def test_the_casualty_list_has_every_gentleman_and_only_the_senior_npcs():
    dice = {"an officer’s death": 12, "Armand/death": 12, "Blaise/death": 11, "dicing with death": 2}
    edition, paragraphs = gazette(dice | {"battle result": 3})
    killed, wounded, officers = (story.text for story in paragraphs["The"])
    assert (killed, wounded) == ("Killed: Armand, private in the 27th Musketeers.", "Wounded: Blaise.")
    assert (officers.count(" of the "), officers.endswith(" other officers.")) == (3, True)
    assert edition.headline == "Armand is dead"
    assert "held the rank of private in the 27th Musketeers" in edition.lead.text
