"""Changing a campaign's house rules: each change is tried out, and then waits for next month."""

import logging
import re
from collections import deque

import msgspec
from django.core.exceptions import ValidationError
from django.db import transaction

from arcadia.campaigns.audit import log
from arcadia.campaigns.models import Campaign
from arcadia.engine.figures import Route, faults
from arcadia.engine.tables import Document, Tables, all_tables, difference, house_rules_for, overlaid
from turns.handbook import legends
from turns.handbook.outline import changes_between, outline
from turns.house_rules.draft import RETIRED, Draft, HouseRules
from turns.house_rules.lists import LISTS
from turns.lifecycle.amending import bring_forward, plan, remedies
from turns.lifecycle.opening import enact
from turns.models import Turn
from turns.models.house_rules import Amendment
from turns.simulation.campaigns import in_memory

logger = logging.getLogger(__name__)

TRIAL_RIVALS, TRIAL_MONTHS = 15, 13


def planned(campaign: Campaign) -> HouseRules:
    """The house rules as they will be next month."""
    amendment = Amendment.objects.filter(campaign=campaign).first()
    rules: HouseRules = amendment.house_rules if amendment else campaign.house_rules
    return rules


def with_table(campaign: Campaign, topic: str, document: Document) -> HouseRules:
    """The planned rules with this table in place of their own."""
    draft = Draft(planned(campaign))
    renamed = [(each, list(each.renamed(draft, document))) for each in LISTS.values() if each.topic == topic]
    draft[topic] = document
    for listing, rows in renamed:
        for key, name in rows:
            listing.rename(draft, key, name)
    return draft.rules()


def check(rules: HouseRules, were: HouseRules | None = None) -> None:
    """Refuse rules that do not read as tables, or that break a limit."""
    try:
        for table in all_tables().values():
            Tables.under(rules)[table]
    except msgspec.ValidationError as error:
        raise ValidationError(re.sub("`(.*?)`", r"“\1”", str(error).partition(" - at ")[0]) + ".") from None
    # One that he had already must not stop him from changing another.
    old = faults(Tables.under(were or {}))
    if new := [f"{place(rules, at)}: {words}" for at, words in faults(Tables.under(rules)).items() if at not in old]:
        raise ValidationError(new)


def try_out(rules: HouseRules, were: HouseRules | None = None) -> None:
    """Refuse also those under which rivals cannot get through a year."""
    check(rules, were)
    # Rules that are broken in two tables can be mended only one at a time.
    if (cause := breakdown(rules)) and not (were and breakdown(were)):
        words = f"A trial year under these figures broke down ({cause})."
        raise ValidationError(f"{words} Look for a zero, an empty list or a misspelt key.")


def place(rules: HouseRules, route: Route) -> str:
    table = outline(Tables.under(rules), str(route[0]))
    return " › ".join([table.label, *next(each for each in table.everything() if each.path == route[1:]).trail()])


def breakdown(rules: HouseRules) -> str:
    try:
        deque(in_memory(TRIAL_RIVALS, TRIAL_MONTHS, house_rules=rules), maxlen=0)
    except Exception as error:
        logger.info("House rules failed their trial.", exc_info=True)
        return f"{type(error).__name__}: {error}"
    return ""


def log_changes(campaign: Campaign, rules: HouseRules, by: object) -> None:
    was, members = planned(campaign), campaign.memberships.values_list("user", flat=True)
    for topic, changes in changes_between(Tables.under(was), Tables.under(rules)).items():
        if was.get(topic) != rules.get(topic) and topic != RETIRED:
            log(campaign, by, "Changed a house rule", legends.of_table(topic).label, changes, touches=members)


def amend(campaign: Campaign, rules: HouseRules, by: object) -> bool:
    """Returns whether they are in force at once, as a remedy is, or any while no player has written a sheet."""
    try_out(rules, was := planned(campaign))
    with transaction.atomic():
        turn = Turn.objects.locked(campaign.turns.current().get().pk)
        if planned(turn.campaign) != was:
            raise ValidationError("The house rules were changed in another window meanwhile. Look them over again.")
        log_changes(turn.campaign, rules, by)
        plan(turn.campaign, was, rules)
        untouched = turn.state == Turn.State.OPEN and not turn.campaign.turns.published().exists()
        at_once = untouched and not turn.orders.filter(character__temperament="").exists()
        at_once |= turn.state == Turn.State.OPEN and hasattr(turn.campaign, "private_copy")
        if at_once:
            enact(turn.campaign)
        elif topics := remedies(turn, was, rules):
            bring_forward(turn.campaign, rules, topics)
            return True
    return at_once


def with_added(rules: HouseRules, listing: str, name: str, like: str = "") -> tuple[HouseRules, str]:
    """These rules with one more of `"clubs"`, `"regiments"` or another of `LISTS`, and its key. Nothing is saved."""
    draft = Draft(rules)
    key = LISTS[listing].add(draft, name, like)
    return draft.rules(), key


@transaction.atomic
def add_at_once(campaign: Campaign, listing: str, name: str, by: object, like: str = "") -> str:
    """For men who are moving in and belong to it already. A copy of a row that plays needs no trial year."""
    turn = Turn.objects.locked(campaign.turns.current().get().pk)
    was, (in_force, key) = planned(turn.campaign), with_added(turn.campaign.house_rules, listing, name, like)
    added = difference(*(Tables.under(each).documents() for each in (turn.campaign.house_rules, in_force)))
    waiting = was != turn.campaign.house_rules
    rules = house_rules_for(overlaid(Tables.under(was).documents(), added)) if waiting else in_force
    log_changes(turn.campaign, rules, by)
    plan(turn.campaign, was, rules)
    bring_forward(turn.campaign, in_force, in_force.keys() | turn.campaign.house_rules.keys())
    if waiting:
        plan(turn.campaign, rules, rules)
    campaign.refresh_from_db()
    return key
