from django import template

from turns.gazette.printing import linked, run_on
from turns.press.typesetting import typeset

register = template.Library()
register.filter(linked)
register.filter(run_on)
register.filter(typeset)
