"""The desk's pages for house rules. What they do is in `turns.house_rules` and `turns.transfer.rules_file`."""

from hashlib import blake2b
from itertools import islice
from urllib.parse import urlencode

import msgspec
from django import forms
from django.contrib import messages
from django.core import signing
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import path, reverse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST, require_safe

from arcadia.engine.tables import Tables, all_tables
from arcadia.limits import rate_limit
from arcadia.writes.stamps import rely_on
from turns.gazette.writing.overlays import overlays_of
from turns.gm import phrasing
from turns.gm.desk import Desk, DeskError
from turns.gm.views.base import desk_page, show
from turns.handbook import legends
from turns.handbook.outline import outline
from turns.handbook.pages import CHAPTERS
from turns.house_rules import amending, layout, proposals, searching
from turns.house_rules.draft import Draft
from turns.house_rules.forms import TableForm
from turns.house_rules.lists import LISTS, Listing
from turns.transfer.files import MovingError, contents
from turns.transfer.rules_file.reading import LARGEST_FILE, RulesFile, read
from turns.transfer.rules_file.writing import file_of

CHANGES_A_MINUTE = 20
MOST_FOUND = 60
PROPOSAL = signing.Signer(salt="house rules")
costly = rate_limit(CHANGES_A_MINUTE, methods=("POST",))


class FileForm(forms.Form):
    file = forms.FileField(label="Rules file", widget=forms.FileInput({"accept": ".toml,.txt"}))


