"""A GM's way from his spreadsheet to his first month here."""

from typing import NamedTuple

from arcadia.campaigns.models import Campaign
from turns.models import Turn
from turns.transfer import claims
from turns.transfer.roster.arrival import BROUGHT_IN


class Step(NamedTuple):
    #: The name of the admin's route.
    page: str
    what: str
    why: str
    done: bool
    optional: bool = False


class Checklist(NamedTuple):
    steps: list[Step]
    begun: bool


def checklist(campaign: Campaign) -> Checklist | None:
    """None once a month has been published, and for a private copy."""
    if hasattr(campaign, "private_copy") or campaign.turns.published().exists():
        return None
    begun, unclaimed = campaign.audit.filter(action=BROUGHT_IN).exists(), len(claims.waiting(campaign))
    trials = Turn.objects.filter(campaign__private_copy__original=campaign, record__isnull=False)
    links = f"Still to be claimed: {unclaimed}." if unclaimed else "Each player claims his own man."
    steps = [
        Step(
            "house_rules",
            "Enter your house rules",
            "Your own offices and brigades, before the men who hold them.",
            bool(campaign.house_rules),
            optional=True,
        ),
        Step("desk_roster", "Upload your spreadsheet", "Characters, ladies, officers, debts and the rest.", begun),
        Step(
            "desk_back_numbers",
            "Add your back numbers",
            "They join the archive and its search.",
            campaign.back_numbers.exists(),
            optional=True,
        ),
        Step(
            "desk_copies", "Play a trial month on a copy", "Nobody else sees it, and no mail is sent.", trials.exists()
        ),
        Step("desk_claims", "Send the players their links", links, begun and not unclaimed),
    ]
    return Checklist(steps, begun)
