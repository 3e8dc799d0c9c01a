"""What he typed, handed back to him when it could not be taken."""

import re
from collections.abc import Iterable
from typing import TypedDict
from urllib.parse import urlsplit

from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views import csrf
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRedirect

from arcadia.writes import receipts, stamps

WAITING = "unsent"
#: Numbers, keys and choices from a list are not worth copying out.
NOT_PROSE = re.compile(r"[a-z0-9_:./+-]*|[0-9T:.+-]*")


class Unsent(TypedDict):
    user: int | None
    action: str
    page: str
    fields: list[tuple[str, str]]
    #: Whether the fields are all of it. A password or a file is never kept.
    whole: bool


def unsent_of(request: HttpRequest, user: int | None) -> Unsent:
    page = request.headers.get("Referer", "")
    given = [(name, value) for name, values in request.POST.lists() for value in values]
    return Unsent(
        user=user,
        action=request.get_full_path(),
        page=urlsplit(page)._replace(scheme="", netloc="").geturl() if is_ours(request, page) else "/",
        fields=[(name, value) for name, value in given if name != "csrfmiddlewaretoken" and "password" not in name],
        whole=not request.FILES and not any("password" in name for name in request.POST),
    )


def is_ours(request: HttpRequest, address: str) -> bool:
    return url_has_allowed_host_and_scheme(address, request.get_host()) and not urlsplit(address).path.startswith("//")


def hand_back(
    request: HttpRequest,
    unsent: Unsent,
    why: str,
    *,
    changes: Iterable[stamps.Change] = (),
    heading: str = "Nothing was done",
    may_resend: bool = False,
    status: int = 409,
) -> HttpResponse:
    plumbing = (receipts.FIELD, stamps.FIELD)
    context = {
        "heading": heading,
        "why": why,
        "changes": changes,
        "unsent": unsent,
        "typed": [value for name, value in unsent["fields"] if name not in plumbing and not NOT_PROSE.fullmatch(value)],
        "may_resend": may_resend and unsent["whole"],
    }
    response = render(request, "arcadia/unsent.html", context, status=status)
    response.headers["HX-Retarget"] = response.headers["HX-Reselect"] = "#content"
    response.headers["HX-Reswap"] = "outerHTML"
    return response


def keep_until_signed_in(request: HttpRequest, user: int) -> HttpResponse:
    """It waits on the server, where whoever uses the browser next cannot read it."""
    request.session[WAITING] = unsent_of(request, user)
    response = redirect_to_login(reverse("unsent"))
    return HttpResponseClientRedirect(response.url) if "HX-Request" in request.headers else response


@never_cache
@login_required
def after_signing_in(request: HttpRequest) -> HttpResponse:
    unsent = request.session.get(WAITING)
    if unsent is None or unsent["user"] != request.user.pk:
        request.session.pop(WAITING, None)
        return redirect("front_page")
    why = "Your sign-in had expired when you sent this, so it was kept for you."
    return hand_back(request, unsent, why, heading="Not sent yet", may_resend=True, status=200)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Signing in again outdates every open form. Its stamp, which no other site can forge, shows that it is his."""
    user = stamps.stamp_of(request).user
    if user is None or user != request.user.pk:
        return csrf.csrf_failure(request, reason)
    why = "You have signed in again since you opened that page."
    status = 409 if "HX-Request" in request.headers else 403
    return hand_back(request, unsent_of(request, user), why, heading="Not sent yet", may_resend=True, status=status)
