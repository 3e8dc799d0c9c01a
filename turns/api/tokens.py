from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from turns.models.tokens import MOST_TOKENS, Token


class TokenForm(forms.ModelForm):
    class Meta:
        model = Token
        fields = ["name"]

    def clean(self) -> None:
        if Token.objects.filter(user=self.instance.user_id).count() >= MOST_TOKENS:
            raise forms.ValidationError(f"You may have {MOST_TOKENS} tokens. Revoke one first.")


@never_cache
@login_required
def tokens(request: HttpRequest) -> HttpResponseBase:
    assert request.user.is_authenticated
    form, secret = TokenForm(request.POST or None, instance=Token(user=request.user)), ""
    if form.is_valid():
        form, secret = TokenForm(), form.instance.issue()
    his = Token.objects.filter(user=request.user).order_by("pk")
    return render(request, "turns/api/tokens.html", {"form": form, "secret": secret, "tokens": his})


@require_POST
@login_required
def revoke(request: HttpRequest, number: int) -> HttpResponseBase:
    get_object_or_404(Token, pk=number, user_id=request.user.pk).delete()
    messages.success(request, "Revoked.")
    return redirect("tokens")
