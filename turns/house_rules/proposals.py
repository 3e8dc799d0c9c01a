"""What new house rules would do, for the GM to see before he agrees to them."""

from arcadia.campaigns.audit import Change
from arcadia.campaigns.models import Campaign
from arcadia.engine import store
from arcadia.engine.tables import Tables
from turns.handbook import legends
from turns.handbook.outline import changes_between
from turns.house_rules.amending import planned
from turns.house_rules.draft import RETIRED, Draft, HouseRules
from turns.house_rules.lists import LISTS
from turns.lifecycle.opening import founding
from turns.phases import ENACTING
from turns.rules.enacting import Upheavals


def changes(campaign: Campaign, rules: HouseRules) -> dict[str, list[Change]]:
    """By the name of each table."""
    found = changes_between(Tables.under(planned(campaign)), Tables.under(rules))
    return {legends.of_table(topic).label: each for topic, each in found.items() if each and topic != RETIRED}


def upheavals(campaign: Campaign, rules: HouseRules) -> list[Change]:
    """What would become of each man, were it to hold today, beyond what is already planned for him."""
    world = store.read(campaign.pk)

    def under(rules: HouseRules) -> list[Change]:
        month = founding(world, campaign.month, Tables.under(rules), campaign.seed, ENACTING)
        return [Change(each.man.name, each.was, each.becomes) for each in month.state(Upheavals)]

    known = under(planned(campaign))
    return [each for each in under(rules) if each not in known]


def in_place_of(old: HouseRules, rules: HouseRules) -> HouseRules:
    """These rules, with whatever the old ones had and they lack marked as retired, so that its men are moved on."""
    draft, before = Draft(rules), Draft(old)
    for listing in LISTS.values():
        listing.record_losses(draft, before)
    return draft.rules()
