from django import template

from arcadia.typesetting import typeset
from turns.gazette.printing import earlier, linked, paragraphs, run_on, spells, thread_links

register = template.Library()
register.filter(earlier)
register.filter(spells)
register.filter(thread_links)
register.filter(linked)
register.filter(paragraphs)
register.filter(run_on)
register.filter(typeset)
