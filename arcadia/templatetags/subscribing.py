from django import template

from arcadia.campaigns.subscribing import key_query

register = template.Library()
register.filter(key_query)
