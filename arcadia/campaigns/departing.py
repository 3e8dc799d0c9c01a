from django.db import transaction

from arcadia.campaigns.models import Membership
from arcadia.engine import rooms


@transaction.atomic
def depart(member: Membership) -> None:
    """End a membership, whoever ends it. Orders lie in an app above this one, whose desk is asked to withdraw them."""
    for withdraw_orders in rooms.functions("desk", "withdraw_orders"):
        withdraw_orders(member)
    member.delete()
