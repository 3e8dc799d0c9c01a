"""Changing a campaign's house rules: each change is tried out, and then waits for next month."""

import logging
import re
from collections import deque
from copy import deepcopy

import msgspec
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.text import capfirst

from arcadia.campaigns.audit import differences, log
from arcadia.campaigns.models import Campaign
from arcadia.engine.figures import faults, written_out
from arcadia.engine.rows import key_from
from arcadia.engine.tables import Document, Tables, all_tables, difference
from turns.handbook.figures import in_words, place, standard_of, step_name
from turns.lifecycle.amending import bring_forward, plan, remedies
from turns.lifecycle.opening import enact
from turns.models import Turn
from turns.models.house_rules import Amendment
from turns.simulation.campaigns import in_memory

logger = logging.getLogger(__name__)

#: The lists that a GM may add to, by table.
EXTENSIBLE = {"clubs": "clubs", "army": "regiments"}
MOST_ROWS = 40
TRIAL_RIVALS, TRIAL_MONTHS = 15, 13


def planned(campaign: Campaign) -> dict[str, Document]:
    """The house rules as they will be next month."""
    amendment = Amendment.objects.filter(campaign=campaign).first()
    rules: dict[str, Document] = amendment.house_rules if amendment else campaign.house_rules
    return rules


def with_row_added(campaign: Campaign, topic: str, name: str, like: str) -> Document:
    document = written_out(Tables.under(planned(campaign))[all_tables()[topic]])
    rows, key = document[EXTENSIBLE[topic]], key_from(name)[:40]
    if not re.search("[a-z]", key) or key in {*map(str.lower, rows), "anyone", "frontier", "mercenaries"}:
        raise ValidationError("Give it a name of its own, with some letters in it.")
    if len(rows) >= MOST_ROWS:
        raise ValidationError(f"There can be at most {MOST_ROWS}.")
    rows[key] = deepcopy(rows[like]) | {"name": name}
    return document


def with_table(campaign: Campaign, topic: str, document: Document | None) -> dict[str, Document]:
    """The planned rules with this table in place of their own; with `None`, the standard one."""
    rules = planned(campaign)
    standard = written_out(standard_of(rules, topic))
    if document is None:
        # A club or regiment that he has added stays, since men may belong to it.
        own, rows = written_out(Tables.under(rules)[all_tables()[topic]]), EXTENSIBLE.get(topic)
        document = standard | ({rows: own[rows] | standard[rows]} if rows else {})
    return {key: changes for key, changes in (rules | {topic: difference(standard, document)}).items() if changes}


def try_out(rules: dict[str, Document], were: dict[str, Document] | None = None) -> None:
    """Refuse rules that do not read as tables, that break a limit, or under which rivals cannot get through a year."""
    try:
        for table in all_tables().values():
            Tables.under(rules)[table]
    except msgspec.ValidationError as error:
        raise ValidationError(re.sub("`(.*?)`", r"“\1”", str(error).partition(" - at ")[0]) + ".") from None
    # One that he had already must not stop him from changing another.
    old = faults(Tables.under(were or {}))
    if new := [f"{capfirst(place(at))}: {words}" for at, words in faults(Tables.under(rules)).items() if at not in old]:
        raise ValidationError(new)
    # Rules that are broken in two tables can be mended only one at a time.
    if (error := breakdown(rules)) and not (were and breakdown(were)):
        words = f"A trial year under these figures broke down ({error})."
        raise ValidationError(f"{words} Look for a zero, an empty list or a misspelt key.")


def breakdown(rules: dict[str, Document]) -> str:
    try:
        deque(in_memory(TRIAL_RIVALS, TRIAL_MONTHS, house_rules=rules), maxlen=0)
    except Exception as error:
        logger.info("House rules failed their trial.", exc_info=True)
        return f"{type(error).__name__}: {error}"
    return ""


def log_changes(campaign: Campaign, rules: dict[str, Document], by: object) -> None:
    was, members = planned(campaign), campaign.memberships.values_list("user", flat=True)
    for topic, table in all_tables().items():
        if was.get(topic) != rules.get(topic):
            changes = differences(*(in_words(Tables.under(each)[table]) for each in (was, rules)))
            log(campaign, by, "Changed a house rule", capfirst(step_name(topic)), changes, touches=members)


def amend(campaign: Campaign, rules: dict[str, Document], by: object) -> bool:
    """Returns whether they are in force at once, as a remedy is, or any while no player has written a sheet."""
    try_out(rules, planned(campaign))
    with transaction.atomic():
        turn = Turn.objects.locked(campaign.turns.current().get().pk)
        log_changes(turn.campaign, rules, by)
        was = planned(turn.campaign)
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
