import re

import pytest
from django.core import mail

from characters.models import Character
from tests.playing import order
from tests.turns.sheet.table import save
from turns import tasks
from turns.models import Gazette


@pytest.fixture
def rematch(table, armand, blaise):
    """They fight in September and in October. Returns the two numbers."""
    for _ in range(2):
        for each in Character.objects.all():
            each.endurance = each.full_endurance
            each.save()
        save(armand, {"affairs": [order("challenge", opponent=blaise.key)]})
        save(
            blaise,
            {"answers": {f"challenge:{armand.key}": "accept"}, "duel": {"routines": ["rest"], "surrender_below": 999}},
        )
        table.publish()
    return [each.edition() for each in Gazette.objects.order_by("turn__month")]


def test_a_story_links_back_and_its_thread_has_both_instalments(rematch, client):
    first, second = (each.lead for each in rematch)
    page = client.get("/c/paris/gazette/").text
    assert f'href="/c/paris/gazette/1625-09/#s-{first.id}"' in page
    assert f'id="s-{first.id}"' in client.get("/c/paris/gazette/1625-09/").text
    [address] = re.findall(r'href="(/c/paris/gazette/threads/[^"]+)"', page)
    instalments = client.get(address).context["instalments"]
    assert [story for _, passages in instalments for _, story in passages] == [first, second]
    assert address in client.get("/c/paris/gazette/threads/").text
    assert client.get("/c/paris/gazette/threads/nothing/").status_code == 404


def test_a_player_has_his_month_above_the_lead_and_a_stranger_has_not(rematch, player_client, client):
    page = player_client.get("/c/paris/gazette/").text
    assert page.index("Your month") < page.index('class="lead"')
    assert f'href="#s-{rematch[1].lead.id}">Read on' in page
    page = client.get("/c/paris/gazette/").text
    assert ("Your month" in page, f'property="og:title" content="{rematch[1].headline}"' in page) == (False, True)


def test_his_page_tells_his_life(rematch, armand, client):
    life = client.get(f"/c/paris/people/{armand.key}/").context["life"].text
    assert ("came to Paris in September 1625" in life, life.count("Blaise")) == (True, 2)


def test_a_year_is_one_volume_with_its_honours(rematch, client):
    response = client.get("/c/paris/gazette/volume/1625/")
    volume = response.context["volume"]
    assert [each.headline in response.text for each in rematch] == [True, True]
    assert "two duels" in volume.review.text
    assert {each.title: [man.name for man in each.men] for each in volume.honours}["First sword"] == ["Armand"]
    assert [client.get(f"/c/paris/gazette/volume/{year}/").status_code for year in (1626, 10**30)] == [404, 404]


def test_the_mail_is_the_whole_issue_in_text_and_html(rematch, player):
    tasks.send_mail()
    [message] = (each for each in mail.outbox if each.to == [player.email] and "October 1625." in each.subject)
    [(html, kind)] = message.alternatives
    assert [story.text in message.body for story in rematch[1].stories()] == [True] * len(list(rematch[1].stories()))
    assert (kind, rematch[1].headline in html, "Your private report" in html) == ("text/html", True, True)
    assert re.findall(r'href="(?!http)[^"]*', html) == []
