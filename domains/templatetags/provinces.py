from django import template

from arcadia.campaigns.models import Campaign
from arcadia.engine.tables import Tables
from characters.tables.switches import Switches

register = template.Library()


@register.filter
def plays_holdings(campaign: Campaign) -> bool:
    return Tables.under(campaign.house_rules)[Switches].holdings


@register.filter
def signed(number: int) -> str:
    return f"{number:+,}".replace("-", "−") if number else "0"


@register.filter
def times(count: int) -> range:
    return range(count)
