from datetime import datetime

from django.db import transaction
from django.utils import timezone

from arcadia.campaigns.audit import log
from arcadia.campaigns.models import Campaign
from arcadia.engine import store
from arcadia.engine.calendar import Date
from arcadia.engine.dice import Dice, derive
from arcadia.engine.snapshot import Snapshot
from arcadia.engine.tables import Tables
from arcadia.engine.world import World
from characters.models import Character
from characters.month import Month
from turns.lifecycle.schedule import a_full_turn_after
from turns.models import Turn
from turns.models.house_rules import Amendment
from turns.phases import ENACTING, FOUNDING, Phase
from turns.resolver import resolve
from turns.rules.enacting import Upheavals


def seeds(campaign_seed: str, date: Date, times_undone: int = 0) -> tuple[str, str]:
    """A month's open seed and its secret one."""
    occasion = date.iso, times_undone
    return derive(campaign_seed, "open", *occasion), derive(campaign_seed, "secret", *occasion)


def founded(before: Snapshot, date: Date, tables: Tables, campaign_seed: str, phase: Phase = FOUNDING) -> Snapshot:
    """The world with its ladies, officers, offices and provinces."""
    return founding(before, date, tables, campaign_seed, phase).world.snapshot()


def founding(before: Snapshot, date: Date, tables: Tables, campaign_seed: str, phase: Phase) -> Month:
    seed = derive(campaign_seed, "founding")
    return resolve(Month(date, World(before), tables, Dice(seed, seed)), [phase])


@transaction.atomic
def found(campaign: Campaign) -> Turn:
    """Make a new campaign's Paris, and open its first month."""
    campaign.month = Date(campaign.month)
    run_phase(campaign, FOUNDING)
    return open_turn(campaign, a_full_turn_after(campaign, timezone.now()))


def enact(campaign: Campaign) -> None:
    """Bring in the house rules that were waiting, and whatever they add to the world."""
    if amendment := Amendment.objects.filter(campaign=campaign).first():
        campaign.house_rules = amendment.house_rules
        campaign.save(update_fields=["house_rules"])
        amendment.delete()
        run_phase(campaign, ENACTING)


def run_phase(campaign: Campaign, phase: Phase) -> None:
    before, tables = store.read(campaign.pk), Tables.under(campaign.house_rules)
    month = founding(before, campaign.month, tables, campaign.seed, phase)
    store.write(campaign.pk, before, month.world.snapshot())
    campaign.refresh_from_db(fields=["revision"])
    tell_of(campaign, month.state(Upheavals))


def tell_of(campaign: Campaign, upheavals: Upheavals) -> None:
    """Each man has an entry of his own in the log, since some of it is his secret."""
    players = Character.objects.filter(campaign=campaign).values_list("player", flat=True)
    for man in dict.fromkeys(each.man for each in upheavals):
        changes = [(man.name, each.was, each.becomes) for each in upheavals if each.man is man]
        log(campaign, "The rules", "New house rules took effect", man, changes, touches=players.filter(key=man.key))


def open_turn(campaign: Campaign, deadline: datetime) -> Turn:
    """Open `campaign.month`. A month that has been undone opens with new seeds, since its old ones are known."""
    seed, secret_seed = seeds(campaign.seed, campaign.month, campaign.turns.filter(month=campaign.month).count())
    return campaign.turns.create(month=campaign.month, deadline=deadline, seed=seed, secret_seed=secret_seed)
