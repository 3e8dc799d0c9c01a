from functools import lru_cache

from django import template
from django.urls import reverse
from django.utils.html import format_html

register = template.Library()

#: Every page has some thirty, and reversing them was a tenth of its time.
LINKS_KEPT = 4096


@register.simple_tag(takes_context=True)
def nav_link(context: template.RequestContext, route: str, label: str) -> str:
    """A list item that links to one of this campaign's pages, marked when the viewer is on that page or below it."""
    return link_from(context.request.path, context["visit"].campaign.slug, route, label)


@lru_cache(maxsize=LINKS_KEPT)
def link_from(here: str, slug: str, route: str, label: str) -> str:
    address = reverse(route, args=[slug])
    current = here == address or (here.startswith(address) and not address.endswith(f"/c/{slug}/"))
    return format_html('<li><a href="{}" aria-current="{}">{}</a></li>', address, "page" if current else "false", label)
