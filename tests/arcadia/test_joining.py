import pytest

from arcadia.campaigns.models import Campaign, Role
from tests.arcadia.factories import CampaignFactory, MembershipFactory


def roles(user):
    return list(user.memberships.values_list("role", flat=True))


def test_the_front_page_lists_listed_campaigns_and_ones_own(client, player, player_client):
    CampaignFactory(slug="unlisted", listed=False)
    CampaignFactory(slug="private", private=True)
    MembershipFactory(user=player, campaign__slug="hidden", campaign__listed=False)

    assert [campaign.slug for campaign in client.get("/").context["others"]] == ["paris"]
    page = player_client.get("/").context
    assert ([campaign.slug for campaign, _ in page["mine"]], page["others"]) == (["hidden", "paris"], [])


@pytest.mark.parametrize(("asked", "given"), [("player", ["player"]), ("reader", ["reader"]), ("gm", []), ("", [])])
def test_anyone_joins_an_open_campaign_but_not_as_its_gm(campaign, stranger, stranger_client, asked, given):
    stranger_client.post("/c/paris/join/", {"role": asked})
    assert roles(stranger) == given


def test_without_an_invitation_one_may_only_read(campaign, stranger, stranger_client):
    Campaign.objects.update(open_to_all=False)
    assert campaign.invitation not in stranger_client.get("/c/paris/join/").text
    assert stranger_client.post("/c/paris/join/", {"role": "player"}).status_code == 403
    assert stranger_client.post("/c/paris/join/wrong/", {"role": "player"}).status_code == 404
    stranger_client.post("/c/paris/join/", {"role": "reader"})
    assert roles(stranger) == ["reader"]


def test_the_invitation_opens_even_a_private_campaign(campaign, stranger, stranger_client):
    Campaign.objects.update(open_to_all=False, private=True)
    stranger_client.get(campaign.invitation_url)
    assert roles(stranger) == []
    stranger_client.post(campaign.invitation_url, {"role": "player"})
    assert roles(stranger) == ["player"]


def test_a_gm_who_follows_his_own_invitation_stays_a_gm(campaign, gm, gm_client):
    gm_client.post(campaign.invitation_url, {"role": "player"})
    assert roles(gm) == ["gm"]


def test_a_player_leaves(player, player_client):
    player_client.post("/c/paris/leave/")
    assert roles(player) == []


def test_the_last_gm_cannot_leave(campaign, gm, gm_client):
    gm_client.post("/c/paris/leave/")
    assert roles(gm) == ["gm"]
    MembershipFactory(campaign=campaign, role=Role.GM)
    gm_client.post("/c/paris/leave/")
    assert roles(gm) == []
