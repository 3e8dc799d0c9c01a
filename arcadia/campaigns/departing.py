from django.db import transaction

from arcadia.accounts.models import User
from arcadia.campaigns.models import Membership
from arcadia.engine import rooms
from arcadia.engine.rows import revise


@transaction.atomic
def depart(member: Membership) -> None:
    """End a membership, whoever ends it. Orders lie in an app above this one, whose desk is asked to withdraw them."""
    for withdraw_orders in rooms.functions("gm", "withdraw_orders"):
        withdraw_orders(member)
    member.delete()


@transaction.atomic
def close_account(user: User) -> None:
    """His characters stay, with no player and no orders, for a GM to hand to someone else."""
    for member in user.memberships.all():
        depart(member)
        revise(member.campaign_id)
    user.delete()
