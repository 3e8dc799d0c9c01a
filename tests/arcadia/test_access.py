import pytest
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.urls import path, reverse
from django.utils import timezone

from arcadia import urls
from arcadia.campaigns.access import campaign_page, find_visit, see_as
from arcadia.campaigns.models import Membership, Role
from arcadia.engine.calendar import Date
from tests.arcadia.factories import MembershipFactory

pytestmark = pytest.mark.urls(__name__)


def who(request, visit):
    return HttpResponse(f"{visit.user} {visit.role}")


urlpatterns = [
    path("<slug:slug>/anyone/", campaign_page(who)),
    *(path(f"<slug:slug>/{need}/", campaign_page(needs=need)(who)) for need in ("login", "player", "gm")),
    path("<slug:slug>/zone/", campaign_page(lambda *_: HttpResponse(timezone.get_current_timezone_name()))),
    path("see-as/<int:user>/", lambda request, user: see_as(request, Membership.objects.get(user=user))),
    path("month/<month:month>/", lambda request, month: HttpResponse(str(month)), name="month"),
    *urls.urlpatterns,
]


@pytest.mark.parametrize(
    ("viewer", "statuses"),
    [
        ("client", [200, 302, 302, 302]),
        ("stranger_client", [200, 200, 302, 404]),
        ("other_gm_client", [200, 200, 302, 404]),
        ("player_client", [200, 200, 200, 404]),
        ("gm_client", [200, 200, 200, 200]),
    ],
)
def test_each_page_admits_whom_it_needs(request, campaign, viewer, statuses):
    client = request.getfixturevalue(viewer)
    assert [client.get(f"/paris/{need}/").status_code for need in ("anyone", "login", "player", "gm")] == statuses


def test_a_reader_is_sent_to_join_and_cannot_post_as_a_player(campaign, client_of):
    reader = client_of(MembershipFactory(campaign=campaign, role=Role.READER).user)
    assert reader.get("/paris/player/").url == "/c/paris/join/"
    assert reader.post("/paris/player/").status_code == 403


def test_an_unlisted_campaign_is_read_by_its_address(campaign, client):
    campaign.listed = False
    campaign.save()
    assert client.get("/paris/anyone/").status_code == 200


def test_a_private_campaign_looks_like_none_to_outsiders(campaign, client, stranger_client, player_client):
    campaign.private = True
    campaign.save()
    for outsider in (client, stranger_client):
        for page in ("anyone", "login"):
            assert outsider.get(f"/paris/{page}/").status_code == outsider.get(f"/nowhere/{page}/").status_code != 200
    assert player_client.get("/paris/anyone/").text == "alice player"
    with pytest.raises(Http404):
        find_visit("paris", AnonymousUser())


def test_a_visit_costs_one_query(player, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert find_visit("paris", player).role == Role.PLAYER


def test_a_visitor_who_is_not_signed_in_has_no_account(campaign):
    with pytest.raises(PermissionDenied):
        _ = find_visit("paris", AnonymousUser()).account


def test_htmx_is_sent_to_sign_in_as_a_whole_page(campaign, client):
    response = client.post("/paris/player/", headers={"HX-Current-URL": "http://testserver/c/paris/orders/"})
    assert response["HX-Redirect"] == "/accounts/login/?next=http%3A//testserver/c/paris/orders/"


def test_a_gm_sees_as_a_player_changes_nothing_and_comes_back(gm_client, player):
    gm_client.get(f"/see-as/{player.pk}/")
    assert gm_client.get("/paris/anyone/").text == "alice player"
    assert gm_client.get("/paris/gm/").status_code == 404
    assert gm_client.post("/c/paris/leave/").status_code == 403
    assert "Back to my own view" in gm_client.get("/c/paris/leave/").text

    gm_client.post("/c/paris/own-eyes/")
    assert gm_client.get("/paris/anyone/").text == "treville gm"


def test_only_his_own_gm_sees_as_a_player(player, rival_client, other_gm_client):
    assert [client.get(f"/see-as/{player.pk}/").status_code for client in (rival_client, other_gm_client)] == [403, 403]


def test_a_gm_who_is_demoted_stops_seeing_as_a_player(gm, gm_client, player):
    gm_client.get(f"/see-as/{player.pk}/")
    gm.memberships.update(role=Role.PLAYER)
    assert gm_client.get("/paris/anyone/").text == "treville player"


def test_times_are_in_the_users_zone_or_else_the_campaigns(player, player_client):
    assert player_client.get("/paris/zone/").text == "Europe/Paris"
    player.time_zone = "Asia/Tokyo"
    player.save()
    assert player_client.get("/paris/zone/").text == "Asia/Tokyo"
    assert timezone.get_current_timezone_name() == "UTC"


def test_a_month_in_an_address(client):
    assert reverse("month", args=[Date.of(1625, 9)]) == "/month/1625-09/"
    assert client.get("/month/1625-09/").text == "September 1625"
    assert client.get("/month/1625-13/").status_code == 404
