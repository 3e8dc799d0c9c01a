"""A GM's private copy of his campaign, to try a change on."""

from django.db import transaction
from django.db.models import QuerySet

from arcadia.accounts.models import User
from arcadia.campaigns.audit import log
from arcadia.campaigns.models import Campaign, Role, token
from turns.gm.desk import Desk
from turns.lifecycle.opening import seeds
from turns.models.moving import PrivateCopy
from turns.transfer.archive.exporting import contents
from turns.transfer.archive.importing import install
from turns.transfer.archive.reading import Archive
from turns.transfer.files import MovingError

MOST_COPIES = 3


def copies_of(campaign: Campaign, gm: User) -> QuerySet[Campaign]:
    return Campaign.objects.filter(private_copy__original=campaign, memberships__user=gm).order_by("pk")


def make_copy(desk: Desk) -> Campaign:
    original = desk.campaign
    if hasattr(original, "private_copy"):
        raise MovingError("This is a copy already. Make another from the original.")
    if copies_of(original, desk.gm).count() >= MOST_COPIES:
        raise MovingError(f"You have {MOST_COPIES} copies of {original}. Delete one before you make another.")
    with contents(original, private_talk=False) as (head, months):
        archive = Archive(head, months)
    seclude(archive)
    return install_copy(archive, desk)


@transaction.atomic
def install_copy(archive: Archive, desk: Desk) -> Campaign:
    original = desk.campaign
    copy = install(archive, f"{original.slug[:38]}-copy-{token()[:6]}")
    copy.memberships.create(user=desk.gm, role=Role.GM)
    PrivateCopy.objects.create(campaign=copy, original=original)
    if desk.blindfolded:  # He can read the others' sheets in it, which they have a right to know.
        members = original.memberships.values_list("user", flat=True)
        log(original, desk.gm, "Made a private copy", original, touches=members)
    return copy


def seclude(archive: Archive) -> None:
    """Nobody else sees it, nothing happens in it unbidden, and its dice foretell nothing of the original's."""
    seed, name = token(), f"{archive.campaign['name'][:73]} (copy)"
    archive.campaign |= {"name": name, "seed": seed, "private": True, "paused": True}
    archive.campaign |= dict.fromkeys(["listed", "open_to_all", "auto_publish", "early_when_ready"], False)
    for at, (turn, _, _) in enumerate(archive.months):
        if turn["published_at"] is None:
            turn["seed"], turn["secret_seed"] = seeds(seed, turn["month"], at)
