from django import template
from django.utils.html import strip_tags
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import Truncator

from arcadia.typesetting import typeset
from turns.gazette.lives.arms import arms_of
from turns.talk.reading import count_unread

register = template.Library()
register.filter(arms_of)

MOST_COUNTED = 99


@register.simple_tag(takes_context=True)
def unread_count(context: template.Context) -> str:
    count = count_unread(context["visit"], MOST_COUNTED + 1)
    return f"{MOST_COUNTED}+" if count > MOST_COUNTED else str(count or "")


@register.filter
def excerpt(text: str, length: int) -> SafeString:
    """The beginning of some Markdown, as one line with no marks or links."""
    return mark_safe(Truncator(strip_tags(typeset(text[: length * 4]))).chars(length, html=True))
