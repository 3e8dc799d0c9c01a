import re

import pytest

from arcadia.engine.world import World
from characters.models import Character
from domains.events.provinces import ProvinceOpened
from duelling.models import Reputation
from military.events.front import VERDICTS
from tests.duelling.bouts import duel
from tests.military.soldiers import QUIET_DAY, soldier, war
from tests.playing import Paris, man, order, play
from tests.turns.gazette.printing import Press, edition_of, facts_of, words_of
from turns.gazette.memory.deeds import A_CITY
from turns.gazette.writing.book import Overlay
from turns.simulation.campaigns import in_memory

STUBBORN = {"duel": {"routines": ["rest"], "surrender_below": 0}}


def test_a_duel_is_told_from_its_beats_and_links_to_them():
    lead = edition_of(duel(blaise=STUBBORN, dice={"the death table": 6})).lead
    assert (lead.link.startswith("duels/"), "a serious injury" in lead.text, "\n\n" in lead.text) == (True, True, True)
    assert re.search("slash|cut|lunge|thrust", lead.text)


def test_a_city_keeps_its_rivals_changes_of_club_in_the_table():
    month = next(in_memory(A_CITY + 1, 1))
    edition = Press().proof(month)
    told = {number for story in edition.stories() for number in story.facts}
    untold = [fact for fact in facts_of(month) if fact.kind == "JoinedClub" and fact.number not in told]
    notes = {each.key: " ".join(each.notes).lower() for each in edition.rounds}
    assert untold
    assert all(fact.values["club"].lower() in notes[fact.who("man").key] for fact in untold)


def test_an_obituary_counts_the_duels_that_the_memory_has_forgotten():
    paris = duel(blaise=STUBBORN, dice={"the death table": 1})
    began = World(paris.month.world.began)
    began.add(Reputation(man=began.keyed(Character)["Blaise"], won=11, lost=1), "Blaise")
    paris.month.world.began = began.snapshot()
    [obituaries] = (section for section in edition_of(paris).sections if section.key == "obituaries")
    assert {"eleven", "thirteen"} <= set(re.findall(r"\w+", obituaries.paragraphs[0].stories[0].text.lower()))


def test_a_fatal_duel_leads_and_the_obituary_follows():
    edition = edition_of(duel(blaise=STUBBORN, dice={"the death table": 1}))
    [obituaries] = (section for section in edition.sections if section.key == "obituaries")
    assert (edition.headline, obituaries.paragraphs[0].place) == ("Armand kills Blaise in a duel", "Blaise")


def test_a_rematch_is_called_one_and_links_to_the_first_meeting():
    press, paris = Press(), duel()
    first = press.print(paris.month).lead
    for each in paris.month.living.values():
        each.endurance = each.full_endurance
    lead = press.print(paris.play(judgements={"cause:Armand:Blaise": "accept"}).month).lead
    assert [(each.month, each.story) for each in lead.follows if each.thread] == [
        ((paris.month.date + -1).iso, first.id)
    ]
    assert [each.title for each in lead.threads] == ["The quarrel of Armand and Blaise"]


def test_an_obituary_is_drawn_from_his_life():
    press = Press()
    paris = Paris(man("Armand", cash=9000, con=3, affairs=order("buy_property", kind="house")))
    press.print(paris.play().month)
    paris.man("Armand").ill = True
    lead = press.print(paris.play({"recovery": 1}, orders={"Armand": {}}).month).lead
    assert ("died of a fever" in lead.text, "bought a house" in lead.text) == (True, True)


def test_each_players_character_has_his_moment_however_little_he_did():
    drinker = man("Blaise", club="red-phillips", week1=order("club", carouse=True))
    edition = edition_of(play(*(man(f"Idler {letter}", sl=1) for letter in "ABCDEF"), drinker))
    stories = {story.id: story for story in edition.stories()}
    assert {key for key, story in edition.moments.items() if key in stories[story].people} == {
        each.key for each in edition.standings
    }


def test_a_commander_who_was_killed_is_said_to_be_and_is_not_quoted():
    paris = war(soldier()).play(QUIET_DAY | {"an officer’s death": 12, "battle result": 1})
    edition = edition_of(paris, {"battle.commander_killed": Overlay(("He fell.",), replaces=True)})
    assert ("He fell." in edition.lead.text, "We have it from" in str(edition)) == (True, False)


