"""A clergyman's frontier: he goes on a mission by choice, in disgrace or under sentence."""

from arcadia.engine.dice import Target
from arcadia.engine.tables import Tables
from characters.foresight import foreseen
from characters.models import Character, Posting, Whereabouts
from characters.month import Month
from characters.petitions import Policy
from characters.rules.death import die
from characters.rules.health import fall_ill
from characters.rules.money import cancel_unpaid_debts
from characters.rules.records import is_posted
from society.events.missions import CameHome, Embarked, MissionRenewed, SentOnMission
from society.models.church import Mission
from society.rules.offices import lose_appointments
from society.tables.missions import Location, Missions

FIELDS = {key: location.name for key, location in Tables.under({})[Missions].locations.items()}
MISSION_FIELD = Policy(
    "mission_field", "If the church sends me on a mission, I ask for", next(iter(FIELDS)), FIELDS, switch="church"
)


def location_of(month: Month, mission: Mission) -> Location:
    locations = month.tables[Missions].locations
    return locations.get(mission.location) or next(iter(locations.values()))


def risk_of_death(location: Location) -> float:
    return Target(location.death + 1).chance


def embark(month: Month, man: Character, location: str, news: type[Embarked] = Embarked) -> None:
    ends = month.date + (month.tables[Missions].months - 1)
    mission = month.world.add(Mission(man=man, location=location, ends=ends), man)
    man.whereabouts = Whereabouts.ABROAD
    month.tell(news(man, location_of(month, mission).name, ends))


def begin_missions(month: Month) -> None:
    for posting in month.world.all(Posting):
        man = posting.man
        if man.church and man.alive and posting.begins <= month.date:
            if man.in_paris:
                embark(month, man, str(MISSION_FIELD.of(month, man)), SentOnMission)
            if posting.cause != Posting.Cause.SENTENCE:
                lose_appointments(month, man)


@foreseen(lambda month, man: month.world.first(Mission, man=man))
def end_missions(month: Month) -> None:
    for mission in month.world.all(Mission):
        if mission.man.whereabouts != Whereabouts.ABROAD:
            month.world.remove(mission)
        elif mission.ends <= month.date and survives(month, mission):
            come_home(month, mission)


def survives(month: Month, mission: Mission) -> bool:
    man, location = mission.man, location_of(month, mission)
    roll = month.attempt(Target(location.death), man, "death on a mission")
    if roll and roll.total != location.death:
        die(month, man, f"died on a mission to {location.name}")
    elif roll:
        fall_ill(month, man)
    return man.alive


def come_home(month: Month, mission: Mission) -> None:
    table, man, location = month.tables[Missions], mission.man, location_of(month, mission)
    if month.attempt(Target(location.loot), man, "loot"):
        pips = month.roll(f"{location.loot_dice}d6", man, "the loot’s worth").total
        month.credit(man, pips * table.crowns_per_pip, f"Offerings from {location.name}")
    if atone(month, man):
        month.world.remove(mission)
        month.award(man, table.status, "Home from a mission")
        month.diary(man).bound_for = Whereabouts.PARIS
        month.tell(CameHome(man, location.name))
    else:
        mission.ends = month.date + table.months
        month.tell(MissionRenewed(man, location.name, mission.ends))


def atone(month: Month, man: Character) -> bool:
    """A mission lifts every disgrace, as a mention would, and serves part of a sentence. True if nothing is left."""
    served, postings = month.tables[Missions].months_of_sentence, month.world.where(Posting, man=man)
    if is_posted(month, man, Posting.Cause.DEBT):
        cancel_unpaid_debts(month, man)
    for posting in postings:
        if posting.months and posting.months > served:
            posting.months -= served
        else:
            month.world.remove(posting)
    return not month.world.where(Posting, man=man)
