"""What happened, stored beside its words."""

import json
import zlib

import pytest
from django.core.management import call_command
from django.db import connection

from arcadia.engine.calendar import Date
from arcadia.engine.events import all_events
from arcadia.engine.facts import Facts, Named, disclosure
from characters.events.money import Defaulted
from characters.models import Character
from duelling.events.duels import Yielded
from military.events.casualties import Maimed, OfficersKilled
from society.events.expeditions import Docked
from society.events.influence import FavourGiven
from society.models.expeditions import Expedition
from society.models.ladies import Lady
from tests.playing import man, order, play
from turns.gazette.facts.finding import Wanted, public_facts
from turns.gazette.names import say_marking
from turns.gazette.printing import linked, run_on
from turns.lifecycle import publishing, resolving
from turns.lifecycle.outcome import Outcome
from turns.lifecycle.undoing import roll_back
from turns.models import PublicFacts, Record, Report
from turns.models.edition import Story
from turns.models.facts import read_facts
from turns.models.rulings import Ruling
from turns.sheet import closing

MARCH = Date.parse("1625-03")
JEAN, PAUL = Character(key="jean", name="Jean"), Character(key="paul", name="Paul")
FACTS = "/api/v1/campaigns/paris/facts/"


def facts_of(*events, week=0):
    return Facts(MARCH, [(event, week) for event in events])


def filled(kind, **given):
    return kind(**dict.fromkeys(kind.__struct_fields__, 7) | given)


def test_a_fact_has_its_key_month_week_place_people_and_values():
    duel = Yielded(JEAN, PAUL, "the Luxembourg", "It was short.", "1625-03-1")
    [fact] = facts_of(duel, week=2).public
    assert (fact.kind, fact.date, fact.week, fact.place, fact.audience) == (
        "duels.Yielded",
        MARCH,
        2,
        "the Luxembourg",
        "",
    )
    assert fact.people == {"winner": [Named("Jean", "jean")], "loser": [Named("Paul", "paul")]}
    assert (fact.values["tale"], fact.link) == ("It was short.", "duels/1625-03-1/")


def test_ladies_and_npcs_are_people():
    courted = filled(all_events()["CarriedOff"], lady=Lady(key="anne", name="Anne"), abductor="Rochefort", lover=None)
    carried_off, killed = facts_of(courted, OfficersKilled(["Major Brun", "Captain Gris"])).public
    assert carried_off.people == {"lady": [Named("Anne", "anne", "lady")], "abductor": [Named("Rochefort", "", "npc")]}
    assert [each.name for each in killed.people["officers"]] == ["Major Brun", "Captain Gris"]


@pytest.mark.parametrize(("kind", "secret"), [(Defaulted, "owed"), (Maimed, "strength"), (Maimed, "constitution")])
def test_a_value_that_only_his_report_gives_is_only_in_his_own_fact(kind, secret):
    facts = facts_of(filled(kind, man=JEAN, **{secret: 431}))
    assert (secret in facts.public[0].values, read_facts(facts.told_to("jean"))[0].values[secret]) == (False, 431)


def test_a_reader_does_not_learn_who_else_was_told():
    facts = facts_of(filled(Docked, ship=Expedition(key="s"), sponsors=[JEAN, PAUL]))
    assert (facts.public[0].people, read_facts(facts.told_to("jean"))[0].everyone()) == ({}, [Named("Jean", "jean")])


def test_a_private_event_leaves_no_trace_in_the_public_facts():
    news, secret = filled(Defaulted, man=JEAN), filled(FavourGiven, man=JEAN, friend=PAUL)
    assert facts_of(secret, news).public == facts_of(news).public


def test_common_knowledge_names_fields():
    for kind in (each for each in all_events().values() if each.gazette):
        known = disclosure(kind)
        assert set(kind.common_knowledge) <= {*known.roles, *known.values} & set(kind.__struct_fields__), kind


def test_a_name_is_linked_only_where_it_stands_for_the_man():
    duel = Yielded(JEAN, PAUL, "the church of Saint Paul", "", "")
    text, marks = say_marking(duel, "{winner} met {loser} at {scene}.")
    html = linked(Story("1", text, {"jean": "Jean", "paul": "Paul"}, marks=marks), "/")
    assert html == '<a href="/people/jean/">Jean</a> met <a href="/people/paul/">Paul</a> at the church of Saint Paul.'


def test_marks_follow_a_name_that_becomes_he():
    def story(loser, wording):
        text, marks = say_marking(Yielded(JEAN, loser, "", "", ""), wording)
        return Story("1", text, {each.key: text[each.start : each.end] for each in marks}, marks=marks)

    _, second = run_on([story(JEAN, "{winner} dined."), story([PAUL, "Brun"], "{winner} met {loser}.")])
    assert linked(second, "/") == 'He met <a href="/people/paul/">Paul</a> and Brun.'


