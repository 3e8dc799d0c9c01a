"""Whether the parts of an export, each well formed, make a campaign that can be played on."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec
from django.urls.converters import SlugConverter

from arcadia.engine.dice import Dice, Roll
from arcadia.engine.events import Entry
from arcadia.engine.figures import faults, whole
from arcadia.engine.old_tables import pinned
from arcadia.engine.ranges import Between, Pattern
from arcadia.engine.tables import Table, Tables, all_tables
from arcadia.engine.upgrades import TABLES
from arcadia.engine.world import World
from characters.models import Character
from characters.month import Month
from characters.rules.birth import BirthRoll
from domains.rules.raids import RAID, RaidReport
from domains.rules.treasury import ACCOUNTS, Accounts
from duelling.replay import Replay
from duelling.rules.occasions import BOUT
from military.rules.bulletins import BATTLE, Bulletin
from society.proceedings import Proceedings
from society.rules.arts import NOTICES, Notice
from turns.handbook.figures import latitude, standard_of
from turns.lifecycle.inputs import upgraded_sheet
from turns.models import Turn
from turns.models.edition import Article
from turns.models.rulings import Ruling
from turns.resolver import resolve
from turns.rules import sheets
from turns.rules.attendance import ATTENDANCE, Attendance
from turns.transfer.archive import worlds
from turns.transfer.archive.columns import DamageError, reading
from turns.transfer.archive.parts import OF_A_MONTH, OF_THE_CAMPAIGN, HouseRules, Part
from turns.transfer.archive.reading import Archive, Chapter
from turns.transfer.archive.text import Plain
from turns.transfer.roster.names import names_for

EXHIBITS: dict[str, Any] = {
    "birth": list[BirthRoll],
    Replay.KIND: Replay,
    BOUT: Replay,
    Proceedings.KIND: Proceedings,
    BATTLE: Bulletin,
    ATTENDANCE: list[Attendance],
    NOTICES: Notice,
    ACCOUNTS: Accounts,
    RAID: RaidReport,
}
#: Its week, whose it is, what it is for, and its number.
ROLL_KEY = re.compile(r"[0-9]/.*/.*/[0-9]{1,9}")
TOPIC = re.compile(SlugConverter.regex)


def check(archive: Archive) -> None:
    worlds.check_links(archive.world, "world")
    check_calendar(archive)
    check_numbers(archive)
    check_seats(archive)
    for at, month in enumerate(archive.months):
        check_rolls(month, f"months[{at}].gazettes")
        check_topics(month, f"months[{at}].reports")
        with reading(f"months[{at}].rulings"):
            pieces = [each["value"] for each in month.rows["rulings"] if each["kind"] == Ruling.Kind.PRESS]
            msgspec.convert(pieces, list[Article])
    check_rules(archive, archive.campaign["house_rules"], "campaign.house_rules")
    for planned in archive.rows["planned_house_rules"]:
        check_rules(archive, planned["house_rules"], "planned_house_rules")
    for at, exhibit in enumerate(archive.rows["exhibits"]):
        with reading(f"exhibits[{at}].document"):
            msgspec.json.decode(exhibit["document"], type=EXHIBITS.get(exhibit["kind"], Any))
    # Only those still to be played: an old sheet may hold an order that has since been abolished.
    for sheet in archive.rows["standing_orders"] + archive.rows["orders_ahead"] + under_way(archive).rows["sheets"]:
        with reading(f"the sheet of {sheet['character']}: document"):
            sheets.loads(upgraded_sheet(sheet["document"], archive.release))


def under_way(archive: Archive) -> Chapter:
    found = [each for each in archive.months if each.turn["state"] in Turn.UNDER_WAY]
    if [each.turn["month"] for each in found] != [archive.campaign["month"]]:
        raise DamageError("months", f"One month must be under way, and it must be {archive.campaign['month']}")
    return found[0]


def check_calendar(archive: Archive) -> None:
    now = under_way(archive).turn["month"]
    published = sorted(each.turn["month"] for each in archive.months if each.turn["state"] == Turn.State.PUBLISHED)
    if published != list(range(now - len(published), now)):
        raise DamageError("months", f"The published months must run up to {now}, with none missing or repeated")
    for at, (turn, record, rows) in enumerate(archive.months):
        played = turn["state"] == Turn.State.PUBLISHED or turn["published_at"] is not None
        if played and not (record and rows["gazettes"] and turn["published_at"]):
            raise DamageError(f"months[{at}]", "A published month must have its time, its record and its gazette")


def every_row(archive: Archive) -> Iterator[tuple[str, Part, list[Plain]]]:
    for name, rows in archive.rows.items():
        yield name, OF_THE_CAMPAIGN[name], rows
    for at, month in enumerate(archive.months):
        for name, rows in month.rows.items():
            yield f"months[{at}].{name}", OF_A_MONTH[name], rows


def check_numbers(archive: Archive) -> None:
    numbers = {None, *range(1, len(archive.months) + 1)}
    for place, part, rows in every_row(archive):
        for link in (each.name for each in part.fields if each.related_model is Turn):
            if missing := {row[link] for row in rows} - numbers:
                raise DamageError(place, f"There is no month number {min(missing)}")


def check_seats(archive: Archive) -> None:
    free, entries = set(archive.men), range(1, len(archive.rows["log"]) + 1)
    for at, seat in enumerate(archive.seats):
        if not free.issuperset(seat.characters):
            raise DamageError(f"seats[{at}]", "It names a character who is not there, or who has another seat")
        if not all(number in entries for number in seat.log):
            raise DamageError(f"seats[{at}]", "It names an entry that is not in the log")
        free.difference_update(seat.characters)


def check_rolls(month: Chapter, place: str) -> None:
    for gazette in month.rows["gazettes"]:
        for roll in msgspec.json.decode(gazette["rolls"], type=list[Roll]):
            if not ROLL_KEY.fullmatch(roll.key):
                raise DamageError(place, f"“{roll.key}” is not the key of a roll")


def check_topics(month: Chapter, place: str) -> None:
    for report in month.rows["reports"]:
        for entry in msgspec.json.decode(report["document"], type=list[Entry]):
            if not TOPIC.fullmatch(entry.topic):
                raise DamageError(place, f"“{entry.topic}” cannot be a page of the rules")


def check_rules(archive: Archive, written: HouseRules, place: str) -> None:
    own, rules = archive.upgraded(written, TABLES, place), pinned(written, archive.release)
    for topic, table in all_tables().items():
        with reading(f"{place}.{topic}"):
            figures = Tables(rules)[table]
        if topic in own:
            check_magnitudes(figures, standard_of(rules, topic)[table], f"{place}.{topic}")


def check_magnitudes(own: Table, standard: Table, place: str) -> None:
    """A campaign may hold a figure from before it had a range, but none so large as to make a month endless."""
    printed, tables = {each.path: each for each in whole(standard).figures()}, Tables.under({})
    for figure in whole(own).figures():
        limit = (figure.entry or figure).limit
        limits = [limit] if isinstance(limit, Between) else []
        for number in figure.numbers:
            if all(each.complaint(number, tables) for each in (*limits, latitude(figure, printed))):
                raise DamageError(f"{place}.{figure.name}", [*limits, latitude(figure, printed)][0].advice)
        if isinstance(limit, Pattern) and (complaint := limit.complaint(figure.value, tables)):
            raise DamageError(f"{place}.{figure.name}", complaint)


def check_limits(archive: Archive) -> None:
    """For a file that was edited by hand: it may set no figure that a GM could not type."""
    planned = [("planned_house_rules", each["house_rules"]) for each in archive.rows["planned_house_rules"]]
    for place, rules in [("campaign.house_rules", archive.campaign["house_rules"]), *planned]:
        for path, complaint in faults(Tables(pinned(rules, archive.release))).items():
            raise DamageError(".".join(map(str, (place, *path))), complaint)


def try_a_month(archive: Archive) -> None:
    """For a file that was edited by hand, in which any key may be misspelt."""
    turn, world = under_way(archive).turn, World(archive.world)
    for man in world.all(Character):
        if man.left_in is not None:
            world.remove(man)
    tables = Tables(pinned(archive.campaign["house_rules"], archive.release))
    for column in ("club", "regiment", "rank", "title"):
        known = names_for(Character._meta.get_field(column), tables) or {}
        for man in world.all(Character):
            if (key := getattr(man, column)) and key not in known:
                raise DamageError("world", f"{man} has the {column} “{key}”, which is not in the rules")
    try:
        dice = Dice(turn["seed"], turn["secret_seed"])
        resolve(Month(turn["month"], world, tables, dice))
    except Exception as error:
        raise DamageError("world", f"A trial month broke down ({type(error).__name__}: {error})") from None
