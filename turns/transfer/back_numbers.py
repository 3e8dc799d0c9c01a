"""Bringing in the gazettes that a GM wrote before he moved: all of them, or none."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import PurePath
from typing import NamedTuple

from django.db import transaction
from django.utils.text import Truncator

from arcadia.campaigns.audit import log
from arcadia.campaigns.models import Campaign
from arcadia.engine.calendar import Date
from arcadia.search import searchable
from arcadia.text import printable
from turns.models import Turn
from turns.models.moving import BackNumber
from turns.transfer.files import MEGABYTE, MovingError, text_of
from turns.transfer.roster.values import MONTHS

LARGEST_FILE, LARGEST_TOGETHER = 5 * MEGABYTE, 20 * MEGABYTE
LONGEST_ISSUE, MOST_ISSUES = 200_000, 600
LONGEST_HEADLINE = 120
#: A title may stand so many lines from the top.
MASTHEAD = 10
YEAR = r"(?<![0-9])(?P<year>1[0-9]{3})(?![0-9])"
NUMBERS = {spelt: at for at, names in enumerate(MONTHS, 1) for name in names for spelt in (name, name[:4], name[:3])}
del NUMBERS["jui"]  # Juin or juillet.
NAMED, NUMBERED = rf"(?<![a-z])(?P<moon>{'|'.join(NUMBERS)})(?![a-z])", r"(?<![0-9])(?P<moon>0?[1-9]|1[0-2])(?![0-9])"
MONTH_FORMS = [
    re.compile(form)
    for form in (
        rf"{NAMED}[\W_]{{0,3}}{YEAR}",
        rf"{YEAR}[\W_]{{0,3}}{NAMED}",
        rf"{YEAR}[-_./ ]{NUMBERED}",
        rf"(?<![-./]){NUMBERED}[-_./]{YEAR}",
    )
]
#: What may stand round a title, or under it.
ORNAMENT = " \t#*_=~-–—:.,"


class Issue(NamedTuple):
    #: For a message: its file and line.
    place: str
    month: Date
    text: str
    is_markdown: bool


def month_in(words: str, *, alone: bool = False) -> Date | None:
    plain = searchable(words[:200]).strip(ORNAMENT)
    for form in MONTH_FORMS:
        if found := form.fullmatch(plain) if alone else form.search(plain):
            return Date.of(int(found["year"]), NUMBERS.get(found["moon"]) or int(found["moon"]))
    return None


def issues_in(name: str, content: bytes) -> Iterator[Issue]:
    """One, if the file is named for its month. Otherwise each begins at a title that gives its month."""
    text = text_of(content, f"{name} is not text. Save it as plain text or Markdown.")
    lines, path = printable("\n".join(text.splitlines())).split("\n"), PurePath(name)
    is_markdown = path.suffix.lower() in (".md", ".markdown") or any(re.match("#{1,3} [^#]+$", each) for each in lines)
    starts = {0: month} if (month := month_in(path.stem)) else titles_in(lines) or masthead_of(lines)
    if not starts:
        raise MovingError(
            f"{name} does not say which month it is. Put that in its name, as in “1624-03.txt”, "
            "or begin each issue with a line such as “March 1624”."
        )
    for number, (at, end) in enumerate(zip(starts, [*starts, len(lines)][1:], strict=True)):
        # Whatever stands above the first title belongs with it.
        body = "\n".join(lines[at if number else 0 : end]).strip("\n")
        yield Issue(f"{name}, line {at + 1}", starts[at], body, is_markdown)


def titles_in(lines: list[str]) -> dict[int, Date]:
    """Headings of the first rank that name a month or, if there are none, lines that are a month and no more."""
    headings = {at: month for at, line in enumerate(lines) if line.startswith("# ") and (month := month_in(line))}
    return headings or {at: month for at, line in enumerate(lines) if (month := month_in(line, alone=True))}


def masthead_of(lines: list[str]) -> dict[int, Date]:
    """The first line that names a month, and every later one that is the same but for its month and numbers."""

    def pattern(line: str) -> str:
        return re.sub(rf"{NAMED}|[0-9]+", "", searchable(line[:200]))

    top = [line for line in lines if line.strip()][:MASTHEAD]
    if not (first := next(filter(month_in, top), "")):
        return {}
    like = pattern(first)
    return {at: month for at, line in enumerate(lines) if pattern(line) == like and (month := month_in(line))}


def headline_of(text: str) -> str:
    """The first line that says more than its month."""
    lines = (line.strip(ORNAMENT) for line in text.split("\n", 50))
    told = (line for line in lines if line and not month_in(line, alone=True))
    return Truncator(next(told, "")).chars(LONGEST_HEADLINE)


def check(campaign: Campaign, issues: list[Issue]) -> None:
    began, first = min(campaign.turns.values_list("month", flat=True)), dict[Date, Issue]()
    for issue in issues:
        if (earlier := first.setdefault(issue.month, issue)) is not issue:
            raise MovingError(f"{issue.place}: {issue.month} begins at {earlier.place} too. Join them, or change one.")
        if issue.month >= began:
            raise MovingError(f"{issue.place}: {issue.month} is not before {began}, when this campaign began here.")
        if not issue.text.strip() or len(issue.text) > LONGEST_ISSUE:
            raise MovingError(f"{issue.place}: an issue has from 1 to {LONGEST_ISSUE:,} characters.")
    if len({*campaign.back_numbers.values_list("month", flat=True), *first}) > MOST_ISSUES:
        raise MovingError(f"A campaign keeps {MOST_ISSUES} back numbers at most.")


@transaction.atomic
def bring_in(campaign: Campaign, files: Iterable[tuple[str, bytes]], by: object) -> tuple[list[Date], list[Date]]:
    """Returns the months that came in, and those of them that took the place of an earlier upload."""
    issues = list(islice((each for name, content in files for each in issues_in(name, content)), MOST_ISSUES + 1))
    Turn.objects.lock_current(campaign.pk)
    check(campaign, issues)
    months = sorted(issue.month for issue in issues)
    earlier = campaign.back_numbers.filter(month__in=months)
    replaced = sorted(earlier.values_list("month", flat=True))
    earlier.delete()
    BackNumber.objects.bulk_create(
        BackNumber(
            campaign=campaign,
            month=each.month,
            headline=headline_of(each.text),
            text=each.text,
            is_markdown=each.is_markdown,
            words=" ".join(searchable(each.text).split()),
        )
        for each in issues
    )
    log(campaign, by, "Brought in back numbers", f"{len(months)}, from {months[0]} to {months[-1]}")
    return months, replaced
