"""When a change of house rules holds: next month, through a replay, or at once if the month cannot do without it."""

from collections.abc import Collection

from arcadia.campaigns.models import Campaign
from arcadia.engine.figures import faults
from arcadia.engine.tables import Document, Tables, difference, house_rules_for, overlaid
from turns.lifecycle.opening import run_phase
from turns.lifecycle.resuming import still_to_come
from turns.models import Turn
from turns.models.house_rules import Amendment
from turns.phases import ENACTING

HouseRules = dict[str, Document]


def plan(campaign: Campaign, was: HouseRules, rules: HouseRules) -> None:
    """They hold from next month. What he has changed also outlasts any house rules that a replay has yet to bring."""
    Amendment.objects.update_or_create(campaign=campaign, defaults={"house_rules": rules})
    change = difference(Tables.under(was).documents(), Tables.under(rules).documents())
    for undoing in still_to_come(campaign):
        if undoing.next_house_rules is not None:
            later = Tables.under(undoing.next_house_rules).documents()
            undoing.next_house_rules = house_rules_for(overlaid(later, change))
            undoing.save(update_fields=["next_house_rules"])


def remedies(turn: Turn, was: HouseRules, rules: HouseRules) -> set[str]:
    """The tables that should not wait for next month: any that he saves for a failed month, or that was unplayable."""
    in_force = turn.campaign.house_rules
    if turn.state == Turn.State.FAILED or (turn.state == Turn.State.CLOSED and turn.error):
        # He may have made the correction before the month failed, and be saving it again.
        return differing(was, rules) or differing(in_force, rules)
    return {str(path[0]) for path in faults(Tables.under(in_force)).keys() - faults(Tables.under(rules)).keys()}


def differing(one: HouseRules, other: HouseRules) -> set[str]:
    return {topic for topic in one | other if one.get(topic) != other.get(topic)}


def bring_forward(campaign: Campaign, rules: HouseRules, topics: Collection[str]) -> None:
    """These tables of the planned rules hold for the month under way. Its turn must be locked."""
    mended = campaign.house_rules | {topic: rules.get(topic, {}) for topic in topics}
    campaign.house_rules = {topic: changes for topic, changes in mended.items() if changes}
    campaign.save(update_fields=["house_rules"])
    if campaign.house_rules == rules:
        Amendment.objects.filter(campaign=campaign).delete()
    run_phase(campaign, ENACTING)
