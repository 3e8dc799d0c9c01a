"""From an export to a new campaign: all of it, or nothing."""

from collections.abc import Mapping
from typing import Any

from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, transaction
from django.utils import timezone

from arcadia.accounts.models import User
from arcadia.campaigns.audit import log
from arcadia.campaigns.models import Campaign, Role
from arcadia.engine import store
from characters.models import Character
from turns.lifecycle.upgrading import upgrade
from turns.models import Gazette, Record, Turn
from turns.sheet import closing
from turns.transfer import claims
from turns.transfer.archive import soundness
from turns.transfer.archive.parts import OF_A_MONTH, OF_THE_CAMPAIGN, Part
from turns.transfer.archive.reading import Archive, Seat
from turns.transfer.archive.talk.installing import address_old_letters, install_talk
from turns.transfer.archive.text import Plain, Text
from turns.transfer.files import MovingError

ALTERED = "The file does not match its checksum: it has been damaged or edited since it was exported."


def opened(content: bytes) -> Archive:
    text = Text(content)
    archive = Archive(text.head, text.months())
    soundness.check(archive)
    if text.is_altered():
        raise MovingError(f'{ALTERED} If you edited it on purpose, set “checksum” to "".')
    if not text.checksum:
        soundness.check_limits(archive)
        soundness.try_a_month(archive)
    return archive


@transaction.atomic
def move_in(archive: Archive, slug: str = "", gm: User | None = None) -> Campaign:
    """Nobody but `gm` is given anything. A seat is held for each of the others, and the clock waits for them."""
    campaign = install(archive, slug or archive.campaign["slug"])
    seats = [seat for seat in archive.seats if seat.characters or seat.role == Role.GM]
    if gm:
        campaign.memberships.create(user=gm, role=Role.GM)
        log(campaign, gm, "Imported the campaign", campaign)
    elif not any(seat.role == Role.GM for seat in seats):
        seats.append(Seat("the GM", role=Role.GM))
    hold_seats(campaign, seats)
    if claims.unplayed(campaign).filter(Character.live).exists():
        campaign.paused = True
        campaign.save(update_fields=["paused"])
    return campaign


def hold_seats(campaign: Campaign, seats: list[Seat]) -> None:
    entries = list(campaign.audit.order_by("pk").values_list("pk", flat=True))
    for seat in seats:
        claim = claims.hold(campaign, seat.characters, seat.name, seat.email, seat.role)
        campaign.participants.filter(key=seat.participant).update(claim=claim)
        claim.log_entries.add(*(entries[number - 1] for number in seat.log))


def check_address(slug: str) -> None:
    try:
        Campaign._meta.get_field("slug").clean(slug, None)
    except ValidationError as error:
        raise MovingError(f"“{slug}” cannot be a campaign's address. {error.messages[0]}") from None
    if Campaign.objects.filter(slug=slug).exists():
        raise MovingError(f"There is already a campaign at /c/{slug}/. Give this one another slug.")


def install(archive: Archive, slug: str) -> Campaign:
    check_address(slug)
    try:
        with transaction.atomic():
            campaign = Campaign.objects.create(**archive.campaign | {"slug": slug, "release": archive.release})
            store.write(campaign.pk, {}, archive.world)
            write_history(archive, campaign)
            upgrade(campaign)
    except (IntegrityError, DataError) as error:
        cause = str(error).partition("\n")[0]
        raise MovingError(f"The export is damaged: the database refuses it ({cause}).") from None
    campaign.refresh_from_db()
    return campaign


def write_history(archive: Archive, campaign: Campaign) -> None:
    turns = {number: campaign.turns.create(**month.turn) for number, month in enumerate(archive.months, 1)}
    for month, turn in zip(archive.months, turns.values(), strict=True):
        if month.record and turn.state not in Turn.UNDER_WAY:
            Record.objects.create(turn=turn, **month.record)
        for name, part in OF_A_MONTH.items():
            write_rows(part, month.rows[name], campaign, turns, turn=turn)
    for name, part in OF_THE_CAMPAIGN.items():
        owner = {"campaign": campaign} if hasattr(part.model, "campaign") else {}
        write_rows(part, archive.rows[name], campaign, turns, **owner)
    names = dict(Character.objects.filter(campaign=campaign).values_list("key", "name"))
    address_old_letters(archive.talk, archive.seats, names)
    install_talk(archive.talk, campaign, turns)
    # A result that has not been published is not exported. The same inputs will give it again.
    for turn in campaign.turns.current().exclude(state=Turn.State.OPEN):
        turn.state, turn.closed_at = Turn.State.CLOSED, turn.closed_at or timezone.now()
        turn.save()
        closing.queue(turn.pk)


def write_rows(part: Part, rows: list[Plain], campaign: Campaign, turns: Mapping[int, Turn], /, **owner: Any) -> None:
    built = [part.build(row, campaign, turns, **owner) for row in rows]
    for row in built:
        if isinstance(row, Gazette):
            row.set_edition(row.edition())
    part.model.objects.bulk_create(built)
    # Django has just stamped these with the present time.
    if stamps := [each.name for each in part.fields if vars(each).get("auto_now") or vars(each).get("auto_now_add")]:
        for row, columns in zip(built, rows, strict=True):
            vars(row).update({name: columns[name] for name in stamps})
        part.model.objects.bulk_update(built, stamps, batch_size=200)
