import re
from xml.etree import ElementTree

import icalendar
import pytest
from django.test import Client

from arcadia.campaigns.models import Campaign
from turns.gm import deadlines, seats
from turns.gm.desk import Desk
from turns.models import Gazette
from turns.simulation import campaigns


@pytest.fixture
def addresses(campaign, open_turn, player_client):
    campaigns.timed(open_turn)
    Campaign.objects.update(private=True)
    found = set(re.findall(r'href="(\S+\?key=\S+)"', player_client.get("/c/paris/gazette/").text))
    assert len(found) == 2
    return found


def statuses(addresses):
    return {Client().get(address).status_code for address in addresses}


def test_a_members_key_opens_a_private_feed_and_calendar_and_nothing_else(addresses):
    assert statuses(addresses) == {200}
    key = next(iter(addresses)).partition("?")[2]
    wrong = [*(each.partition("?")[0] for each in addresses), *(each[:-1] for each in addresses)]
    assert statuses([*wrong, f"/c/paris/gazette/?{key}", "/c/paris/deadlines.ics?key=" + "9" * 30]) == {404}


@pytest.mark.parametrize("how", ["leaving", "a new password"])
def test_a_key_is_withdrawn(addresses, player, how):
    if how == "leaving":
        seats.depart(player.memberships.get())
    else:
        player.set_password("another one")
        player.save()
    assert statuses(addresses) == {404}


def calendar(client):
    return icalendar.Calendar.from_ical(client.get("/c/paris/deadlines.ics").content)


def test_a_moved_deadline_is_a_later_revision_of_the_same_event(client, gm, open_turn):
    before = calendar(client).events
    deadlines.extend(Desk(gm, open_turn), 2, seen=open_turn.deadline)
    after = calendar(client).events
    assert [event["uid"] for event in after] == [event["uid"] for event in before]
    assert [event["sequence"] for event in before + after] == [0, 0, 1, 1]


def test_a_calendar_with_no_deadline_still_has_a_component(client, gm, open_turn):
    deadlines.pause(Desk(gm, open_turn))
    assert [each.name for each in calendar(client).subcomponents] == ["VTIMEZONE"]


def test_a_control_character_in_an_old_gazette_leaves_the_feed_well_formed(client, open_turn):
    campaigns.timed(open_turn)
    Gazette.objects.update(headline="War\x0bagain")
    feed = ElementTree.fromstring(client.get("/c/paris/gazette/feed/").content)
    assert feed.find("{*}entry/{*}title").text == "September 1625: War again"
