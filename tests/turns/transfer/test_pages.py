import json
import re
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from arcadia.campaigns.audit import shown_to
from arcadia.campaigns.models import Campaign, Role
from characters.models import Character
from tests.exports.specimen import Game
from tests.secrets.routes import crawl
from tests.talking import all_letters
from tests.turns.transfer.files import digest_of, edited
from tests.writes.forms import form_on, forms_in
from turns.gm import copies
from turns.house_rules.amending import amend
from turns.transfer import claims
from turns.transfer.archive.importing import move_in, opened
from turns.transfer.files import MovingError

IMPORT = "/admin/campaigns/campaign/import/"
ROSTER = b"name,email,sl\nCyrano,cyrano@example.org,4\nRagueneau,,2"


def desk(page, campaign, *arguments):
    return reverse(f"admin:desk_{page}", args=[campaign.pk, *arguments])


def upload(client, address, content, **fields):
    return client.post(address, {"file": SimpleUploadedFile("file", content), **fields}, follow=True)


def previewed(client, campaign, content=ROSTER):
    page = upload(client, desk("roster", campaign), content).text
    return unescape(re.search(r'name="rows" value="(.*?)"', page)[1])


@pytest.fixture
def claim(campaign, open_turn, gm_client):
    gm_client.post(desk("roster_confirm", campaign), {"rows": previewed(gm_client, campaign)})
    return campaign.claims.get(name="Cyrano")


def test_a_roster_comes_in_when_it_is_confirmed_and_only_once(campaign, open_turn, gm_client):
    rows = previewed(gm_client, campaign)
    assert not Character.objects.exists()
    for _ in range(2):
        page = gm_client.post(desk("roster_confirm", campaign), {"rows": rows, "mail": "on"}, follow=True).text
    assert "There is already a man called Cyrano in Paris" in page
    assert dict(Character.objects.values_list("name", "social_level")) == {"Cyrano": 4, "Ragueneau": 2}
    assert list(campaign.notices.values_list("address", flat=True)) == ["cyrano@example.org"]


def test_a_double_tap_on_bring_them_in_says_that_they_came(campaign, open_turn, gm_client):
    form = next(each for each in forms_in(upload(gm_client, desk("roster", campaign), ROSTER)) if "rows" in each.fields)
    first, second = (form.send(follow=True).text for _ in range(2))
    assert ("Cyrano" in second, "already a man" in second, Character.objects.count()) == (True, False, 2)
    assert re.findall('class="success".*', first) == re.findall('class="success".*', second) != []


def test_a_link_is_dead_once_its_seat_has_been_given_by_hand(campaign, claim, player, gm_client, stranger_client):
    for holder in (player.pk, ""):
        form_on(gm_client, f"/admin/characters/character/{campaign.pk}.cyrano/change/", "Purse").send(player=holder)
        assert Character.objects.get(name="Cyrano").player_id == (holder or None)
    assert stranger_client.post(claim.url).status_code == 404


def test_a_preview_with_a_problem_cannot_be_confirmed(campaign, open_turn, gm_client):
    page = upload(gm_client, desk("roster", campaign), b"name,sl\n<b>Cyrano</b>,<i>").text
    assert "Row 2, column B (sl)</a>: “&lt;i&gt;” is not a number." in page
    assert "<b>Cyrano" not in page
    assert 'name="rows"' not in page
    assert "no longer good" in gm_client.post(desk("roster_confirm", campaign), {"rows": "x:y"}, follow=True).text


def test_a_link_seats_whoever_follows_it_once(campaign, claim, client, stranger, stranger_client, rival_client):
    Campaign.objects.update(private=True)
    assert "Sign up" in client.post(claim.url).text
    assert "Cyrano" in stranger_client.get(claim.url).text
    assert not stranger.characters.exists()
    stranger_client.post(claim.url)
    assert rival_client.post(claim.url).status_code == 404
    assert (stranger.characters.get().name, stranger.memberships.get().role) == ("Cyrano", Role.PLAYER)
    assert not campaign.notices.exists()


def test_nobody_claims_a_second_character(claim, armand, player_client):
    assert "You already play Armand" in player_client.post(claim.url).text
    assert Character.objects.get(name="Cyrano").player is None


def test_a_gm_who_claims_a_character_stays_a_gm(claim, gm, gm_client):
    gm_client.post(claim.url)
    assert (gm.characters.get().name, gm.memberships.get().role) == ("Cyrano", Role.GM)


@pytest.mark.parametrize("act", ["renew", "withdraw"])
def test_a_link_that_has_gone_astray_is_stopped_and_another_made(campaign, claim, gm_client, stranger_client, act):
    gm_client.post(desk("claim", campaign, claim.pk), {"act": act})
    assert stranger_client.post(claim.url).status_code == 404
    page = gm_client.post(desk("claims", campaign), follow=True).text
    assert campaign.claims.get(name="Cyrano").url in page


