"""Bringing the world into line with new house rules: those who belong to what has gone are moved on."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from arcadia.engine.rows import key_from
from characters.models import Character, Charge, Rank, Whereabouts
from characters.month import Month, RuleState
from characters.tables.army import FRONTIER, Army
from characters.tables.peerage import Peerage
from characters.tables.property import Property
from characters.tables.retired import Retired, fate_of
from domains.models import Holding
from domains.tables.provinces import Provinces
from military.models.captivity import Spy
from military.models.regiments import Officer
from military.models.war import Detachment, Tour
from military.rules import roster
from military.rules.regiments import strike_off
from society.models.arts import Laurels, Play, Tickets
from society.models.church import Cleric, Mission
from society.models.expeditions import Berth, Share
from society.models.gaol import Fine, GaolTerm
from society.models.investments import Investment
from society.models.offices import Office
from society.rules import church
from society.rules.offices import name_of, standing_units
from society.tables.church import Church
from society.tables.clubs import Clubs
from society.tables.lottery import Lottery
from society.tables.offices import Offices
from turns.rules.subsystems import RECORDS


class Upheaval(NamedTuple):
    man: Character
    was: str
    becomes: str


class Upheavals(RuleState, list[Upheaval]):
    """What has become of each man, for the GM to see beforehand and his player afterwards."""


def note(month: Month, man: Character, was: str, becomes: str) -> None:
    month.state(Upheavals).append(Upheaval(man, was, becomes))


def repay(month: Month, man: Character, crowns: int, was: str) -> None:
    man.cash += crowns
    note(month, man, was, f"Repaid {crowns:,} crowns")


def remove_records(month: Month, switch: str) -> None:
    for kind in RECORDS[switch]:
        for row in month.world.all(kind):
            month.world.remove(row)


def move_men_on(month: Month) -> None:
    retired, tables = month.tables[Retired], month.tables
    lists: Iterable[tuple[str, str, Any, Mapping[str, Any], str]] = (
        ("club", "Member of {}", retired.clubs, tables[Clubs].clubs, "No club"),
        ("title", "{}", retired.titles, tables[Peerage].titles, "Untitled"),
        ("residence", "Owner of: {}", retired.residences, tables[Property].residences, "No residence"),
    )
    for column, words, gone, standing, nothing in lists:
        for man in month.living.values():
            if (key := getattr(man, column)) in gone and key not in standing:
                fate = fate_of(key, gone, standing)
                setattr(man, column, fate.successor)
                becomes = words.format(standing[fate.successor].name) if fate.successor else nothing
                note(month, man, words.format(fate.name), becomes)
                if column == "residence":
                    man.months_in_arrears = 0


def disband_regiments(month: Month) -> None:
    army, retired = month.tables[Army], month.tables[Retired]
    for key in sorted(retired.regiments.keys() - army.regiments.keys()):
        fate = fate_of(key, retired.regiments, army.regiments)
        for row in (*month.world.where(Officer, regiment=key), *month.world.where(Detachment, regiment=key)):
            month.world.remove(row)
        for man in sorted(roster.members(month, key), key=roster.seniority):
            was, price = f"{roster.rank_name(man.rank)}, {fate.name}", man.commission_price
            if fate.successor:
                transfer(month, man, fate.successor)
                note(month, man, was, f"{roster.rank_name(man.rank)}, {army.regiments[fate.successor]}")
            else:
                strike_off(man)
                man.cash += price
                note(month, man, was, "A civilian" + f", repaid the {price:,} crowns of his commission" * bool(price))
    gone = retired.regiments.keys() - army.regiments.keys() | retired.brigades.keys() - army.brigades.keys()
    for tour in month.world.all(Tour):
        if tour.unit in gone:
            tour.unit = FRONTIER
            note(month, tour.man, "In the field with a disbanded unit", f"At the frontier until {tour.ends}")


def transfer(month: Month, man: Character, regiment: str) -> None:
    """An NPC makes way for him; a character does not, and he then has the highest rank that is left."""
    rank, ranks = man.rank, month.tables[Army].regiments[regiment].ranks
    while rank != Rank.PRIVATE and not (rank in ranks and make_room(month, regiment, rank)):
        rank = roster.rank_below(rank)
    if rank != man.rank:
        man.rank, man.brevet = rank, roster.rank_above(rank)
    man.regiment = regiment


def make_room(month: Month, regiment: str, rank: str) -> bool:
    if roster.places(month, regiment, rank) is None or roster.empty_places(month, regiment, rank):
        return True
    npcs = [each for each in roster.holders(month, regiment, rank) if isinstance(each, Officer)]
    if npcs:
        month.world.remove(max(npcs, key=roster.seniority))
    return bool(npcs)


def abolish_posts(month: Month) -> None:
    kinds, retired = month.tables[Offices].kinds, month.tables[Retired]
    for post in month.world.all(Office):
        if post.kind in kinds and has_its_unit(month, post):
            continue
        if post.holder:
            name = name_of(month, post) if post.kind in kinds else fate_of(post.kind, retired.offices, {}).name
            note(month, post.holder, name, "The post is abolished")
        month.world.remove(post)


def has_its_unit(month: Month, post: Office) -> bool:
    """A unit that the tables have never heard of is the GM's own affair, and stays."""
    kind, retired = month.tables[Offices].kinds[post.kind], month.tables[Retired]
    units = month.tables.derived(standing_units)
    if kind.unlimited or post.unit in units.get(kind.per, ()):
        return True
    known = {*retired.regiments, *retired.brigades, *retired.schools, *retired.governorships}.union(*units.values())
    return bool(kind.per) and post.unit not in known


