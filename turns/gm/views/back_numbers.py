"""The desk's page for the gazettes from before the move."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase
from django.urls import path
from django.views.decorators.http import require_POST

from arcadia.campaigns.audit import log
from arcadia.limits import rate_limit
from turns.gm.desk import Desk
from turns.gm.views.base import back, desk_page, show
from turns.transfer import back_numbers
from turns.transfer.back_numbers import LARGEST_FILE, LARGEST_TOGETHER, LONGEST_ISSUE
from turns.transfer.files import MEGABYTE, MovingError, contents

UPLOADS_A_MINUTE = 20


class Several(forms.FileInput):
    allow_multiple_selected = True


class IssuesForm(forms.Form):
    file = forms.Field(label="Files", required=False, widget=Several({"accept": ".txt,.md,.markdown"}))
    pasted = forms.CharField(
        label="Or paste an issue",
        required=False,
        strip=False,
        max_length=LONGEST_ISSUE,
        widget=forms.Textarea({"rows": 4}),
    )

    def sent(self) -> list[tuple[str, bytes]]:
        files, pasted = self.cleaned_data["file"] or [], self.cleaned_data["pasted"]
        if sum(file.size for file in files) > LARGEST_TOGETHER:
            raise MovingError(f"Send {LARGEST_TOGETHER // MEGABYTE} MB at a time, at most.")
        named = [("What you pasted", pasted.encode())] * bool(pasted.strip())
        for file in files:
            try:
                named.append((file.name, contents(file, LARGEST_FILE)))
            except MovingError as error:
                raise MovingError(f"{file.name}: {error}") from None
        if not named:
            raise MovingError("Choose some files, or paste an issue.")
        return named


@desk_page
@rate_limit(UPLOADS_A_MINUTE, methods=("POST",))
def upload(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    form = IssuesForm(request.POST, request.FILES) if request.method == "POST" else IssuesForm()
    if form.is_valid():
        try:
            months, replaced = back_numbers.bring_in(desk.campaign, form.sent(), desk.gm)
        except MovingError as error:
            form.add_error(None, f"Nothing came in. {error}")
        else:
            again = f" Of them, {len(replaced)} took the place of an earlier upload." * bool(replaced)
            messages.success(request, f"Back numbers brought in: {len(months)}.{again}")
            return back(desk, "desk_back_numbers")
    numbers = desk.campaign.back_numbers.defer("text", "words")
    return show(request, desk, "moving/back_numbers", "Your back numbers", form=form, numbers=numbers)


@desk_page
@require_POST
def remove(request: HttpRequest, desk: Desk, number: int) -> HttpResponseBase:
    if not (issue := desk.campaign.back_numbers.filter(pk=number).first()):
        raise MovingError("That back number has been replaced or removed meanwhile, so nothing was done.")
    issue.delete()
    log(desk.campaign, desk.gm, "Removed a back number", issue.month)
    messages.success(request, f"The archive no longer has {issue.month}.")
    return back(desk, "desk_back_numbers")


urlpatterns = [
    path("back-numbers/", upload, name="desk_back_numbers"),
    path("back-numbers/<int:number>/remove/", remove, name="desk_back_number_remove"),
]
