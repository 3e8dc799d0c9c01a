"""What is on: the occasions that have been announced, and those that return each year."""

from collections import ChainMap
from collections.abc import Mapping

import msgspec

from arcadia.engine.calendar import Date
from arcadia.engine.tables import Tables
from characters.models import Character
from characters.month import Month, Place
from characters.rules.property import residence_of
from characters.tables.property import Residence
from characters.tables.switches import Switches
from society.models.occasions import Occasion
from society.rules.membership import club_of
from society.tables.clubs import Club
from society.tables.occasions import Occasions, Prizes, Programme

MONTHS_IN_A_YEAR = 12


def staged(programme: Programme, date: Date, key: str = "") -> Occasion:
    prizes = Prizes(**{name: getattr(programme, name) for name in Prizes.__struct_fields__})
    return Occasion(
        key=key,
        name=programme.name,
        words=programme.words,
        host_name=programme.host,
        place=programme.place,
        month=date,
        week=programme.week,
        guests=list(programme.guests),
        fee=programme.fee,
        fee_per_level=programme.fee_per_level,
        contest=programme.contest,
        prize_list=msgspec.to_builtins(prizes),
    )


def yearly(tables: Tables, date: Date) -> dict[str, Occasion]:
    """The next of each, from this month on."""
    table = tables[Occasions]
    programmes = (table.calendar if tables[Switches].calendar else {}) | table.saved
    return {
        key: staged(each, date + (each.month - date.month) % MONTHS_IN_A_YEAR, key)
        for key, each in programmes.items()
        if each.month
    }


def occasions(month: Month) -> Mapping[str, Occasion]:
    """This month's and those to come, by key."""
    announced, returning = month.world.keyed(Occasion), month.tables.derived(yearly, month.date)
    return ChainMap(announced, returning) if announced else returning  # type: ignore[arg-type]


def on_in(month: Month, date: Date, week: int = 0) -> list[Occasion]:
    """Those that have not been called off: of one week, or of all four."""
    found = (each for each in occasions(month).values() if each.month == date and week in (0, each.week))
    return sorted((each for each in found if each.is_on), key=lambda each: (each.week, each.key))


def setting_of(month: Month, host: Character, premises: str) -> Club | Residence | None:
    return club_of(month, host) if premises == Occasion.Premises.CLUB else residence_of(month, host)


def place_of(month: Month, occasion: Occasion) -> Place:
    """At a club, they also meet its other members."""
    if occasion.host and occasion.premises == Occasion.Premises.CLUB and (club := club_of(month, occasion.host)):
        return Place("club", occasion.host.club, club.name)
    return Place("occasion", occasion.key, occasion.called)
