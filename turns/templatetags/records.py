from typing import Any

from django import template

from arcadia.campaigns.models import Campaign
from arcadia.engine.tables import Tables
from characters.tables.switches import Switches
from turns.rules.subsystems import records_left_out

register = template.Library()


@register.filter
def played_in(entries: list[dict[str, Any]], campaigns: Any) -> list[dict[str, Any]]:
    """Of the admin's list of models, those that a campaign, or any of several, has not switched off."""
    each = [campaigns] if isinstance(campaigns, Campaign) else campaigns
    left_out = [records_left_out(Tables.under(campaign.house_rules)[Switches]) for campaign in each]
    return [entry for entry in entries if not (left_out and all(entry["model"] in models for models in left_out))]
