"""Who is told of what. These only fill the outbox."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from copy import copy
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db.models import Count, Q, QuerySet
from django.utils import dateformat

from arcadia.accounts.models import User
from arcadia.campaigns.models import Campaign, Membership, Role, token
from turns.models import Gazette, Report, Turn
from turns.models.notices import MAILED, PUSHED, Device, MailChoices, Notice, Webhook


def notice(campaign: Campaign, about: str, user_id: int | None, subject: str, body: str, page: str = "") -> Notice:
    """`page` is below the campaign's address, unless it begins with a slash."""
    return Notice(
        campaign=campaign,
        key=f"{about}:{user_id or 'discord'}",
        user_id=user_id,
        subject=" ".join(f"{campaign.name}: {subject}".split())[:500],
        body=body,
        link=settings.SITE_URL + (page if page.startswith("/") else campaign.get_absolute_url() + page),
    )


def queue(notices: Iterable[Notice]) -> None:
    """Each goes by mail and to its reader's devices, as far as he has chosen to have its kind."""
    notices = list(notices)
    muted = silent_among({each.campaign_id for each in notices})
    notices = [each for each in notices if each.campaign_id not in muted]
    Notice.objects.bulk_create([*by_mail(notices), *by_push(notices)], ignore_conflicts=True)


def silent_among(campaign_ids: set[int]) -> set[int]:
    """A GM's private copy, and the game of a man who plays alone and so sees everything as it happens."""
    campaigns = Campaign.objects.filter(pk__in=campaign_ids).annotate(members=Count("memberships")).order_by()
    silent = Q(private_copy__isnull=False) | Q(founder__isnull=False, members=1)
    return set(campaigns.filter(silent).values_list("pk", flat=True))


def by_mail(notices: list[Notice]) -> Iterator[Notice]:
    """What can only be pushed, as a letter can, waits for his digest."""
    chosen = MailChoices.objects.in_bulk(
        {each.user_id for each in notices if each.kind in MAILED}, field_name="user_id"
    )
    for each in notices:
        if each.kind in MAILED:
            if each.user_id not in chosen or chosen[each.user_id].allow(MAILED[each.kind]):
                yield each
        elif each.kind not in PUSHED:
            yield each


def by_push(notices: list[Notice]) -> Iterator[Notice]:
    pushed = [each for each in notices if each.kind in PUSHED and each.user_id]
    devices: dict[tuple[int, int | None], list[Device]] = defaultdict(list)
    for device in Device.objects.filter(member__user__in={each.user_id for each in pushed}).select_related("member"):
        devices[device.member.campaign_id, device.member.user_id].append(device)
    for each in pushed:
        for device in devices[each.campaign_id, each.user_id]:
            if getattr(device, PUSHED[each.kind]):
                push = copy(each)
                push.key, push.device, push.report = f"{each.key}:{device.pk}", device, None
                yield push


def users(members: QuerySet[Membership]) -> list[int]:
    return list(members.values_list("user", flat=True))


def discord(campaign: Campaign) -> list[None]:
    """The one more recipient that a campaign with a webhook has."""
    return [None] * Webhook.objects.filter(campaign=campaign, active=True).exists()


def month_published(turn: Turn, gazette: Gazette, lead: str) -> None:
    campaign = turn.campaign
    readers = users(campaign.memberships.all())
    reports: dict[int | None, int] = dict(
        Report.objects.filter(turn=turn, character__player__in=readers).values_list("character__player", "pk")
    )
    subject, page = f"{turn.month}. {gazette.headline}", f"gazette/{turn.month.iso}/"
    notices = [notice(campaign, f"gazette:{turn.pk}", to, subject, lead, page) for to in [*readers, *discord(campaign)]]
    for each in notices:
        each.report_id = reports.get(each.user_id)
    queue(notices)


def tell_gms(campaign: Campaign, about: str, subject: str, text: str) -> None:
    gms = users(campaign.memberships.filter(role=Role.GM))
    queue(notice(campaign, about, gm, subject, text, "/admin/") for gm in gms)


def month_in_review(turn: Turn) -> None:
    text = f"{turn.month} has been resolved, and waits for you to publish it. {turn.held_because}"
    tell_gms(turn.campaign, f"review:{turn.pk}", f"{turn.month} is ready for review", text.strip())


def month_failed(turn: Turn) -> None:
    text = f"{turn.month} could not be resolved. No orders are lost, and nothing has changed. Your desk has the error."
    tell_gms(turn.campaign, f"failed:{turn.pk}:{turn.attempted_at}", f"{turn.month} has failed", text)


def tell_players(campaign: Campaign, subject: str, text: str) -> None:
    """News that nobody can do without, such as a month undone; it cannot be switched off."""
    about, players = f"news:{token()}", users(campaign.memberships.exclude(role=Role.READER))
    queue(notice(campaign, about, to, subject, text) for to in [*players, *discord(campaign)])


def closes(turn: Turn, reader: User | None) -> str:
    zone = (reader and reader.time_zone) or turn.campaign.time_zone
    return f"Orders close on {dateformat.format(turn.deadline.astimezone(ZoneInfo(zone)), 'l j F, H:i T')}."


def deadline_moved(turn: Turn, how: str) -> None:
    """Each player reads the new one in his own time zone."""
    campaign, about = turn.campaign, f"deadline:{turn.pk}:{turn.times_rescheduled}"
    players = [each.user for each in campaign.memberships.exclude(role=Role.READER).select_related("user")]
    subject = f"the deadline for {turn.month} {how}"
    queue(
        notice(campaign, about, to.pk if to else None, subject, f"The deadline {how}. {closes(turn, to)}", "orders/")
        for to in (*players, *discord(campaign))
    )
