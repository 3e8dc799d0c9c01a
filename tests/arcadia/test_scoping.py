"""The admin's bases, on a site of their own so that nothing here depends on the desk."""

import pytest
import time_machine
from django.contrib import admin
from django.urls import path

from arcadia import urls
from arcadia.admin_site import GMSite
from arcadia.campaigns.models import Campaign, Membership, Role
from arcadia.campaigns.scoping import CampaignScopedAdmin, CampaignScopedInline, OwnCampaignsAdmin
from tests.arcadia.factories import CampaignFactory, MembershipFactory

pytestmark = pytest.mark.urls(__name__)
site = GMSite(name="desk")


class Members(CampaignScopedInline):
    model = Membership


@admin.register(Campaign, site=site)
class CampaignAdmin(OwnCampaignsAdmin):
    fields = ["name", "slug"]
    search_fields = ["name"]

    def get_inlines(self, request, obj):
        return [Members] if obj else []


@admin.register(Membership, site=site)
class MembershipAdmin(CampaignScopedAdmin):
    list_filter = ["campaign", "user", "user__email", "role"]
    autocomplete_fields = ["campaign"]


urlpatterns = [path("desk/", site.urls), *urls.urlpatterns]


def test_no_page_shows_a_gm_anything_of_another_campaign(campaign, gm_client, player, other_gm):
    member = player.memberships.get()
    for page in (
        "campaigns/campaign/",
        f"campaigns/campaign/{campaign.pk}/change/",
        "campaigns/membership/",
        "campaigns/membership/add/",
        f"campaigns/membership/{member.pk}/change/",
        "autocomplete/?app_label=campaigns&model_name=membership&field_name=campaign",
    ):
        response = gm_client.get(f"/desk/{page}")
        assert (page, response.status_code) == (page, 200)
        assert [word for word in ("Lyon", "rochefort", campaign.seed) if word in response.text] == []


@pytest.mark.parametrize("page", ["change", "history", "delete"])
def test_another_campaigns_row_does_not_exist(gm_client, other_gm, page):
    response = gm_client.get(f"/desk/campaigns/membership/{other_gm.memberships.get().pk}/{page}/")
    assert (response.status_code, response.url) == (302, "/desk/")


def test_playing_in_a_campaign_does_not_open_it_to_a_gm_of_another(campaign, other_gm, other_gm_client):
    MembershipFactory(campaign=campaign, user=other_gm)
    rows = other_gm_client.get("/desk/campaigns/campaign/").context["cl"].result_list
    assert [row.slug for row in rows] == ["lyon"]


def test_a_gm_cannot_add_a_row_to_another_campaign(gm, gm_client, other_campaign):
    sent = {"campaign": other_campaign.pk, "user": gm.pk, "role": "gm"}
    assert list(gm_client.post("/desk/campaigns/membership/add/", sent).context["adminform"].errors) == ["campaign"]


def test_a_row_cannot_move_between_two_campaigns_of_one_gm(gm, gm_client, player):
    second = MembershipFactory(campaign=CampaignFactory(), user=gm, role=Role.GM).campaign
    response = gm_client.post(
        f"/desk/campaigns/membership/{player.memberships.get().pk}/change/",
        {"campaign": second.pk, "user": player.pk, "role": "player"},
    )
    assert list(response.context["adminform"].errors) == ["campaign"]


def test_a_gm_edits_his_own_rows(campaign, gm_client, player):
    member = player.memberships.get()
    sent = {"campaign": campaign.pk, "user": player.pk, "role": "reader"}
    gm_client.post(f"/desk/campaigns/membership/{member.pk}/change/", sent)
    assert player.memberships.get().role == Role.READER


def test_the_seed_cannot_be_guessed_through_a_filter(gm_client):
    assert gm_client.get("/desk/campaigns/campaign/?seed__startswith=t").status_code == 400


def test_whoever_starts_a_campaign_is_its_gm(stranger, stranger_client):
    stranger_client.post("/desk/campaigns/campaign/add/", {"name": "Rouen", "slug": "rouen"})
    assert list(stranger.memberships.values_list("campaign__slug", "role")) == [("rouen", "gm")]


@time_machine.travel("2027-01-01 12:00:00+00:00", tick=False)
def test_campaigns_are_started_no_faster_than_six_a_minute(client_of, stranger):
    client = client_of(stranger)
    answers = [client.post("/desk/campaigns/campaign/add/", {"name": "Rouen", "slug": number}) for number in range(7)]
    assert [answer.status_code for answer in answers] == [302] * 6 + [429]


def test_starting_campaigns_can_be_kept_for_the_superuser(settings, stranger_client, gm_client, admin_client):
    settings.ANYONE_MAY_START_A_CAMPAIGN = False
    statuses = [
        client.get("/desk/campaigns/campaign/add/", follow=True).status_code
        for client in (stranger_client, gm_client, admin_client)
    ]
    assert statuses == [403, 403, 200]


def test_the_admin_signs_in_through_allauth(client, db):
    assert client.get("/admin/", follow=True).redirect_chain[-1] == ("/accounts/login/?next=/admin/", 302)


def test_accounts_are_not_for_gms(gm_client, admin_client):
    assert [client.get("/admin/accounts/user/").status_code for client in (gm_client, admin_client)] == [403, 200]
