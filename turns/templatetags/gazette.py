from django import template

from arcadia.typesetting import typeset
from turns.gazette.printing import linked, run_on

register = template.Library()
register.filter(linked)
register.filter(run_on)
register.filter(typeset)
