"""The roster's lines: characters, with all that one wide sheet may say of them."""

import re

from django.core.exceptions import ValidationError

from arcadia.engine.tables import Tables
from characters.models import Character, Debt, Rank, Weapon
from characters.month import Month
from characters.rules.money import day_of_repayment
from characters.tables.army import Army
from characters.tables.peerage import Peerage
from military.rules.regiments import strike_off
from military.rules.roster import rank_above, rank_name
from society.models.influence import HIGHEST_FAVOUR
from society.models.ladies import Lady
from society.rules import ladies, offices
from society.rules.influence import grant_favour
from society.tables.clubs import Clubs
from turns.lifecycle.births import checked_name
from turns.transfer.roster import places, values
from turns.transfer.roster.entries import Entry
from turns.transfer.roster.reading import HIGHEST_ABILITY, MOST_CASH, Reader
from turns.transfer.roster.writing import posts_of

#: “Captain/Brevet Major”, “Captain (Bvt. Major)”, “B.Major”.
BREVET = re.compile(r"(?P<rank>.*?)[\s/,(]*\b(brevet\b|bvt\b\.?|b\.)[\s-]*(?P<brevet>[^)]+)\)?", re.IGNORECASE)
MOST_FAVOURS = 30


def read(entry: Entry, reader: Reader) -> None:
    if entry.text("email"):
        with entry.noting("email"):
            entry.values["email"] = values.address(entry.cells["email"])
    if both := BREVET.fullmatch(entry.text("rank")):
        entry.cells |= {"rank": both["rank"], "brevet": both["brevet"]}
    entry.read(reader)
    if both and not both["rank"] and (brevet := entry.values.get("brevet")):
        entry.values["rank"] = Rank.values[max(Rank.grade(brevet) - 2, 0)]
    name = entry.values.get("name", entry.row.name)
    if name.casefold().rstrip("s: ") in ("total", "grand total", "sum"):
        entry.wrong["name"] = "This is a row of totals, not a character. Delete it."
    if "temperament" in entry.cells and not entry.new:
        entry.wrong["temperament"] = "Who plays him is changed under Characters, at the desk."


def give_up_places(entry: Entry, month: Month) -> None:
    """Before anyone takes a new one, so that two men can change places."""
    man = entry.row
    if {"regiment", "rank"} & entry.values.keys():
        entry.values = {"regiment": man.regiment, "rank": man.rank} | entry.values
        strike_off(man)
    if "mistress" in entry.cells and (lady := ladies.acknowledged(month, man)):
        ladies.free(month, lady)
    if "office" in entry.cells:
        for post in posts_of(month, man):
            offices.vacate_office(month, post)


def settle(entry: Entry, month: Month) -> None:
    man, given = entry.row, entry.values
    if entry.text("exp"):
        with entry.noting("exp"):
            expertise = values.number(entry.cells["exp"], 0, HIGHEST_ABILITY, steps=4)
            for weapon in Weapon.values:
                man.set_expertise(weapon, expertise)
    if entry.copied:
        entry.apply()
        return
    regiment, rank = given.get("regiment", ""), given.get("rank", "")
    if rank in month.tables[Army].general_staff:
        regiment = ""
    elif regiment:
        rank = rank or Rank.PRIVATE.value
    if rank and not {"regiment", "rank"} & entry.wrong.keys():
        with entry.noting("rank"):
            places.commission(month, man, regiment, rank)
    entry.apply(but=("regiment", "rank"))
    if man.brevet and man.rank and man.brevet != rank_above(man.rank):
        entry.wrong.setdefault("brevet", f"A {rank_name(man.rank)} can be a brevet {rank_name(rank_above(man.rank))}.")
    if entry.new:
        fill_in(entry, month.tables)
    man.peak_level = max(man.peak_level, man.social_level)
    if man.endurance > man.full_endurance and "endurance" in given:
        entry.wrong["endurance"] = f"His strength and constitution allow {man.full_endurance} at most."
    man.endurance = min(man.endurance, man.full_endurance)


def fill_in(entry: Entry, tables: Tables) -> None:
    """What the file leaves out follows from what it says."""
    man, given = entry.row, entry.values
    if "social_level" not in given:
        held = (
            tables[Clubs].clubs.get(man.club),
            tables[Army].terms(man.regiment, man.rank),
            tables[Peerage].titles.get(man.title),
        )
        man.social_level = max(((each.minimum_level or 1) for each in held if each), default=1)
    if "endurance" not in given:
        man.endurance = man.full_endurance
    elif "constitution" not in given:
        man.constitution = min(max(man.constitution, -(-man.endurance // man.strength)), HIGHEST_ABILITY)


def give_lady(entry: Entry, month: Month, reader: Reader) -> None:
    if name := entry.text("mistress"):
        with entry.noting("mistress"):
            lady = reader.directory.find(Lady, name)
            lady = lady if isinstance(lady, Lady) else places.lady_named(month, checked_name(name))
            places.win(month, entry.row, lady)
    described = [column for column in ("mistress_sl", "mistress_traits") if entry.text(column)]
    if not (lady := ladies.acknowledged(month, entry.row)):
        entry.wrong |= dict.fromkeys([] if name else described, "He has no mistress for this to be about.")
        return
    if "mistress_sl" in described:
        with entry.noting("mistress_sl"):
            lady.social_level = int(values.number(entry.cells["mistress_sl"], 1, HIGHEST_ABILITY))
    if "mistress_traits" in entry.table.letters:
        with entry.noting("mistress_traits"):
            for trait, has in reader.traits(entry.cells.get("mistress_traits", "")).items():
                setattr(lady, trait, has)


def give_debt_and_favours(entry: Entry, month: Month) -> None:
    man: Character = entry.row
    with entry.noting("debt"):
        if entry.text("debt") and (amount := values.crowns(entry.cells["debt"], MOST_CASH)):
            month.world.add(Debt(borrower=man, amount=amount, due=day_of_repayment(month)), man, month.date.iso)
    with entry.noting("favours"):
        for level in favours_in(entry.text("favours")):
            grant_favour(month, man, level, "Owed from before")


def favours_in(written: str) -> list[int]:
    """A French spreadsheet takes “3,6” for a number, and gives back 3.6."""
    levels = [] if written == "0" else re.findall(r"[^\s,;./+&]+", written)
    if len(levels) > MOST_FAVOURS or not set(levels) <= set(map(str, range(1, HIGHEST_FAVOUR + 1))):
        raise ValidationError(f"List the level of each favour, from 1 to {HIGHEST_FAVOUR}, as in “3, 3, 6”.")
    return list(map(int, levels))


def give_offices(entry: Entry, month: Month, reader: Reader) -> None:
    """Not while his rank is in doubt: one mistake would be told twice. Another sheet may have given them already."""
    if {"regiment", "rank"} & entry.wrong.keys():
        return
    with entry.noting("office"):
        for written in filter(str.strip, entry.text("office").split("+")):
            key, post = places.office_named(month, reader, written)
            held = (each for each in offices.offices_of(month, entry.row) if each.kind == key)
            if key and not any(post in (None, each) for each in held):
                places.appoint(month, entry.row, key, post)
