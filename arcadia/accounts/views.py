from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from arcadia.accounts.models import User
from arcadia.writes.stamps import as_drawn, rely_on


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


@login_required
def account(request: HttpRequest) -> HttpResponse:
    # A copy, so that a refused name does not show on the page as if it were his.
    form = AccountForm(request.POST or None, instance=get_object_or_404(User, pk=request.user.pk))
    rely_on(request, as_drawn(form), "Your account")
    if form.is_valid():
        form.save()
        messages.success(request, "Saved.")
        return redirect("account")
    return render(request, "account/account.html", {"form": form})
