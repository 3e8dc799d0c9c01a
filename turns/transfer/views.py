from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from arcadia.accounts.models import User
from turns.models.moving import Claim
from turns.transfer import claims
from turns.transfer.files import MovingError


@require_http_methods(["GET", "HEAD", "POST"])
def claim(request: HttpRequest, slug: str, secret: str) -> HttpResponse:
    """Not a `campaign_page`: the link also opens a private campaign."""
    seat = Claim.objects.filter(campaign__slug=slug, secret=secret).select_related("campaign").first()
    men = dict(claims.waiting(seat.campaign)).get(seat) if seat else None
    if seat is None or men is None:
        return render(request, "turns/moving/claimed.html", status=404)
    refusal = ""
    if request.method == "POST" and isinstance(request.user, User):
        try:
            claims.take(seat, request.user)
        except MovingError as error:
            refusal = str(error)
        else:
            messages.success(request, f"You have your seat in {seat.campaign}.")
            return redirect(seat.campaign)
    context = {"campaign": seat.campaign, "seat": seat, "men": men, "refusal": refusal}
    return render(request, "turns/moving/claim.html", context, status=409 if refusal else 200)
