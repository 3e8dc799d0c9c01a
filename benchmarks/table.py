"""A campaign that rivals have played for a while, and that people then take over."""

from django.test import Client

from arcadia.accounts.models import User
from arcadia.campaigns.models import Campaign
from arcadia.engine.rows import revise
from characters.models import Character
from turns.simulation import campaigns

#: An ordinary month, as the sheet's form sends it.
SHEET = {
    "affairs.0.do": "borrow",
    "affairs.0.amount": "50",
    "week1.0.do": "club",
    "week1.0.carouse": "yes",
    "week1.1.do": "bawdyhouse",
    "week2.0.do": "visit",
    "week2.1.do": "bawdyhouse",
    "week3.0.do": "practise",
    "week4.0.do": "rest",
    "support": "as-needed",
    "act": "save",
}


def campaign_of(slug: str, characters: int, months: int) -> Campaign:
    campaign = campaigns.start(slug, seed=1)
    list(campaigns.play_on(campaign, characters, months))
    return campaign


def seat_players(campaign: Campaign, count: int) -> list[str]:
    """Signs each in, and returns their sessions."""
    living = Character.objects.filter(Character.live, campaign=campaign).order_by("-whereabouts", "key")
    sessions = []
    for man in living[:count]:
        user = User.objects.create(username=man.pk, email=f"{man.pk}@example.org")
        campaign.memberships.create(user=user)
        living.filter(pk=man.pk).update(player=user, temperament="")
        (client := Client()).force_login(user)
        sessions.append(client.cookies["sessionid"].value)
    revise(campaign.pk)
    return sessions


def sheet(campaign: Campaign, version: int) -> dict[str, str]:
    return SHEET | {"started_from": f"{campaign.month.iso}/{version}"}
