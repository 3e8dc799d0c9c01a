"""Offering a GM the figures that a release has changed, and that his campaign has kept as they were."""

from collections.abc import Iterator
from typing import NamedTuple

from arcadia.campaigns.audit import Change
from arcadia.campaigns.models import Campaign
from arcadia.engine.tables import SWITCHES, Document, Tables, all_tables, difference, overlaid
from turns.gm.desk import Desk, DeskError
from turns.handbook import legends
from turns.handbook.outline import changes_between
from turns.house_rules import amending


class Offer(NamedTuple):
    topic: str
    #: His house rules, were he to take it.
    rules: dict[str, Document]
    changes: list[Change]

    def __str__(self) -> str:
        return legends.of_table(self.topic).label


def offers(campaign: Campaign) -> Iterator[Offer]:
    """One for each pinned table that still has an old figure. A figure that he has set himself is not touched."""
    for pin in campaign.pins.filter(topic__in=all_tables()).order_by("topic"):
        table, own = all_tables()[pin.topic], Tables.under(amending.planned(campaign))
        old = Tables({SWITCHES: own.house_rules.get(SWITCHES, {})}, pin.release).standard(table)
        if changes := still_open(difference(old, own.standard(table)), old, own.document(table)):
            kept = difference(own.standard(table), overlaid(own.document(table), changes))
            rules = {topic: each for topic, each in {**own.house_rules, pin.topic: kept}.items() if each}
            yield Offer(pin.topic, rules, changes_between(own, Tables.under(rules)).get(pin.topic, []))


def still_open(changes: Document, old: Document, own: Document) -> Document:
    """Those of the release's changes that are to a figure which he still has as it was."""
    found: Document = {}
    for key, change in changes.items():
        if not all(isinstance(each, dict) for each in (change, old.get(key), own.get(key))):
            found |= {key: change} if own.get(key) == old.get(key) else {}
        elif inner := still_open(change, old[key], own[key]):
            found[key] = inner
    return found


def offer_for(campaign: Campaign, topic: str) -> Offer:
    if offer := next((each for each in offers(campaign) if each.topic == topic), None):
        return offer
    raise DeskError("Those figures have been settled already, so nothing was done.")


def take(desk: Desk, offer: Offer) -> bool:
    """Returns whether the new figures hold at once."""
    at_once = amending.amend(desk.campaign, offer.rules, desk.gm)
    desk.campaign.pins.filter(topic=offer.topic).delete()
    return at_once


def keep(desk: Desk, offer: Offer) -> None:
    """The old figures are then house rules like any other."""
    desk.campaign.pins.filter(topic=offer.topic).delete()
