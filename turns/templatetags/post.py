from typing import Any

from django import template

from turns.models.press import Invitation, Letter

register = template.Library()


@register.inclusion_tag("turns/press/post.html", takes_context=True)
def the_post(context: Any) -> dict[str, Any]:
    """What has come for him, on his home page."""
    me = context["me"]
    return {
        "campaign": context["campaign"],
        "letters": Letter.objects.filter(to=me.pk, read=False).count(),
        "invitations": Invitation.objects.filter(turn=context["turn"]).exclude(host=me.pk).count(),
    }
