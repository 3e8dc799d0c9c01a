from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import mark_safe

from characters.models import Character

register = template.Library()

COMPUTERS_MARK = mark_safe('<abbr class="muted" title="Played by the computer">&nbsp;⚙&#xFE0E;</abbr>')


@register.simple_tag(takes_context=True)
def person(context: Any, who: Any) -> str:
    """A character's name, linked to his page; for an NPC, or a plain name, the name alone."""
    if isinstance(who, Character):
        home, mark = context["campaign"].get_absolute_url(), COMPUTERS_MARK if who.temperament else ""
        return format_html('<a href="{}people/{}/">{}</a>{}', home, who.key, who.name, mark)
    return format_html("{}", who or "")
