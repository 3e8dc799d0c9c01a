from typing import Any

from django import template
from django.utils.html import format_html

from characters.models import Character

register = template.Library()


@register.simple_tag(takes_context=True)
def person(context: Any, who: Any) -> str:
    """A character's name, linked to his page; for an NPC, or a plain name, the name alone."""
    if isinstance(who, Character):
        return format_html('<a href="{}people/{}/">{}</a>', context["campaign"].get_absolute_url(), who.key, who.name)
    return format_html("{}", who or "")
