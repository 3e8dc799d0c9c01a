"""Seats held for players who have yet to come. No account is ever seated except by following a link."""

from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from arcadia.accounts.models import User
from arcadia.campaigns.audit import log
from arcadia.campaigns.models import Campaign, Role, token
from arcadia.engine.rows import revise
from characters.models import Character
from turns.models.moving import Claim
from turns.notices.announcing import notice, queue
from turns.talk.participants import take_seat
from turns.transfer.files import MovingError

#: To addresses that nobody has confirmed, so that a roster is no way to send mail in bulk.
MOST_MAILED_A_DAY = 200


def hold(campaign: Campaign, keys: Iterable[str], name: str, email: str = "", role: str = Role.PLAYER) -> Claim:
    claim = campaign.claims.create(name=name, email=email, role=role)
    claim.characters.add(*Character.objects.filter(campaign=campaign, key__in=keys))
    return claim


def unplayed(campaign: Campaign) -> QuerySet[Character]:
    return Character.objects.filter(campaign=campaign, player=None, temperament="")


def waiting(campaign: Campaign) -> list[tuple[Claim, list[Character]]]:
    """Each link that would still give something, with its characters: the living first."""
    free = {man.pk: man for man in unplayed(campaign)}
    held = (
        (claim, [free[man.pk] for man in claim.characters.all() if man.pk in free])
        for claim in campaign.claims.prefetch_related("characters")
    )
    return [
        (claim, sorted(men, key=lambda man: (man.left_in is not None, -man.arrived)))
        for claim, men in held
        if men or claim.role == Role.GM
    ]


def addresses(campaign: Campaign) -> dict[str, str]:
    """Those to which links may be mailed, by character's key."""
    return {man.key: claim.email for claim, men in waiting(campaign) for man in men}


def without_a_link(campaign: Campaign) -> QuerySet[Character]:
    held = Claim.characters.through.objects.filter(claim__campaign=campaign).values("character")
    return unplayed(campaign).filter(Character.live).exclude(pk__in=held)


@transaction.atomic
def hold_the_rest(campaign: Campaign) -> None:
    for man in without_a_link(campaign):
        hold(campaign, [man.key], man.name)


@transaction.atomic
def renew(claim: Claim) -> None:
    """For a link that has gone astray."""
    claim.secret = token()
    claim.save(update_fields=["secret"])


def mail(campaign: Campaign, claims: list[Claim]) -> None:
    addressed = [claim for claim in claims if claim.email]
    today = campaign.notices.filter(queued_at__gt=timezone.now() - timedelta(days=1)).exclude(address="")
    if addressed and today.count() + len(addressed) > MOST_MAILED_A_DAY:
        raise MovingError(
            f"A campaign may mail {MOST_MAILED_A_DAY} links a day. Leave out some addresses, and send those yourself."
        )
    letters = []
    for claim in addressed:
        text = (
            f"The GM of {campaign}, a game of En Garde!, is holding {claim.name} for you. Follow this link to play him."
            " It works once, so keep it to yourself. If this means nothing to you, you need do nothing."
        )
        letter = notice(campaign, f"claim:{token()}", None, f"claim {claim.name}", text)
        letter.address, letter.link = claim.email, claim.url
        letters.append(letter)
    queue(letters)


@transaction.atomic
def take(claim: Claim, user: User) -> None:
    campaign = claim.campaign
    revise(campaign.pk)  # It locks the campaign, so of two who follow one link, one finds it gone.
    men = dict(waiting(campaign)).get(claim)
    if men is None:
        raise MovingError("Someone else has just taken this seat.")
    own = user.characters.filter(Character.live, campaign=campaign).first()
    if own and any(man.left_in is None for man in men):
        raise MovingError(f"You already play {own} here, and nobody plays two. Ask the GM which you are to keep.")
    member, _ = campaign.memberships.get_or_create(user=user, defaults={"role": claim.role})
    if member.role != Role.GM:
        member.role = claim.role
        member.save()
    # An undo may have revived an earlier character beside his present one, and nobody plays two.
    men = men[:1] + [man for man in men[1:] if man.left_in is not None]
    Character.objects.filter(pk__in=[man.pk for man in men]).update(player=user)
    for entry in claim.log_entries.all():
        entry.touches.add(user)
    take_seat(claim, user)
    log(campaign, user, "Claimed a seat", ", ".join(map(str, men)) or claim.name, touches=[user.pk])
    claim.delete()
    release(men)


def release(men: Iterable[Character]) -> None:
    """Their seats are taken, so no link may give them, or what their old players could read, ever again."""
    held = Claim.objects.filter(characters__in=list(men))
    for claim in held.filter(role=Role.GM):
        claim.characters.clear()
    held.delete()
