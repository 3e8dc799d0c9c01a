"""Putting an occasion in the diary, and calling it off. Both change the world between two months, as a birth does."""

import msgspec
from django.db import transaction
from django.utils import timezone

from arcadia.campaigns.models import Campaign, token
from arcadia.engine import store
from arcadia.engine.calendar import Date
from arcadia.engine.dice import Dice, derive
from arcadia.engine.rows import key_from
from arcadia.engine.secrecy import Knowledge
from arcadia.engine.tables import Tables
from arcadia.errors import RefusedError
from characters.models import Character
from characters.month import Month
from characters.order import Activity
from characters.rival import Rival
from characters.sheet import MOST_ALTERNATIVES, Sheet
from characters.viewing import month_seen_by
from society.models.occasions import HELD_BY, Occasion
from society.orders.occasions import GoToOccasion, beyond_his_means
from society.orders.outings import Hosting
from society.rivals.occasions import way_of_going
from society.rules.fixtures import occasions, setting_of, yearly
from society.tables.occasions import Occasions
from turns.models import Orders, Turn
from turns.rules import sheets

#: In the GM's part of the diary at once.
MOST_STAGED = 60
#: By one man in one month.
MOST_CALLED_OFF = 3


class NotHeldError(RefusedError):
    """Nothing was changed. The message is for the host."""


def open_months(turn: Turn) -> list[Date]:
    """Those for which an occasion can still be announced."""
    campaign = turn.campaign
    in_time = turn.takes_orders and (campaign.paused or timezone.now() < turn.petitions_close)
    ahead = Tables.under(campaign.house_rules)[Occasions].months_ahead
    return [turn.month + months for months in range(not in_time, ahead + 1)]


def locked(campaign: Campaign) -> Turn:
    turn = Turn.objects.lock_current(campaign.pk)
    if turn is None:
        raise NotHeldError("No month is under way, so nothing was done.")
    return turn


@transaction.atomic
def announce(campaign: Campaign, occasion: Occasion) -> None:
    """The occasion is new, and its `host`, if it has one, is from any world of this campaign."""
    turn = locked(campaign)
    if occasion.month not in (months := open_months(turn)):
        raise NotHeldError(f"It is too late or too early for that. Choose a month from {months[0]} to {months[-1]}.")
    rows = Occasion.objects.filter(campaign=campaign)
    if occasion.host:
        check_host(turn, occasion, occasion.host.key)
    elif rows.filter(premises="").count() >= MOST_STAGED:
        raise NotHeldError(f"The diary holds at most {MOST_STAGED} of the GM’s occasions.")
    held_by = f"{HELD_BY}{occasion.host.key}" if occasion.host else ""
    occasion.campaign, occasion.key = campaign, occasion.key or new_key(occasion.name) + held_by
    occasion.save()
    campaign.refresh_from_db(fields=["revision"])
    if occasion.month == turn.month:
        tell_rivals(turn, occasion.key)


def new_key(name: str) -> str:
    """Never used before, so that an order for an occasion that was called off cannot take him to a dearer one."""
    return key_from(f"{key_from(name)[:30]} {token()[:6]}")


def check_host(turn: Turn, occasion: Occasion, key: str) -> None:
    month = month_seen_by(turn.campaign, key)
    host = month.living.get(key)
    if not host or not setting_of(month, host, occasion.premises):
        raise NotHeldError("You need a club or a residence to hold it at.")
    his = Occasion.objects.filter(host=host.pk, month=occasion.month)
    if other := his.filter(called_off=False).first():
        raise NotHeldError(f"You may hold one occasion a month, and {occasion.month} has {other.called}.")
    if his.count() >= MOST_CALLED_OFF:
        raise NotHeldError(f"You have called off {MOST_CALLED_OFF} this month, and Paris would not believe another.")
    if occasion.month == month.date:
        if why := beyond_his_means(month, host, occasion.purse):
            raise NotHeldError(why)
        if not host.in_paris or host.ill:
            raise NotHeldError(f"{GoToOccasion.unavailable(month, host)} Choose a later month.")


@transaction.atomic
def call_off(campaign: Campaign, key: str, *, by_gm: bool = False) -> None:
    """One that a sheet may name stays, to say why it fails; so does one that the tables would bring back."""
    turn = locked(campaign)
    month = month_seen_by(turn.campaign)
    occasion = occasions(month).get(key)
    if occasion is None or occasion.called_off:
        return
    if occasion.month == turn.month and not (by_gm or turn.takes_orders):
        raise NotHeldError(f"Orders for {turn.month} have closed, so it is too late to call it off.")
    row = Occasion.objects.filter(campaign=campaign, key=key).first()
    if row and row.month != turn.month and key not in yearly(month.tables, month.date):
        row.delete()
    else:
        row = row or yearly(month.tables, month.date)[key]
        row.campaign, row.called_off = campaign, True
        row.save()
    campaign.refresh_from_db(fields=["revision"])


def tell_rivals(turn: Turn, key: str) -> None:
    """Those who have written their sheets already think again about that one week."""
    written = list(turn.orders.exclude(character__temperament="").select_related("character"))
    if not written:
        return
    tables, whims = Tables.under(turn.campaign.house_rules), derive(turn.secret_seed, "rivals", key)
    knowledge = Knowledge(store.read(turn.campaign_id), tables, turn.campaign_id)
    month, changed = Month(turn.month, knowledge.world(), tables, Dice(whims, whims)), []
    occasion = month.world.keyed(Occasion)[key]
    for orders in written:
        man, sheet = month.living.get(orders.character.key), sheets.loads(orders.document)
        if man and is_free(month, man, sheet, occasion.week):
            with knowledge.with_secrets_of(month.world, man.key):
                going = way_of_going(Rival(month, man), occasion)
            if going:
                choices = (going, *sheet.weeks[occasion.week - 1])[:MOST_ALTERNATIVES]
                orders.document = sheets.dumps(msgspec.structs.replace(sheet, **{f"week{occasion.week}": choices}))
                changed.append(orders)
    Orders.objects.bulk_update(changed, ["document"])


def is_free(month: Month, man: Character, sheet: Sheet, week: int) -> bool:
    """Whether nobody is counting on what he had meant to do."""
    first: Activity | None = next(iter(sheet.weeks[week - 1]), None)
    if isinstance(first, GoToOccasion):
        return first.occasion not in occasions(month) or not occasions(month)[first.occasion].is_on
    if isinstance(first, Hosting):
        return not first.guest_list
    return first is None or not (first.duty or any(first.petitions(month, man)))
