"""Taking back published months from the desk, and telling the players."""

from arcadia.accounts.models import User
from arcadia.campaigns import audit
from arcadia.campaigns.models import AuditEntry, Campaign
from arcadia.engine.calendar import Date
from turns.gm.desk import Desk, DeskError
from turns.lifecycle.undoing import roll_back
from turns.notices.announcing import tell_players

REPLAYED = "It will be played again with the same orders and dice."
REOPENED = "Orders are open again, with new dice. Your sheet is as you left it, and you may change it."
LOGGED_AS = {True: "Undid, to replay", False: "Undid, and reopened orders"}


def undo(desk: Desk, month: Date, reason: str, *, replay: bool, newest_rules: bool = False) -> str:
    """Go back to the start of `month`. Returns what was undone, in words."""
    with desk.locked() as current:
        if not current.campaign.turns.published().filter(month=month).exists():
            raise DeskError(f"{month} has not been published, so it cannot be undone.")
        last = current.month + -1
        undone = str(month) if month == last else f"{month} to {last}"
        desk.turn = roll_back(current, month, replay=replay, newest_rules=newest_rules)
        campaign = desk.campaign
        audit.log(
            campaign,
            desk.gm,
            LOGGED_AS[replay],
            undone,
            [("Month", str(current.month), str(month))],
            reason=reason,
            touches=campaign.memberships.values_list("user", flat=True),
        )
        text = f"The GM has taken Paris back to the start of {month}. {REPLAYED if replay else REOPENED}"
        tell_players(campaign, f"{undone} undone", f"{text}\n\nHis reason: {reason}")
    return undone


def just_undone(campaign: Campaign, member: User) -> AuditEntry | None:
    """The undo that brought the campaign back to its present month, if one did."""
    return audit.shown_to(member, campaign).filter(action__in=LOGGED_AS.values(), month=campaign.month).first()
