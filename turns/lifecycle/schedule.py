"""Deadlines fall on a local hour, and stay on it when the clocks change."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from arcadia.campaigns.models import Campaign
from turns.models import Turn

#: A month that closed later than this after its deadline was held up by an outage.
PUNCTUAL = timedelta(hours=1)


def deadline_on(campaign: Campaign, day: date) -> datetime:
    """An hour that the clocks skip is read as the one after it; one that they repeat, as the first."""
    return datetime.combine(day, campaign.deadline_time, ZoneInfo(campaign.time_zone)).astimezone(UTC)


def local_day(campaign: Campaign, moment: datetime) -> date:
    return moment.astimezone(ZoneInfo(campaign.time_zone)).date()


def a_full_turn_after(campaign: Campaign, now: datetime) -> datetime:
    today = local_day(campaign, now)
    hour_has_passed = deadline_on(campaign, today) < now
    return deadline_on(campaign, today + timedelta(days=campaign.turn_days + hour_has_passed))


def next_deadline(last: Turn, now: datetime) -> datetime:
    """Keep the rhythm if the last month closed on time and its review has left at least half a turn."""
    campaign, turn = last.campaign, timedelta(days=last.campaign.turn_days)
    in_rhythm = deadline_on(campaign, local_day(campaign, last.deadline) + turn)
    punctual = last.closed_at is not None and last.deadline <= last.closed_at <= last.deadline + PUNCTUAL
    return in_rhythm if punctual and in_rhythm - now >= turn / 2 else a_full_turn_after(campaign, now)
