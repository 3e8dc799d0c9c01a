from django import forms
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.debug import sensitive_post_parameters

from arcadia.accounts.models import User
from arcadia.campaigns.departing import close_account
from arcadia.campaigns.models import Campaign, Membership, Role
from arcadia.limits import rate_limit


class AccountForm(forms.ModelForm):
    class Meta:
        model = User
        fields = ["username", "time_zone"]
        help_texts = {"username": "What GMs and other players call you. Your character has a name of his own."}

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if User.objects.filter(username__iexact=username).exclude(pk=self.instance.pk).exists():
            raise forms.ValidationError("Somebody already has that username.")
        return username


class FarewellForm(forms.Form):
    password = forms.CharField(strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"}))


@login_required
def account(request: HttpRequest) -> HttpResponse:
    # A copy, so that a refused name does not show on the page as if it were his.
    form = AccountForm(request.POST or None, instance=get_object_or_404(User, pk=request.user.pk))
    if form.is_valid():
        form.save()
        messages.success(request, "Saved.")
        return redirect("account")
    return render(request, "account/account.html", {"form": form})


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
            close_account(user)
            messages.success(request, "Your account is deleted. Adieu.")
            return redirect("front_page")
        form.add_error("password", "That is not your password.")
    return render(request, "account/delete.html", {"form": form, "run_alone": run_alone})
