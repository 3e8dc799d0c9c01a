from django.template.loader import render_to_string

from arcadia.campaigns.models import Campaign
from characters import hooks
from characters.models import Character, Grievance
from characters.month import Month
from duelling.models import Reputation
from duelling.tables.cause import Cause


@hooks.panel.join
def panel(month: Month, man: Character) -> str | None:
    """The viewer's world holds only the causes that he is a party to."""
    reputation, lasts = month.world.first(Reputation, man=man), month.tables[Cause].months - 1
    grievances = month.world.where(Grievance, by=man) + month.world.where(Grievance, against=man)
    if not (reputation or grievances):
        return None
    causes = [(each, each.since + lasts) for each in grievances]
    slug = reputation and Campaign.objects.values_list("slug", flat=True).get(pk=man.campaign_id)
    context = {"man": man, "reputation": reputation, "causes": causes, "slug": slug}
    return render_to_string("duelling/panel.html", context)
