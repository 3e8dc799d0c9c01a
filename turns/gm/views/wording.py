"""The gazette in the GM's own words."""

from itertools import starmap

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase
from django.urls import path

from arcadia.writes.stamps import as_drawn, rely_on
from turns.gm import rulings
from turns.gm.desk import Desk, DeskError
from turns.gm.views.base import back, desk_page, posted, searched, show
from turns.lifecycle.overruling import EDITORIAL, feature_headlines, headline_key, wordings_for
from turns.models.edition import Edition, Story
from turns.models.press import LONGEST_TEXT


class StoryForm(forms.Form):
    text = forms.CharField(
        label="Your wording",
        required=False,
        max_length=LONGEST_TEXT,
        widget=forms.Textarea({"rows": 5}),
        help_text="Leave it empty to print nothing.",
    )


class HeadlineForm(forms.Form):
    text = forms.CharField(label="Your headline", max_length=200)


def copy_of(edition: Edition) -> dict[str, Story]:
    """All that he may reword, the headlines first."""
    headlines = {headline_key(edition): edition.headline} | feature_headlines(edition)
    return {story.id: story for story in (*starmap(Story, headlines.items()), *edition.stories())}


@desk_page
def stories(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    wordings = wordings_for(desk.turn)
    rows = ((story, wordings.get(key, story.text)) for key, story in copy_of(desk.outcome.edition).items())
    page = searched(request, rows, lambda row: f"{row[0].text} {row[1]}")
    return show(request, desk, "stories", "Reword the gazette", page=page)


@desk_page
def story(request: HttpRequest, desk: Desk, key: str) -> HttpResponseBase:
    edition = desk.outcome.edition
    if not (found := copy_of(edition).get(key)):
        raise DeskError("That story is not in the month as it now stands.")
    form = HeadlineForm if key.startswith("headline") else StoryForm
    return reword(request, desk, found, form, "Reword a story") or back(desk, "desk_stories")


@desk_page
def editorial(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    return reword(request, desk, Story(EDITORIAL, ""), StoryForm, f"The editorial for {desk.turn}") or back(desk)


def reword(
    request: HttpRequest, desk: Desk, story: Story, kind: type[forms.Form], title: str
) -> HttpResponseBase | None:
    """The form, until it has been filled in and saved."""
    form = kind(posted(request), initial={"text": wordings_for(desk.turn).get(story.id, story.text)})
    rely_on(request, as_drawn(form), "The wording")
    if not form.is_valid():
        return show(request, desk, "story", title, form=form, story=story)
    rulings.reword(desk, story, form.cleaned_data["text"])
    messages.success(request, "The gazette will be printed as you have worded it.")
    return None


urlpatterns = [
    path("stories/", stories, name="desk_stories"),
    path("stories/<slug:key>/", story, name="desk_story"),
    path("editorial/", editorial, name="desk_editorial"),
]
