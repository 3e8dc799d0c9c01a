from django import template

from turns.gazette.printing import linked

register = template.Library()
register.filter(linked)
