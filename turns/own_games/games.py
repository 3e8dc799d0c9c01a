"""Starting a game of one's own, keeping it moving, and making an ordinary campaign of it."""

from django.conf import settings
from django.db import transaction

from arcadia.accounts.models import User
from arcadia.campaigns.audit import log
from arcadia.campaigns.models import Campaign, Role, token
from arcadia.errors import RefusedError
from turns.gm import deadlines
from turns.gm.desk import Desk
from turns.lifecycle.births import add_rivals
from turns.lifecycle.opening import found
from turns.lifecycle.publishing import resolve_again
from turns.models import Turn
from turns.sheet import closing
from turns.tasks import play_month

RIVALS = 30
SETTINGS = {
    "listed": False,
    "private": True,
    "open_to_all": False,
    "paused": True,
    "early_when_ready": True,
    "auto_publish": True,
}


def start(founder: User) -> Campaign:
    """The rivals play one month alone, so that he arrives to clubs with members and a diary with invitations."""
    turn = set_up(founder)
    play_month(turn.pk)
    return turn.campaign


@transaction.atomic
def set_up(founder: User) -> Turn:
    User.objects.select_for_update(no_key=True).get(pk=founder.pk)
    names, most = list(founder.own_games.values_list("name", flat=True)), settings.OWN_GAMES_EACH
    if len(names) >= most:
        raise RefusedError(f"You may have {most} game{'s' * (most != 1)} of your own. Leave one to start another.")
    stem = f"{founder.username[:60]}’s Paris"
    name = next(each for each in (stem, *(f"{stem} ({n})" for n in range(2, most + 2))) if each not in names)
    campaign = Campaign.objects.create(name=name, slug=f"game-{token()[:10]}", founder=founder, **SETTINGS)
    campaign.memberships.create(user=founder, role=Role.PLAYER)
    turn = found(campaign)
    add_rivals(campaign, RIVALS)
    closing.close(turn.pk)
    return turn


@transaction.atomic
def press_on(turn: Turn) -> None:
    """Play it without waiting for the others, or try again if it has failed."""
    turn = Turn.objects.locked(turn.pk)
    if turn.state == Turn.State.FAILED:
        resolve_again(turn)
    elif closing.close(turn.pk):
        closing.queue(turn.pk)


@transaction.atomic
def take_the_desk(campaign: Campaign, founder: User) -> None:
    """From now on it has deadlines, and he is its GM."""
    turn = Turn.objects.lock_current(campaign.pk)
    if turn and Campaign.objects.filter(pk=campaign.pk, founder=founder).update(founder=None):
        campaign.memberships.filter(user=founder).update(role=Role.GM)
        log(campaign, founder, "Became the GM", campaign, touches=campaign.memberships.values_list("user", flat=True))
        deadlines.carry_on(Desk(founder, turn))