def rename_provinces(month: Month) -> None:
    retired = month.tables[Retired].provinces
    standing = {each.key: each.name for each in month.tables[Provinces].provinces}
    renamed = {each.name: standing[each.successor] for each in retired.values() if each.successor in standing}
    for holding in month.world.all(Holding) if renamed else ():
        if name := renamed.get(holding.province):
            if holding.ruler and key_from(name) != key_from(holding.province):
                note(month, holding.ruler, f"{holding.name}, in {holding.province}", f"{holding.name}, in {name}")
            holding.province = name


def wind_up_the_church(month: Month) -> None:
    """Or, if it has just been switched on, fill its places."""
    if month.switches.church:
        if not month.world.keyed(Cleric):
            church.ordain_npcs(month)
        return
    for mission in month.world.all(Mission):
        bring_home(month, mission.man, Whereabouts.ABROAD, "On a mission")
    for man in month.living.values():
        if man.church:
            position = month.tables[Church].positions.get(man.church)
            note(month, man, position.name if position else "In holy orders", "A layman, with no loss of level")
            man.church = ""
    remove_records(month, "church")


def wind_up_the_arts(month: Month) -> None:
    if not month.switches.arts:
        for play in month.world.all(Play):
            note(month, play.author, f"Author of “{play.title}”", "It will not be staged")
        for laurels in month.world.all(Laurels):
            note(month, laurels.man, "His research, theses and successes", "Forgotten")
        remove_records(month, "arts")


def wind_up_the_courts(month: Month) -> None:
    if month.switches.crime:
        return
    for charge in month.world.where(Charge, martial=False):
        note(month, charge.accused, f"Charged with {charge.offence.replace('-', ' ')}", "The charge is dropped")
        month.world.remove(charge)
    for term in month.world.all(GaolTerm):
        note(month, term.man, f"Sentenced to gaol for {term.why}", "Pardoned")
    for man in month.world.where(Character, whereabouts=Whereabouts.GAOL):
        bring_home(month, man, Whereabouts.GAOL, "In gaol")
    for fine in month.world.all(Fine):
        if fine.posting:
            note(month, fine.man, "Working off a fine at the frontier", "Pardoned")
            month.world.remove(fine.posting)
    for spy in month.world.all(Spy):
        note(month, spy.man, "In the enemy’s pay", "Paid no more, and never found out")
    remove_records(month, "crime")


def wind_up_ventures(month: Month) -> None:
    if month.switches.ventures:
        return
    for each in month.world.all(Investment):
        repay(month, each.investor, each.stake, f"An investment in {each.kind}")
    for share in month.world.all(Share):
        repay(month, share.sponsor, share.stake, f"Shares in {share.expedition}")
    for book in month.world.all(Tickets):
        repay(month, book.holder, book.count * month.tables[Lottery].price, "Lottery tickets")
    for berth in month.world.all(Berth):
        bring_home(month, berth.man, Whereabouts.ABROAD, f"Aboard {berth.expedition}")
    remove_records(month, "ventures")


def bring_home(month: Month, man: Character, whereabouts: str, was: str) -> None:
    if man.whereabouts == whereabouts:
        man.whereabouts = Whereabouts.PARIS
        note(month, man, was, "Back in Paris")