def test_a_campaign_mails_only_so_many_links_a_day(campaign, claim):
    claims.mail(campaign, [claim] * claims.MOST_MAILED_A_DAY)
    with pytest.raises(MovingError, match="200 links a day"):
        claims.mail(campaign, [claim])


def test_only_its_own_gm_moves_a_campaign(campaign, claim, other_gm_client, player_client, client):
    pages = [
        desk(page, campaign) for page in ("roster", "roster_confirm", "roster_download", "claims", "export", "copies")
    ]
    for address in [*pages, desk("claim", campaign, claim.pk)]:
        for method in ("get", "post"):
            answers = [getattr(each, method)(address).status_code for each in (other_gm_client, player_client, client)]
            assert answers == [404, 404, 302], address


def test_a_gm_exports_in_the_sight_of_his_players_and_another_imports(
    campaign, armand, player, gm_client, stranger, stranger_client
):
    content = gm_client.post(desk("export", campaign)).getvalue()
    assert [entry.action for entry in shown_to(player, campaign)] == ["Exported the campaign"]
    assert "already a campaign at /c/paris/" in upload(stranger_client, IMPORT, content).text

    page = upload(stranger_client, IMPORT, content, slug="again").text
    again = stranger.memberships.get(role=Role.GM).campaign
    assert (again.slug, again.paused, digest_of(again)) == ("again", True, digest_of(campaign))
    assert again.claims.get(name="alice").url in page


def test_importing_is_for_those_who_may_start_a_campaign(settings, content, gm_client, client):
    settings.ANYONE_MAY_START_A_CAMPAIGN = False
    assert upload(gm_client, IMPORT, content).status_code == 403
    upload(client, IMPORT, content)
    assert Campaign.objects.count() == 1


@pytest.mark.slow
def test_no_html_in_an_export_reaches_a_page(document, stranger, stranger_client):
    mark = '"><x-x>'

    def poisoned(value, name=""):
        if isinstance(value, dict):
            return {
                key: each if key in ("record", "key", "characters.grievance") else poisoned(each, key)
                for key, each in value.items()
            }
        if isinstance(value, list):
            return [poisoned(each, name) for each in value]
        words = isinstance(value, str) and (" " in value or name in ("name", "link", "by", "description", "signed_by"))
        return value + mark if words else value

    campaign = move_in(opened(edited(poisoned(document))), gm=stranger)
    claims.take(campaign.claims.get(characters__key="armand"), stranger)
    starts = [campaign.get_absolute_url(), desk("claims", campaign), campaign.claims.first().url]
    pages = {address: page.text for address, page in crawl(stranger_client, starts) if "html" in page["Content-Type"]}
    assert [address for address, page in pages.items() if "<x-x" in page] == []
    assert sum("&lt;x-x" in page for page in pages.values()) > 50


def test_a_change_is_tried_on_a_copy_that_nobody_else_sees(game, client_of):
    original, before = game.campaign, digest_of(game.campaign)
    client_of(game.gm).post(desk("copies", original))
    copy = copies.copies_of(original, game.gm).get()
    assert digest_of(copy) == before
    assert client_of(game.man("armand").player).get(copy.get_absolute_url()).status_code == 404
    assert (copy.claims.count(), all_letters().filter(thread__campaign=copy).count()) == (0, 0)

    trial = Game(copy, game.gm)
    assert amend(copy, copy.house_rules | {"money": {"credit_per_level": 150}}, game.gm)
    assert trial.desk.campaign.house_rules["money"] == {"credit_per_level": 150}
    assert trial.desk.turn.orders.count() == game.desk.turn.orders.count()
    trial.publish()
    assert not copy.notices.exists()
    assert (digest_of(original), "money" in game.desk.campaign.house_rules) == (before, False)


def test_a_copy_foretells_none_of_the_original_s_dice(campaign, open_turn, gm, gm_client):
    copy = copies.make_copy(Game(campaign, gm).desk)
    text = json.dumps(json.loads(gm_client.post(desk("export", copy)).getvalue()))
    assert [seed for seed in (campaign.seed, open_turn.seed, open_turn.secret_seed) if seed in text] == []


def test_a_gm_has_three_copies_at_most_and_can_delete_one(campaign, open_turn, gm, gm_client):
    for _ in range(4):
        page = gm_client.post(desk("copies", campaign), follow=True).text
    assert "Delete one" in page
    first = copies.copies_of(campaign, gm).first()
    gm_client.post(reverse("admin:campaigns_campaign_delete", args=[first.pk]), {"post": "yes"})
    assert Campaign.objects.count() == 3
