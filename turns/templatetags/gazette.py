from django import template

from arcadia.typesetting import typeset
from turns.gazette.printing import linked, paragraphs, run_on

register = template.Library()
register.filter(linked)
register.filter(paragraphs)
register.filter(run_on)
register.filter(typeset)
