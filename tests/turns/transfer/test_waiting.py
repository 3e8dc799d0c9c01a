import pytest
from django.urls import reverse

from arcadia.campaigns.models import Role
from turns.gm import seats
from turns.transfer import claims
from turns.transfer.waiting import line_of

JOIN = "/c/paris/join/"


@pytest.fixture
def full(campaign, open_turn, player, stranger_client, other_gm_client):
    """One seat, which is taken, and two who wait for it."""
    campaign.most_players = campaign.memberships.filter(role=Role.PLAYER).count()
    campaign.save()
    for client in (stranger_client, other_gm_client, stranger_client):
        client.post(JOIN, {"role": "player"})
    return campaign


def waiting(campaign):
    return [member.user for member in line_of(campaign)]


def test_newcomers_to_a_full_campaign_wait_in_order(full, stranger, other_gm, other_gm_client):
    assert waiting(full) == [stranger, other_gm]
    assert "You are number 2 on the waiting list" in other_gm_client.get(JOIN).text
    other_gm_client.post(JOIN, {"role": "reader"})
    assert waiting(full) == [stranger]


def test_a_seat_that_falls_free_goes_to_the_first_who_is_told(full, player, stranger, other_gm):
    seats.depart(full.memberships.get(user=player))
    assert (full.memberships.get(user=stranger).role, waiting(full)) == (Role.PLAYER, [other_gm])
    assert [(each.user, each.subject) for each in full.notices.all()] == [(stranger, f"{full}: you have a seat")]


def test_a_seat_that_is_held_behind_a_link_is_not_free(full, armand, player, stranger, other_gm, gm, gm_client):
    claim = claims.hold(full, [armand.key], "Armand")
    type(armand).objects.update(player=None)
    seats.depart(full.memberships.get(user=player))
    assert waiting(full) == [stranger, other_gm]
    gm_client.post(reverse("admin:desk_claim", args=[full.pk, claim.pk]), {"act": "withdraw"})
    assert waiting(full) == [other_gm]


def test_the_gm_seats_one_out_of_turn(full, stranger, other_gm, gm_client):
    gm_client.post(reverse("admin:desk_give_a_seat", args=[full.pk, line_of(full).last().pk]))
    assert (full.memberships.get(user=other_gm).role, waiting(full)) == (Role.PLAYER, [stranger])
