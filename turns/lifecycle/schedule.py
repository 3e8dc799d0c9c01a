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


def regular_after(last: Turn, now: datetime) -> datetime:
    """The first deadline on the campaign's regular day that leaves players at least half a turn."""
    campaign, turn = last.campaign, timedelta(days=last.campaign.turn_days)
    day = local_day(campaign, last.regular_deadline or last.deadline)
    # From a month that was to have run for much longer than a turn, and was closed early.
    while deadline_on(campaign, day - turn) - now >= turn / 2:
        day -= turn
    while deadline_on(campaign, day) - now < turn / 2:
        day += turn
    return deadline_on(campaign, day)


def next_deadline(last: Turn, now: datetime) -> datetime:
    """Closing early, an extension and a long review all keep the regular day. After an outage it starts afresh."""
    held_up = last.closed_at is not None and last.closed_at > last.deadline + PUNCTUAL
    return a_full_turn_after(last.campaign, now) if held_up and not last.campaign.paused else regular_after(last, now)
