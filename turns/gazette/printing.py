"""An edition as HTML. It is the same for every reader until his own name is marked in it."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count, groupby
from operator import itemgetter
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import Truncator
from msgspec import structs

from arcadia.engine.calendar import Date
from turns.gazette.names import marks_in
from turns.models import Gazette
from turns.models.edition import Edition, Mark, Round, Standing, Story

EDITIONS_KEPT = 32
WORDS_IN_A_SUMMARY, WORDS_OF_HIS_OWN = 45, 28


def link_to(address: str, key: str) -> SafeString:
    return format_html('<a href="{}people/{}/">', address, key)


def linked(story: Story, address: str) -> SafeString:
    """The story's text, with its characters' names as links. `address` is the campaign's."""
    html: list[str] = []
    done = 0
    for start, end, key in marks_in(story):
        html += [escape(story.text[done:start]), link_to(address, key), escape(story.text[start:end]), "</a>"]
        done = end
    html.append(escape(story.text[done:]))
    if story.link:
        html.append(format_html(' <a class="more" href="{}{}">More.</a>', address, story.link))
    return mark_safe("".join(html))


def paragraphs(story: Story, address: str) -> list[SafeString]:
    return [mark_safe(each) for each in re.split(r"\r?\n\s*\n", linked(story, address))]


def run_on(stories: Sequence[Story]) -> Iterator[Story]:
    """Stories as one paragraph: a man who was just spoken of alone is “he”, and a link is given once."""
    for at, story in enumerate(stories):
        told = with_pronoun(story, only_subject(stories[at - 1])) if at else story
        repeated = any(later.link == story.link for later in stories[at + 1 : at + 2])
        yield structs.replace(told, link="") if repeated else told


def only_subject(story: Story) -> str:
    """The key of the man whose name opens it, if no other is in it."""
    marks = marks_in(story) if len(story.people) == 1 else []
    return marks[0].key if marks and marks[0].start == 0 else ""


def with_pronoun(story: Story, key: str) -> Story:
    """With “He” for its opening words, if they are that man's name and a verb follows."""
    marks = marks_in(story) if key else []
    if not marks or (marks[0].start, marks[0].key) != (0, key):
        return story
    rest, shift = story.text[marks[0].end :], len("He") - marks[0].end
    if not re.match(" (?!and )[a-z]", rest):
        return story
    moved = [Mark(each.start + shift, each.end + shift, each.key) for each in marks[1:]]
    return structs.replace(story, text=f"He{rest}", marks=moved)


def earlier(story: Story, address: str) -> SafeString:
    """Links to what it follows from, and to the threads that it is part of."""
    months = {each.month: each for each in story.follows}.values()
    links = ((address, each.month, f"#s-{each.story}" * bool(each.story), Date.parse(each.month)) for each in months)
    dates = format_html_join(", ", '<a href="{}gazette/{}/{}">{}</a>', links)
    return format_html("{} {}", format_html("See {}.", dates) if dates else "", thread_links(story, address))


def thread_links(story: Story, address: str) -> SafeString:
    return format_html_join(
        " ", '<a href="{}gazette/threads/{}/">{}</a>.', ((address, each.key, each.title) for each in story.threads)
    )


def spells(row: Round) -> Iterator[tuple[str, str]]:
    """His weeks, with those that were alike joined: “1–3”."""
    for words, weeks in groupby(enumerate(row.weeks, 1), itemgetter(1)):
        first, *others = (number for number, _ in weeks)
        if words:
            yield f"{first}–{others[-1]}" if others else str(first), words


class Yours(NamedTuple):
    """One man's month, for the top of his player's page."""

    standing: Standing
    #: The id of the story with his best moment, and its first words about him.
    story: str
    words: str


class Printed(NamedTuple):
    title: str
    #: For a shared link.
    summary: str
    lead: SafeString
    news: SafeString
    tables: SafeString
    #: By his key.
    yours: dict[str, Yours]


def printed(edition: Edition, address: str) -> Printed:
    context = {"edition": edition, "address": address}
    lead, news, tables = (
        render_to_string(f"turns/gazette/{part}.html", context) for part in ("lead", "news", "tables")
    )
    stories = {story.id: story for story in edition.stories()}
    yours = {}
    for man in edition.standings:
        story = stories.get(edition.moments.get(man.key, ""))
        yours[man.key] = Yours(man, story.id, from_his_name(story, man.key)) if story else Yours(man, "", "")
    summary = Truncator(edition.lead.text if edition.lead else "").words(WORDS_IN_A_SUMMARY)
    return Printed(edition.title, summary, lead, news, tables, yours)


def from_his_name(story: Story, key: str) -> str:
    """The sentence that first names him, and those after it for which there is room."""
    named = next((mark.start for mark in marks_in(story) if mark.key == key), 0)
    stops = [found.end() for found in re.finditer(r"[.!?]”?(?:\s+|$)", story.text)]
    start = max((stop for stop in stops if stop <= named), default=0)
    openings = [story.text[start:stop].strip() for stop in stops if stop > named] or [story.text[start:]]
    words = max((each for each in openings if len(each.split()) <= WORDS_OF_HIS_OWN), key=len, default=openings[0])
    return Truncator(words).words(WORDS_OF_HIS_OWN)


@lru_cache(maxsize=EDITIONS_KEPT)
def printed_once(gazette_id: int, revised_at: Any, address: str) -> Printed:
    return printed(Gazette.objects.only("document").get(pk=gazette_id).edition(), address)


def with_name_marked(pages: tuple[SafeString, ...], address: str, viewer: str) -> tuple[list[SafeString], int]:
    """Marks each link to the viewer, as `#me-1` and so on, and says how many there are."""
    link, numbers = link_to(address, viewer), count(1)
    marked = [
        mark_safe(re.sub(re.escape(link), lambda _: f'{link[:-1]} class="me" id="me-{next(numbers)}">', page))
        for page in pages
    ]
    return marked, next(numbers) - 1
