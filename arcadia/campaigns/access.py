"""Who is looking at which campaign.

Anyone who has a campaign's address may read it, listed or not, unless it is private: then it does not exist for
those who are not members. The invitation controls joining.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, wraps
from typing import Any, Literal, overload

from django.contrib.auth.models import AnonymousUser
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db.models import OuterRef, Q, Subquery
from django.http import Http404, HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django_htmx.http import HttpResponseClientRedirect

from arcadia.accounts.models import User
from arcadia.campaigns.models import Campaign, Membership, Role

View = Callable[..., HttpResponseBase]
Need = Literal["login", "player", "gm"]

SAFE_METHODS = ("GET", "HEAD", "OPTIONS")
SEEING_AS = "seeing_as"


@dataclass(frozen=True, slots=True)
class Visit:
    """A campaign and its viewer. Pages ask this, never `request.user`, who may be a GM looking on."""

    campaign: Campaign
    user: User | None = None
    role: Role | None = None
    read_only: bool = False  # A GM is seeing the site as `user` does.

    @property
    def is_gm(self) -> bool:
        return self.role == Role.GM

    @property
    def may_play(self) -> bool:
        return self.role in (Role.PLAYER, Role.GM)

    @property
    def account(self) -> User:
        """The user, on a page that needs one."""
        if self.user is None:
            raise PermissionDenied("Sign in first.")
        return self.user


def find_visit(slug: str, user: User | AnonymousUser) -> Visit:
    """In one query. Raises Http404 alike for a campaign that does not exist and one that he may not see."""
    membership = Membership.objects.filter(campaign=OuterRef("pk"), user=user.pk or 0)
    visible = Campaign.objects.annotate(role=Subquery(membership.values("role"))).filter(
        Q(private=False) | Q(role__isnull=False)
    )
    campaign = get_object_or_404(visible, slug=slug)
    # Taken off the campaign, which other viewers' pages may come to share.
    role = vars(campaign).pop("role")
    return Visit(campaign, user if isinstance(user, User) else None, Role(role) if role else None)


@overload
def campaign_page(view: View, /) -> View: ...
@overload
def campaign_page(*, needs: Need) -> Callable[[View], View]: ...
def campaign_page(view: View | None = None, /, *, needs: Need | None = None) -> Callable[..., Any]:
    """Calls `view(request, visit, ...)` for a route that has a `slug`; templates get `visit` and `campaign`."""
    if view is None:
        return partial(campaign_page, needs=needs)

    @wraps(view)
    def page(request: HttpRequest, slug: str, **arguments: Any) -> HttpResponseBase:
        try:
            visit = through_players_eyes(request, find_visit(slug, request.user))
        except Http404:
            if needs and request.user.is_anonymous:
                return sign_in_first(request)
            raise
        vars(request)["visit"] = visit
        if visit.read_only and request.method not in SAFE_METHODS:
            raise PermissionDenied(f"You are seeing the site as {visit.user} does, and can change nothing.")
        if needs and visit.user is None:
            return sign_in_first(request)
        if needs == "gm" and not visit.is_gm:
            raise Http404
        if needs == "player" and not visit.may_play:
            if request.method not in SAFE_METHODS:
                raise PermissionDenied("Only this campaign's players may do that.")
            return redirect("campaigns:join", slug)
        timezone.activate((visit.user and visit.user.time_zone) or visit.campaign.time_zone)
        return view(request, visit, **arguments)

    return page


def sign_in_first(request: HttpRequest) -> HttpResponseBase:
    if page := request.headers.get("HX-Current-URL"):
        # An ordinary redirect would have htmx swap the sign-in page into the middle of this one.
        return HttpResponseClientRedirect(redirect_to_login(page).url)
    return redirect_to_login(request.get_full_path())


def see_as(request: HttpRequest, member: Membership) -> HttpResponseRedirect:
    """From now on, show this GM that member's campaign as the member sees it, read-only."""
    if not find_visit(member.campaign.slug, request.user).is_gm:
        raise PermissionDenied("Only a campaign's own GM may see it as one of its players does.")
    request.session[SEEING_AS] = [member.campaign_id, member.user_id]
    return HttpResponseRedirect(member.campaign.get_absolute_url())


def through_players_eyes(request: HttpRequest, visit: Visit) -> Visit:
    campaign_id, user_id = request.session.get(SEEING_AS, (None, None))
    if visit.is_gm and campaign_id == visit.campaign.pk:
        member = visit.campaign.memberships.select_related("user").filter(user=user_id).first()
        if member:
            return Visit(visit.campaign, member.user, Role(member.role), read_only=True)
    return visit


def visit_context(request: HttpRequest) -> dict[str, object]:
    visit = vars(request).get("visit")
    return {"visit": visit, "campaign": visit.campaign} if visit else {}
