from django import template

from turns.gazette.printing import linked
from turns.press.typesetting import typeset

register = template.Library()
register.filter(linked)
register.filter(typeset)
