import nh3
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

# Raw HTML stays text. An image would tell its host who reads the piece; a heading would break the page's outline.
markdown = MarkdownIt("commonmark", {"html": False, "breaks": True}).disable(["image", "heading", "lheading"])


def typeset(text: str) -> SafeString:
    """A player's Markdown as HTML."""
    html = nh3.clean(markdown.render(text), link_rel="nofollow noopener ugc", url_schemes={"https", "http", "mailto"})
    return mark_safe(html)
