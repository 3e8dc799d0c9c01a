"""Leaving a campaign, or the site. Either withdraws his orders."""

from django import forms
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from arcadia.accounts.models import User
from arcadia.campaigns.access import Visit, campaign_page
from arcadia.campaigns.models import Campaign, Membership, Role
from arcadia.limits import rate_limit
from turns.gm.seats import close_account, depart


class FarewellForm(forms.Form):
    with_his_words = forms.BooleanField(label="Also remove all my posts and letters", required=False)
    password = forms.CharField(strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"}))


@require_http_methods(["GET", "HEAD", "POST"])
@campaign_page(needs="login")
def leave(request: HttpRequest, visit: Visit) -> HttpResponse:
    if visit.role is None:
        return redirect(visit.campaign)
    last_gm = visit.is_gm and visit.campaign.memberships.filter(role=Role.GM).count() == 1
    if request.method == "POST" and not last_gm:
        depart(visit.campaign.memberships.get(user=visit.account))
        messages.success(request, f"You have left {visit.campaign}.")
        return redirect("front_page")
    others = visit.campaign.memberships.exclude(role=Role.READER).exclude(user=visit.account)
    last_player = visit.campaign.founder_id == visit.account.pk and not others.exists()
    return render(request, "campaigns/leave.html", {"last_gm": last_gm, "last_player": last_player})


@login_required
@sensitive_post_parameters()
@rate_limit(5, methods=("POST",))
@transaction.atomic
def delete_account(request: HttpRequest) -> HttpResponse:
    user = get_object_or_404(User, pk=request.user.pk)
    other_gms = Membership.objects.filter(role=Role.GM).exclude(user=user)
    run_alone = Campaign.objects.filter(memberships__user=user, memberships__role=Role.GM).exclude(
        pk__in=other_gms.values("campaign")
    )
    form = FarewellForm(request.POST or None)
    if form.is_valid() and not run_alone:
        if user.check_password(form.cleaned_data["password"]):
            logout(request)
            close_account(user, with_his_words=form.cleaned_data["with_his_words"])
            messages.success(request, "Your account is deleted. Adieu.")
            return redirect("front_page")
        form.add_error("password", "That is not your password.")
    return render(request, "account/delete.html", {"form": form, "run_alone": run_alone})
