"""Feed readers and calendars send no cookies, so a member of a private campaign gives them an address with a key.

The key opens only the pages marked here. It stops working when he leaves the campaign or changes his password.
"""

from functools import wraps

from django.http import HttpRequest, HttpResponseBase
from django.utils.crypto import constant_time_compare, salted_hmac

from arcadia.campaigns.access import View, Visit, campaign_page
from arcadia.campaigns.models import Membership


def key_of(member: Membership) -> str:
    proof = salted_hmac("subscription", f"{member.pk}:{member.user.password}", algorithm="sha256")
    return f"{member.pk}-{proof.hexdigest()[:32]}"


def key_query(visit: Visit | None) -> str:
    """What to add to the address for him. A GM who is looking on is not given the player's key."""
    if not visit or not visit.campaign.private or visit.read_only:
        return ""
    member = visit.campaign.memberships.select_related("user").filter(user=visit.user).first()
    return f"?key={key_of(member)}" if member else ""


def subscribable(view: View) -> View:
    """A `campaign_page` that a key also opens. It must show nothing but what every member may read."""
    by_cookie = campaign_page(view)

    @wraps(view)
    def page(request: HttpRequest, slug: str) -> HttpResponseBase:
        key = request.GET.get("key", "")
        number = key.partition("-")[0]
        if number.isdecimal() and len(number) < 19:
            members = Membership.objects.filter(pk=int(number), campaign__slug=slug, user__is_active=True)
            member = members.select_related("user", "campaign").first()
            if member and constant_time_compare(key, key_of(member)):
                return view(request, Visit(member.campaign))
        return by_cookie(request, slug)

    return page
