from typing import Any

from django import template
from django.contrib import admin
from django.urls import reverse
from django.utils.html import format_html

from arcadia.campaigns.scoping import CampaignScopedAdmin

register = template.Library()


@register.simple_tag(takes_context=True)
def nav_link(context: template.RequestContext, route: str, label: str, wide_only: bool = False) -> str:
    """A list item that links to one of this campaign's pages, marked when the viewer is on that page or below it."""
    campaign = context["visit"].campaign
    address, here = reverse(route, args=[campaign.slug]), context.request.path
    current = here == address or (here.startswith(address) and address != campaign.get_absolute_url())
    link = format_html('<a href="{}" aria-current="{}">{}</a>', address, "page" if current else "false", label)
    return format_html('<li class="wide-only">{}</li>' if wide_only else "<li>{}</li>", link)


@register.filter
def belongs_to_campaigns(entry: dict[str, Any]) -> bool:
    """For an entry in the admin's list of models."""
    return isinstance(admin.site.get_model_admin(entry["model"]), CampaignScopedAdmin)
