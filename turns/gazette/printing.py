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

from turns.models import Gazette
from turns.models.edition import Edition, Story

EDITIONS_KEPT = 32


def link_to(address: str, key: str) -> SafeString:
    return format_html('<a href="{}people/{}/">', address, key)


def linked(story: Story, address: str) -> SafeString:
    """The story's text, with its characters' names as links. `address` is the campaign's."""
    keys = {name: key for key, name in story.people.items()}
    names = "|".join(map(re.escape, sorted(keys, key=len, reverse=True)))
    pieces = re.split(rf"(?<!\w)({names})(?!\w)", story.text) if keys else [story.text]
    html = [
        f"{link_to(address, keys[piece])}{escape(piece)}</a>" if n % 2 else escape(piece)
        for n, piece in enumerate(pieces)
    ]
    if story.link:
        html.append(format_html(' <a class="more" href="{}{}">More.</a>', address, story.link))
    return mark_safe("".join(html))


def run_on(stories: Sequence[Story]) -> Iterator[Story]:
    """Stories as one paragraph: a man who was just spoken of alone is “he”, and a link is given once."""
    for at, story in enumerate(stories):
        text, earlier = story.text, stories[at - 1] if at else None
        if earlier and len(earlier.people) == 1:
            [name] = earlier.people.values()
            if earlier.text.startswith(name):
                text = re.sub(rf"^{re.escape(name)}(?= (?!and )[a-z])", "He", text)
        repeated = any(later.link == story.link for later in stories[at + 1 : at + 2])
        yield structs.replace(story, text=text, link="" if repeated else story.link)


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
