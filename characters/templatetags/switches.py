from django import template

from arcadia.campaigns.models import Campaign
from arcadia.engine.tables import Tables
from characters.tables.switches import Switches

register = template.Library()


@register.filter
def plays(campaign: Campaign, switch: str) -> bool:
    """`{% if campaign|plays:"church" %}`"""
    return bool(getattr(Tables.under(campaign.house_rules)[Switches], switch))