@desk_page
@require_safe
def contents_page(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    rules, query = amending.planned(desk.campaign), request.GET.get("q", "")
    tables = [
        {
            "chapter": CHAPTERS[all_tables()[topic].__module__.partition(".")[0]],
            "topic": topic,
            "legend": legends.of_table(topic),
            "changed": topic in rules,
            "waiting": rules.get(topic) != desk.campaign.house_rules.get(topic),
        }
        for topic in searching.topics(Tables.under(rules))
    ]
    found = list(islice(searching.search(Tables.under(rules), query), MOST_FOUND))
    lists = [each for each in LISTS.values() if each.topic in {table["topic"] for table in tables}]
    context = {"tables": tables, "query": query, "found": found, "most": MOST_FOUND, "lists": lists}
    return show(request, desk, "house_rules/contents", "House rules", **context)


@desk_page
@costly
def table(request: HttpRequest, desk: Desk, topic: str) -> HttpResponseBase:
    rules, act, row = amending.planned(desk.campaign), request.POST.get("act"), request.GET.get("row", "")
    if topic not in searching.topics(tables := Tables.under(rules)):
        raise Http404
    try:
        form = TableForm(tables, topic, row, request.POST if act == "save" else None)
    except KeyError:
        raise Http404 from None
    rely_on(request, {each.place: each.words for each in form.shown}, "This table")
    lists, refusal = [each for each in LISTS.values() if each.topic == topic and not row], []
    try:
        if form.is_valid() or act == "restore":
            edited = form.edited() if act == "save" else form.restored()
            return propose(request, desk, RulesFile(amending.with_table(desk.campaign, topic, edited)))
        if act in ("add", "retire") and lists:
            listing = next((each for each in lists if each.key == request.POST.get("list")), lists[0])
            return (add if act == "add" else retire)(request, desk, listing)
    except ValidationError as error:
        refusal = error.messages
    context = {"topic": topic, "row": row, "form": form, "refusal": refusal}
    context["lists"] = [(each, list(each.names(Draft(rules)).items())) for each in lists]
    return show(request, desk, "house_rules/table", form.part.label, **context)


def chosen(request: HttpRequest, field: str, listing: Listing, draft: Draft) -> str:
    if (key := request.POST.get(field, "")) not in listing.names(draft):
        raise ValidationError(f"Choose one of the {listing.title.lower()} that are listed.")
    return key


def add(request: HttpRequest, desk: Desk, listing: Listing) -> HttpResponseBase:
    draft = Draft(amending.planned(desk.campaign))
    key = listing.add(draft, request.POST.get("new-name", ""), chosen(request, "new-like", listing, draft))
    row, after = f"{'.'.join(listing.path)}.{listing.step_to(draft, key)}", request.path
    if row in layout.pages(outline(Tables.under(draft.rules()), listing.topic)):
        after += f"?{urlencode({'row': row})}"
    return adopt(request, desk, RulesFile(draft.rules()), after)


def retire(request: HttpRequest, desk: Desk, listing: Listing) -> HttpResponseBase:
    draft = Draft(amending.planned(desk.campaign))
    listing.retire(draft, chosen(request, "retiring", listing, draft), request.POST.get("successor", ""))
    return propose(request, desk, RulesFile(draft.rules()), always=True)


def seen(desk: Desk) -> str:
    """The rules that a proposal is a change from."""
    present = RulesFile(amending.planned(desk.campaign), overlays_of(desk.campaign.pk))
    return blake2b(msgspec.json.encode(present, order="sorted"), digest_size=8).hexdigest()


def propose(request: HttpRequest, desk: Desk, new: RulesFile, *, always: bool = False) -> HttpResponseBase:
    """A change that moves any man is shown first. The page carries it, so that nothing is stored until he agrees."""
    amending.check(new.rules, amending.planned(desk.campaign))
    upheavals = proposals.upheavals(desk.campaign, new.rules)
    if not (upheavals or always):
        return adopt(request, desk, new, request.get_full_path())
    changes = proposals.changes(desk.campaign, new.rules)
    if new.wordings is not None and (reworded := phrasing.changes_to(desk, new.wordings)):
        changes["The gazette’s wordings"] = reworded
    context = {
        "changes": list(changes.items()),
        "upheavals": upheavals,
        "proposal": PROPOSAL.sign_object([seen(desk), msgspec.to_builtins(new)], compress=True),
    }
    return show(request, desk, "house_rules/proposal", "Before you change the rules", **context)


def adopt(request: HttpRequest, desk: Desk, new: RulesFile, after: str) -> HttpResponseBase:
    at_once = amending.amend(desk.campaign, new.rules, desk.gm)
    if new.wordings is not None:
        phrasing.replace_all(desk, new.wordings)
    messages.success(request, f"Saved. It holds from {desk.campaign.month + (not at_once)}.")
    return redirect(after)


@desk_page
@require_POST
@costly
def agree(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    try:
        was, new = PROPOSAL.unsign_object(request.POST.get("proposal", ""))
        if was != seen(desk):
            raise ValidationError("The house rules have changed since you saw that page. Make the change again.")
        return adopt(
            request, desk, msgspec.convert(new, RulesFile), reverse("admin:house_rules", args=[desk.campaign.pk])
        )
    except signing.BadSignature:
        raise DeskError("That page is too old to be sent. Make the change again.") from None
    except ValidationError as error:
        raise DeskError(f"Nothing was saved. {' '.join(error.messages)}") from None


@desk_page
@costly
def load(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    form = FileForm(request.POST, request.FILES) if request.method == "POST" else FileForm()
    if form.is_valid():
        try:
            new = read(contents(form.cleaned_data["file"], LARGEST_FILE))
            new.rules = proposals.in_place_of(amending.planned(desk.campaign), new.rules)
            return propose(request, desk, new, always=True)
        except MovingError as error:
            form.add_error(None, ValidationError(str(error).splitlines()))
        except ValidationError as error:
            form.add_error(None, error)
    return show(request, desk, "house_rules/file", "A rules file", form=form)


@desk_page
@require_safe
def download(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    attachment = content_disposition_header(as_attachment=True, filename=f"{desk.campaign.slug}-rules.toml")
    return HttpResponse(file_of(desk.campaign), "application/toml", headers={"Content-Disposition": attachment})


urlpatterns = [
    path("", contents_page, name="house_rules"),
    path("changes/agree/", agree, name="house_rules_agree"),
    path("file/load/", load, name="house_rules_file"),
    path("file/download/", download, name="house_rules_download"),
    path("<slug:topic>/", table, name="house_rules_table"),
]