def resolve(campaign):
    turn = campaign.turns.current().get()
    closing.close(turn.pk)
    resolving.play(turn.pk)
    return turn


def publish(campaign):
    assert publishing.publish(resolve(campaign).pk)
    campaign.refresh_from_db()


@pytest.fixture
def played(campaign, armand, blaise):
    """Two months in which both men, who begin far above their means, fall."""
    for each in (armand, blaise):
        each.social_level, each.cash = 9, 5000
        each.save()
    first = campaign.month
    publish(campaign)
    publish(campaign)
    return first


def results(client, **query):
    return client.get(FACTS, query).json()["results"]


def test_each_caller_gets_the_public_facts_and_his_own(played, client, player_client, gm_client):
    public, his = results(client), results(player_client)
    assert ({each["audience"] for each in public}, {each["audience"] for each in his}) == ({""}, {"", "armand"})
    assert results(gm_client) == results(player_client, audience="public") == public
    assert results(client, audience="mine") == []
    fell = results(player_client, kind="Fell", month=played.iso)
    assert sorted((each["people"]["man"][0]["key"], each["audience"], each["values"]) for each in fell) == [
        ("armand", "armand", {"level": 8}),
        ("blaise", "", {"level": 8}),
    ]


def test_facts_are_filtered_and_paged(played, player_client):
    falls = results(player_client, kind=["Fell", "Rose"], person="blaise", role="man", since=(played + 1).iso)
    assert [(each["month"], each["values"]) for each in falls] == [((played + 1).iso, {"level": 7})]
    paged, address = [], f"{FACTS}?page_size=3"
    while address:
        page = player_client.get(address).json()
        paged, address = paged + page["results"], page["next"]
    assert paged == results(player_client, page_size=500)


def test_a_bad_filter_is_named(campaign, client):
    for name, value in {"month": "March", "week": 5, "cursor": "1625-01.x", "person": "a\0", "audience": "gm"}.items():
        response = client.get(FACTS, {name: value})
        assert (response.status_code, list(response.json())) == (400, [name])


def test_facts_are_undone_with_their_month(played, campaign, player_client):
    roll_back(campaign.turns.current().get(), played + 1, replay=False)
    assert {each["month"] for each in results(player_client)} == {played.iso}


def test_a_month_played_before_facts_were_stored_has_none(played, player_client):
    PublicFacts.objects.filter(turn__month=played).delete()
    Report.objects.filter(turn__month=played).update(facts="")
    assert {each["month"] for each in results(player_client)} == {(played + 1).iso}


def test_the_facts_of_a_struck_story_are_not_published(played, campaign):
    turn = resolve(campaign)
    edition = Outcome.unpack(Record.objects.get(turn=turn).outcome).edition
    story = next(each for each in edition.stories() if "armand" in each.people and "level 6" in each.text)
    Ruling.objects.create(turn=turn, kind=Ruling.Kind.WORDING, key=story.id, value="")
    assert publishing.publish(turn.pk)
    falls = public_facts(campaign, Wanted(kinds=["Fell"], person="armand"))
    assert [fact.values["level"] for fact in falls] == [8, 7]


def test_a_crowd_is_listed_once_and_not_for_each_man_in_it():
    guests = [man(name, week1=order("toady", host="Host")) for name in ("Armand", "Blaise", "Claude")]
    paris = play(man("Host", sl=9, club="hunters", week1=order("club", guests=["anyone"])), *guests)
    facts = Facts(paris.month.date, paris.month.chronicle.happenings)
    [public], [own] = (
        [each for each in told if each.kind == "Hosted"] for told in (facts.public, read_facts(facts.told_to("Armand")))
    )
    assert [each.key for each in own.people["guests"]] == ["Armand"]
    assert {each.key for each in own.completed_by(public).people["guests"]} == {"Armand", "Blaise", "Claude"}


def test_a_report_is_packed_in_the_database_and_plain_in_a_dump(campaign, open_turn, armand, tmp_path):
    document = '[{"text": "D’Été said \\\\ “no”."}]' * 20
    figures = {"social_level": 1, "status": 0, "cash": 0}
    Report.objects.create(turn=open_turn, character_id=armand.pk, document=document, **figures)
    with connection.cursor() as cursor:
        cursor.execute("SELECT document, facts FROM turns_report")
        stored, facts = cursor.fetchone()
    assert (zlib.decompress(stored).decode(), bytes(facts)) == (document, b"")
    call_command("dumpdata", "turns.report", output=str(dump := tmp_path / "reports.json"))
    assert json.loads(dump.read_text())[0]["fields"]["document"] == document
    Report.objects.all().delete()
    call_command("loaddata", dump)
    assert list(Report.objects.filter(facts="").values_list("document", flat=True)) == [document]
