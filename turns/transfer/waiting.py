"""The waiting list of a full campaign. A seat that falls free goes to whoever has waited longest."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from arcadia.accounts.models import User
from arcadia.campaigns.audit import log
from arcadia.campaigns.models import Campaign, Membership, Role, token
from turns.models import Turn
from turns.notices.announcing import notice, queue
from turns.transfer import claims


def line_of(campaign: Campaign) -> QuerySet[Membership]:
    waiting = campaign.memberships.filter(role=Role.READER).exclude(waiting_since=None)
    return waiting.select_related("user").order_by("waiting_since", "pk")


def free_seats(campaign: Campaign) -> int | None:
    """None if there is no limit. A seat that is held behind a link is taken."""
    if campaign.most_players is None:
        return None
    held = sum(claim.role == Role.PLAYER for claim, _ in claims.waiting(campaign))
    return max(campaign.most_players - held - campaign.memberships.filter(role=Role.PLAYER).count(), 0)


@transaction.atomic
def ask_for_a_seat(campaign: Campaign, user: User) -> Membership:
    """He is a player if there is room, and otherwise a reader who waits. Asking again keeps his place."""
    fill_seats(campaign)
    member, _ = campaign.memberships.get_or_create(user=user, defaults={"role": Role.READER})
    if member.role == Role.READER:
        if free_seats(campaign) == 0:
            member.waiting_since = member.waiting_since or timezone.now()
        else:
            member.role = Role.PLAYER
        member.save()
    return member


@transaction.atomic
def fill_seats(campaign: Campaign) -> None:
    """For whatever may have freed one."""
    Turn.objects.lock_current(campaign.pk)
    campaign.refresh_from_db(fields=["most_players"])
    campaign.memberships.exclude(role=Role.READER).update(waiting_since=None)
    for member in line_of(campaign)[: free_seats(campaign)]:
        seat(member, "The waiting list")


def seat(member: Membership, by: object) -> None:
    member.role, member.waiting_since, campaign = Role.PLAYER, None, member.campaign
    member.save()
    log(campaign, by, "Gave a seat", member.user, touches=[member.user_id])
    text = f"Your wait is over: you are now a player in {campaign}. Roll your character when you like."
    queue([notice(campaign, f"seat:{token()}", member.user_id, "you have a seat", text)])
