"""The gazettes that a GM wrote before his campaign moved in."""

import re
from collections.abc import Iterator

import nh3
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.utils.safestring import mark_safe
from markdown_it import MarkdownIt

from arcadia.campaigns.access import Visit, campaign_page
from arcadia.campaigns.models import Campaign
from arcadia.engine.calendar import Date
from arcadia.search import searchable
from turns.models.moving import BackNumber

MOST_PASSAGES = 3
markdown = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")


@campaign_page
def back_number(request: HttpRequest, visit: Visit, month: Date) -> HttpResponseBase:
    numbers = visit.campaign.back_numbers
    number = get_object_or_404(numbers, month=month)
    months = numbers.values_list("month", flat=True)
    context = {
        "number": number,
        "html": mark_safe(nh3.clean(markdown.render(number.text))) if number.is_markdown else "",
        "earlier": months.filter(month__lt=month).first(),
        "later": months.filter(month__gt=month).last(),
    }
    return render(request, "turns/gazette/back_number.html", context)


def containing(campaign: Campaign, terms: list[str]) -> QuerySet[BackNumber]:
    found = campaign.back_numbers.defer("words")
    for term in terms:
        found = found.filter(words__contains=term)
    return found


def passages(number: BackNumber, terms: list[str]) -> list[str]:
    """The paragraphs that hold most of the words, each from a little before the first of them."""

    def scored() -> Iterator[tuple[int, str]]:
        for paragraph in re.split(r"\n\s*\n", number.text):
            words = (re.sub("[#*_|>]", " ", paragraph) if number.is_markdown else paragraph).split()
            plain = searchable(" ".join(words))
            if places := [plain.index(term) for term in terms if term in plain]:
                skipped = max(plain.count(" ", 0, min(places)) - 20, 0)
                yield len(places), "… " * bool(skipped) + " ".join(words[skipped:])

    found = list(scored())
    best = max((score for score, _ in found), default=0)
    return [text for score, text in found if score == best][:MOST_PASSAGES]
