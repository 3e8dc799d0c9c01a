"""The gazette's name and phrase book, and the players' lines."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponseBase
from django.urls import path

from arcadia.engine.tables import Tables
from arcadia.writes.stamps import require_unchanged
from characters.tables.switches import Switches
from turns.gazette.writing.book import NAME, Book, standard
from turns.gazette.writing.overlays import lines_of, overlays_of
from turns.gazette.writing.topics import LONGEST_NAME, MOST_WORDINGS, example, faults, topics, topics_played
from turns.gm import lines, rulings
from turns.gm.desk import Desk
from turns.gm.phrasing import set_wordings
from turns.gm.views.base import back, desk_page, posted, searched, show
from turns.models.paper import LONGEST_PHRASING
from turns.models.rulings import Ruling


class NameForm(forms.Form):
    name = forms.CharField(label="The paper’s name", max_length=LONGEST_NAME)

    def clean_name(self) -> str:
        name = " ".join(self.cleaned_data["name"].split())
        if "{" in name or "}" in name:
            raise forms.ValidationError("A name cannot have braces in it.")
        return name


class WordingsForm(forms.Form):
    text = forms.CharField(
        label="Your wordings",
        required=False,
        max_length=LONGEST_PHRASING,
        widget=forms.Textarea({"rows": 6}),
        help_text="One to a line. Leave it empty to have only the standard ones.",
    )
    replaces = forms.BooleanField(label="Use only mine", required=False)

    def __init__(self, topic: str, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.topic = topic

    def clean_text(self) -> tuple[str, ...]:
        wordings = lines_of(self.cleaned_data["text"])
        if len(wordings) > MOST_WORDINGS:
            raise forms.ValidationError(
                f"A topic may have {MOST_WORDINGS} of your wordings, and this has {len(wordings)}."
            )
        if found := [
            f"Wording {n}: {fault}" for n, each in enumerate(wordings, 1) for fault in faults(self.topic, each)
        ]:
            raise forms.ValidationError(found)
        return wordings


@desk_page
def phrase_book(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    own = overlays_of(desk.campaign.pk)
    form = NameForm(posted(request), initial={"name": Book(own).name()})
    if form.is_valid():
        name = (form.cleaned_data["name"],)
        set_wordings(desk, NAME, () if name == standard(NAME) else name, replaces=True)
        messages.success(request, f"The next number will be called {name[0]}. Back numbers keep their name.")
        return back(desk, "desk_phrase_book")
    played = topics_played(Tables.under(desk.campaign.house_rules)[Switches])
    rows = [(each, (own[each].wordings if each in own else ()) + standard(each)) for each in played if each != NAME]
    rows.sort(key=lambda row: (row[0] not in own, not row[1]))
    page = searched(request, rows, lambda row: " ".join([row[0], *row[1]]))
    shown = [(topic, topic in own, example(wordings[0]) if wordings else "") for topic, wordings in page]
    return show(request, desk, "phrase_book", "The gazette’s name and phrase book", form=form, page=page, rows=shown)


@desk_page
def topic(request: HttpRequest, desk: Desk, key: str) -> HttpResponseBase:
    if key not in topics() or key == NAME:
        raise Http404("The phrase book has no such topic.")
    own = overlays_of(desk.campaign.pk).get(key)
    saw = {"Your wordings": "\n".join(own.wordings) if own else ""}
    form = WordingsForm(key, posted(request), initial={"text": saw["Your wordings"], "replaces": own and own.replaces})
    wordings = form.cleaned_data["text"] if form.is_valid() else () if form.is_bound or not own else own.wordings
    if form.is_valid() and "preview" not in request.POST:
        require_unchanged(request, saw, "This topic")
        set_wordings(desk, key, wordings, replaces=form.cleaned_data["replaces"])
        messages.success(request, "The gazette will use them from the next month that is resolved.")
        return back(desk, "desk_phrase_book")
    context = {"fields": sorted(topics()[key]), "standard": standard(key), "examples": list(map(example, wordings))}
    return show(request, desk, "phrase_topic", f"Wordings for {key}", form=form, saw=saw, **context)


@desk_page
def players_lines(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    if key := request.POST.get("strike"):
        lines.strike(desk, key)
    elif key := request.POST.get("restore"):
        rulings.withdraw(desk, Ruling.Kind.STRIKE, key)
    if request.method == "POST":
        return back(desk, "desk_lines")
    page = searched(request, lines.lines(desk), lambda line: f"{line.name} {line.words}")
    return show(request, desk, "lines", f"The players’ lines for {desk.turn}", page=page)


urlpatterns = [
    path("phrase-book/", phrase_book, name="desk_phrase_book"),
    path("phrase-book/<str:key>/", topic, name="desk_phrase_topic"),
    path("lines/", players_lines, name="desk_lines"),
]