def test_what_a_month_did_and_undid_is_one_sentence():
    moving = [order("leave_club"), order("join_club", club="frog-and-peach")]
    paris = play(man("Armand", sl=6, club="red-phillips", affairs=moving))
    told = [story for story in edition_of(paris).stories() if "Frog" in story.text and "Red Phillips" in story.text]
    clubs = [fact.number for fact in facts_of(paris.month) if fact.kind in ("LeftClub", "JoinedClub")]
    assert (len(clubs), [set(clubs) <= set(story.facts) for story in told]) == (2, [True])


def test_an_event_that_the_phrase_book_does_not_know_is_printed_in_its_own_words():
    paris = play(man("Armand"))
    paris.month.tell(event := ProvinceOpened("Berry"))
    assert any(event.say(each) in words_of(edition_of(paris)) for each in event.gazette)


@pytest.fixture(scope="module")
def years():
    """Each month of rivals with its number, in which the first few are taken for players."""
    press, found = Press(), []
    for month in in_memory(24, 14, seed=5):
        players = {each: each.temperament for each in list(month.living.values())[:4]}
        for each in players:
            each.temperament = ""
        found.append((month, press.memory, press.print(month), {each.key for each in players}))
        for each, temperament in players.items():
            each.temperament = temperament
    return found


class TestYearsOfRivals:
    def test_every_player_is_named_in_every_number(self, years):
        for _, _, edition, players in years:
            assert players <= {key for story in edition.stories() for key in story.people}

    def test_nothing_public_is_lost(self, years):
        for month, _, edition, _ in years:
            told = {number for story in edition.stories() for number in story.facts}
            rows = {each.key for each in edition.rounds}
            notices = [row for each in edition.listings if each.key == "notices" for row in each.rows]
            untold = [fact for fact in facts_of(month) if fact.number not in told]
            men = [{each.key for each in fact.everyone() if each.kind == "character"} for fact in untold]
            assert (all(each & rows for each in men if each), men.count(set())) == (True, len(notices))

    def test_no_sentence_is_broken_or_printed_twice_and_no_fact_told_twice(self, years):
        for _, _, edition, _ in years:
            text = words_of(edition)
            assert (
                re.findall(r".{0,30}(?:[{}]|None\b(?! of)|  | [,.;]|\.\.|(?:^|\n)[a-z]|\b(?:the|a) the\b).{0,30}", text)
                == []
            )
            sentences = re.findall(r"[^.\n]{45,}\.", text)
            assert len(sentences) == len(set(sentences))
            ids = [story.id for story in edition.stories()]
            assert len(ids) == len(set(ids))

    def test_the_dead_are_spoken_of_only_as_dead(self, years):
        for month, _, edition, _ in years:
            dead = {each.name for each in month.world.all(Character) if not each.alive}
            ahead = [each for section in edition.sections if section.key == "watch" for each in section.paragraphs]
            assert [
                each for each in ahead if dead & {name for story in each.stories for name in story.people.values()}
            ] == []
            for name in dead:
                assert not re.search(f"{name} (?:has (?!hung|left)|writes|is (?!among))", words_of(edition))

    def test_no_two_armies_do_the_same_thing(self, years):
        verdicts = [each for mission in VERDICTS.values() for result in mission for each in result]
        assert [each for _, _, edition, _ in years for each in verdicts if words_of(edition).count(each) > 1] == []

    def test_nobody_both_leaves_and_returns_or_loses_the_post_that_he_is_given(self, years):
        pairs = [
            ("SentToTheFrontier", "frontier.CameHome"),
            ("Volunteered", "frontier.CameHome"),
            ("OfficeLost", "Appointed"),
        ]
        for month, _, edition, _ in years:
            story_of = {number: story.id for story in edition.stories() for number in story.facts}
            for first, second in pairs:
                done = {fact.who("man").key: fact.number for fact in facts_of(month) if fact.kind == first}
                for fact in (each for each in facts_of(month) if each.kind == second and each.who("man").key in done):
                    if (earlier := done[fact.who("man").key]) < fact.number:
                        assert story_of.get(earlier) == story_of.get(fact.number)
