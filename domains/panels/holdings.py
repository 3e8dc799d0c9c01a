from django.template.loader import render_to_string

from arcadia.campaigns.models import Campaign
from characters import hooks
from characters.models import Character
from characters.month import Month
from domains.rules.holdings import holding_of, level_name, settlements
from domains.rules.troops import command_of, title


@hooks.panel.join
def panel(month: Month, man: Character) -> str | None:
    if not (holding := holding_of(month, man)):
        return None
    command = command_of(month, man)
    context = {
        "slug": Campaign.objects.values_list("slug", flat=True).get(pk=month.world.campaign_id),
        "holding": holding,
        # Only its ruler's world has these, so they also say whether its treasury is the true one.
        "settlements": [f"the {level_name(month, each.level)} of {each}" for each in settlements(month, holding)],
        "command": command and title(command),
    }
    return render_to_string("domains/panels/holding.html", context)
