from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.signing import BadSignature
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.csrf import csrf_exempt

from arcadia.accounts.models import User
from arcadia.writes.stamps import as_drawn, rely_on
from turns.models.notices import MailChoices
from turns.notices.unsubscribing import Subscription


class MailChoicesForm(forms.ModelForm):
    class Meta:
        model = MailChoices
        fields = ["gazettes", "petitions", "reminders", "announcements", "talk", "silence"]


@login_required
def mail_choices(request: HttpRequest) -> HttpResponseBase:
    choices, _ = MailChoices.objects.get_or_create(user_id=request.user.pk)
    form = MailChoicesForm(request.POST if request.method == "POST" else None, instance=choices)
    rely_on(request, as_drawn(form), "Your choice of mail")
    if form.is_valid():
        form.save()
        messages.success(request, "Saved.")
        return redirect("mail_choices")
    return render(request, "turns/mail/choices.html", {"form": form})


@csrf_exempt  # A mailbox posts here with no cookie, and may not be redirected. The link is its own proof.
def unsubscribe(request: HttpRequest, token: str) -> HttpResponseBase:
    """Opening the link only asks, since scanners open every link in a mail."""
    try:
        subscription = Subscription.named_by(token)
    except BadSignature:
        raise Http404 from None
    get_object_or_404(User, pk=subscription.user_id)
    if done := request.method == "POST":
        subscription.end()
    return render(request, "turns/mail/unsubscribe.html", {"subscription": subscription, "done": done})
