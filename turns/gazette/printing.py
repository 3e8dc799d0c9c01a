"""An edition as HTML. It is the same for every reader until his own name is marked in it."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count
from typing import Any

from django.template.loader import render_to_string
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from msgspec import structs

from turns.gazette.names import marks_in
from turns.models import Gazette
from turns.models.edition import Edition, Mark, Story

EDITIONS_KEPT = 32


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


def printed(edition: Edition, address: str) -> tuple[SafeString, SafeString]:
    """The news, and the tables at the back."""
    context = {"edition": edition, "address": address}
    return (
        render_to_string("turns/gazette/news.html", context),
        render_to_string("turns/gazette/tables.html", context),
    )


@lru_cache(maxsize=EDITIONS_KEPT)
def printed_once(gazette_id: int, revised_at: Any, address: str) -> tuple[SafeString, SafeString]:
    return printed(Gazette.objects.only("document").get(pk=gazette_id).edition(), address)


def with_name_marked(pages: tuple[SafeString, ...], address: str, viewer: str) -> tuple[list[SafeString], int]:
    """Marks each link to the viewer, as `#me-1` and so on, and says how many there are."""
    link, numbers = link_to(address, viewer), count(1)
    marked = [
        mark_safe(re.sub(re.escape(link), lambda _: f'{link[:-1]} class="me" id="me-{next(numbers)}">', page))
        for page in pages
    ]
    return marked, next(numbers) - 1
