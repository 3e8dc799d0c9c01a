from functools import lru_cache

import nh3
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

# Raw HTML stays text. An image would tell its host who reads the piece; a heading would break the page's outline.
markdown = MarkdownIt("commonmark", {"html": False, "breaks": True}).disable(["image", "heading", "lheading"])


@lru_cache(maxsize=1024)  # A thread is drawn again for every reader, at every change.
def typeset(text: str) -> SafeString:
    """A player's Markdown as HTML."""
    html = nh3.clean(markdown.render(text), link_rel="nofollow noopener ugc", url_schemes={"https", "http", "mailto"})
    return mark_safe(html)
