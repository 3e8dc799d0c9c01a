"""A site's database, as each release left it. Nothing here depends on how a month comes out."""

import json
import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connection
from django.urls import reverse

from arcadia.campaigns.models import Campaign, Role
from arcadia.engine.upgrades import RELEASE
from tests.exports.specimen import Game
from tests.exports.test_releases import assert_holds
from tests.releases import site
from turns.gm import undo

FOLDER = Path(__file__).parent
KEPT = sorted(path.name.removesuffix(".sqlite3.xz") for path in FOLDER.glob("*.sqlite3.xz"))


def kept(name):
    return lzma.decompress((FOLDER / f"{name}.xz").read_bytes())


@pytest.fixture(params=KEPT)
def release(request, transactional_db, tmp_path):
    """Its database takes the place of the test's, and is migrated."""
    if connection.vendor != "sqlite":
        pytest.skip("It is a SQLite database.")
    (path := tmp_path / "old.sqlite3").write_bytes(kept(f"{request.param}.sqlite3"))
    connection.ensure_connection()
    with closing(sqlite3.connect(":memory:")) as empty, closing(sqlite3.connect(path)) as old:
        connection.connection.backup(empty)
        old.backup(connection.connection)
        try:
            call_command("migrate", verbosity=0)
            yield request.param
        finally:
            connection.ensure_connection()
            empty.backup(connection.connection)
            ContentType.objects.clear_cache()


def texts_in(document):
    if isinstance(document, dict):
        if document.get("text"):
            yield " ".join(document["text"].replace("*", "").split())  # An article is in Markdown.
        document = list(document.values())
    if isinstance(document, list):
        for each in document:
            yield from texts_in(each)


@pytest.mark.slow
def test_it_migrates_shows_the_same_pages_and_plays_on(release, client_of):
    campaign, shown = Campaign.objects.get(), json.loads(kept(f"{release}.shown.json"))
    game, home = Game(campaign, campaign.memberships.get(role=Role.GM).user), campaign.get_absolute_url()
    client, began = client_of(game.man("armand").player), campaign.month
    assert campaign.release == RELEASE

    assert_holds(site.documents(client, campaign), shown["documents"])
    pages = {address: site.words_on(client, address) for address in shown["pages"]}
    for month in (turn.month.iso for turn in campaign.turns.published()):
        for page, call in (("gazette", "gazettes"), ("report", "reports")):
            texts = list(texts_in(shown["documents"][f"{call}/{month}/"]))
            assert texts
            # Only their endings, since a page may begin a story with “He”.
            assert [text for text in texts if text[-30:] not in pages[f"{home}{page}/{month}/"]] == []

    game.publish()
    undo.undo(game.desk, began + -1, "Back to before the upgrade.", replay=False)
    for _ in range(3):
        game.publish()
    assert game.desk.turn.month == began + 2
    assert site.words_on(client, f"{home}report/{(began + 1).iso}/")


@pytest.mark.slow
@pytest.mark.parametrize("release", ["1.0.0"], indirect=True)
def test_a_campaign_from_before_the_calendar_is_offered_it(release, client_of):
    campaign = Campaign.objects.get()
    game = Game(campaign, campaign.memberships.get(role=Role.GM).user)
    client, diary = client_of(game.desk.gm), f"{campaign.get_absolute_url()}invitations/"
    assert "Twelfth Night" not in client.get(diary).text
    client.post(reverse("admin:desk_settle_figures", args=[campaign.pk, "switches"]), {"take": ""})
    game.publish()
    assert "Twelfth Night" in client.get(diary).text
