"""Bringing new characters into a campaign, between months."""

from collections.abc import Iterator

from django.core.exceptions import ValidationError
from django.db import transaction

from arcadia.accounts.models import User
from arcadia.campaigns.models import Campaign, token
from arcadia.engine import store
from arcadia.engine.calendar import Date
from arcadia.engine.dice import Dice, derive
from arcadia.engine.rows import key_from, unused
from arcadia.engine.snapshot import encode
from arcadia.engine.tables import Tables
from arcadia.engine.world import World
from arcadia.text import clean_name, likeness
from characters.models import Character, Exhibit
from characters.month import Month
from characters.rules.birth import be_born
from characters.rules.names import new_name
from characters.tables.rivals import Rivals
from turns.lifecycle.resuming import next_open_month
from turns.models import Turn

LONGEST_NAME = 60


def nursery(date: Date, tables: Tables, campaign_seed: str) -> Month:
    seed = derive(campaign_seed, "births")
    return Month(date, World(), tables, Dice(seed, seed))


def nursery_of(campaign: Campaign) -> Month:
    """Holds the turn's lock. One who is born after the month has closed arrives in the next that takes orders."""
    turn = Turn.objects.locked(campaign.turns.current().get().pk)
    date = next_open_month(turn)
    return nursery(date, Tables.under(campaign.house_rules), campaign.seed)


def keys_in(campaign: Campaign) -> set[str]:
    return set(Character.objects.filter(campaign=campaign).values_list("key", flat=True))


def key_for(name: str, taken: set[str]) -> str:
    """Never a number or “anyone”, which mean something else on a guest list."""
    stem = key_from(name)
    return unused(f"monsieur-{stem}".strip("-") if not stem or stem.isdigit() or stem == "anyone" else stem, taken)


def checked_name(name: str) -> str:
    if not name.strip() or len(name := clean_name(name)) > LONGEST_NAME:
        raise ValidationError(f"A name has from 1 to {LONGEST_NAME} letters.")
    return name


def require_own_name(name: str, campaign_id: int, man: Character | None = None) -> None:
    """No two in Paris have names that the eye cannot tell apart."""
    others = Character.objects.filter(Character.live, campaign=campaign_id).exclude(pk=man and man.pk)
    if twin := next((each for each in others.values_list("name", flat=True) if likeness(each) == likeness(name)), ""):
        raise ValidationError(f"There is already a {twin} in Paris. Choose another name.")


@transaction.atomic
def enrol(campaign: Campaign, name: str, player: User) -> Character:
    """Roll a player's character, keeping the rolls for him to see."""
    month, name = nursery_of(campaign), checked_name(name)
    living = Character.objects.filter(Character.live, campaign=campaign)
    if living.filter(player=player).exists():
        raise ValidationError("You already have a character. Only the GM can allow another roll.")
    require_own_name(name, campaign.pk)
    man, rolls = be_born(month, name, who=token())
    man.campaign, man.player, man.key = campaign, player, key_for(name, keys_in(campaign))
    man.save()
    campaign.exhibits.add(
        Exhibit(kind="birth", key=man.key, reader=man.key, document=encode(rolls).decode()), bulk=False
    )
    campaign.refresh_from_db(fields=["revision"])
    return man


def new_rivals(month: Month, count: int, taken: set[str]) -> Iterator[Character]:
    """Adds them to the month's world, and their keys to `taken`. The nth character of a campaign is always the same."""
    temperaments = list(month.tables[Rivals].temperaments)
    for _ in range(count):
        who = f"rival-{len(taken)}"
        man, _ = be_born(month, new_name(month, who, taken=taken), who)
        man.temperament = temperaments[len(taken) % len(temperaments)]
        taken.add(month.world.put(man, key_for(man.name, taken)).key)
        yield man


@transaction.atomic
def add_rivals(campaign: Campaign, count: int) -> list[str]:
    """Returns their names."""
    month = nursery_of(campaign)
    names = [man.name for man in new_rivals(month, count, keys_in(campaign))]
    store.write(campaign.pk, {}, month.world.snapshot())
    campaign.turns.current().update(rivals_briefed=False)
    return names
