from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect, render

from turns.models.notices import MailChoices


class MailChoicesForm(forms.ModelForm):
    class Meta:
        model = MailChoices
        fields = ["gazettes", "petitions", "reminders"]


@login_required
def mail_choices(request: HttpRequest) -> HttpResponseBase:
    choices, _ = MailChoices.objects.get_or_create(user_id=request.user.pk)
    form = MailChoicesForm(request.POST if request.method == "POST" else None, instance=choices)
    if form.is_valid():
        form.save()
        messages.success(request, "Saved.")
        return redirect("mail_choices")
    return render(request, "turns/mail/choices.html", {"form": form})
