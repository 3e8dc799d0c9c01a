"""Built in, and put in the place of Django's `csrf_token`, so that its admin's forms and allauth's are stamped too."""

import secrets

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html_join

from arcadia.campaigns.models import Campaign
from arcadia.writes import receipts, stamps

register = template.Library()


@register.simple_tag(takes_context=True, name="csrf_token")
@register.simple_tag(takes_context=True)
def stamp(
    context: template.RequestContext, saw: stamps.Facts | None = None, any_month: bool = False, repeatable: bool = False
) -> str:
    """`saw` is for `require_unchanged`. A form is `repeatable` if it changes nothing, as a practice bout does not."""
    campaign = context.get("campaign")
    dated = campaign if isinstance(campaign, Campaign) and not any_month else None
    drawn = stamps.Stamp(
        user=context.request.user.pk,
        campaign=dated.pk if dated else None,
        month=int(dated.month) if dated else None,
        facts=stamps.in_words(saw or stamps.relied_on(context.request)),
    )
    fields = {stamps.FIELD: drawn.signed()} | ({} if repeatable else {receipts.FIELD: new_token()})
    return unstamped(context) + format_html_join("", '<input type="hidden" name="{}" value="{}">', fields.items())


@register.simple_tag(takes_context=True)
def unstamped(context: template.RequestContext) -> str:
    """Django's own tag, for a form that is sent again with the stamp that it had."""
    return CsrfTokenNode().render(context)


def new_token() -> str:
    return secrets.token_urlsafe(16)
