"""The order of battle as a page shows it, before the fighting or after."""

from collections.abc import Container

from msgspec import Struct

from characters.models import Character
from characters.month import Month
from military.events.front import RESULTS
from military.models.war import Mission
from military.rules.commands import Command, Soldier
from military.rules.roster import rank_name
from society.rules.offices import kind_of

BATTLE = "battle"


class Name(Struct, frozen=True, omit_defaults=True):
    name: str
    role: str
    #: A character's; an NPC has none.
    key: str = ""
    fate: str = ""


class Bulletin(Struct, frozen=True, omit_defaults=True):
    name: str
    level: str
    commander: Name | None
    regiment: str = ""
    mission: str = ""
    result: int = 0
    field: str = ""
    staff: tuple[Name, ...] = ()
    ranks: tuple[Name, ...] = ()
    parts: tuple["Bulletin", ...] = ()

    @property
    def outcome(self) -> str:
        return RESULTS[self.result - 1] if self.result else ""

    @property
    def characters(self) -> list[Name]:
        return [each for each in (*self.staff, *self.ranks) if each.key]

    @property
    def npcs(self) -> list[Name]:
        return [each for each in (*self.staff, *self.ranks) if not each.key]

    @property
    def has_characters(self) -> bool:
        own = self.characters or (self.commander and self.commander.key)
        return bool(own) or any(part.has_characters for part in self.parts)


def role_of(month: Month, soldier: Soldier) -> str:
    if not soldier.post:
        return rank_name(soldier.rank)
    kind = kind_of(month, soldier.post)
    return "Chaplain" if kind.chaplaincy else "Aide-de-camp" if soldier.post.kind.startswith("aide") else kind.name


def bulletin(month: Month, command: Command, field: str = "", fallen: Container[Soldier] = ()) -> Bulletin:
    def named(soldier: Soldier) -> Name:
        role = rank_name(soldier.rank) if soldier is command.commander else role_of(month, soldier)
        if isinstance(man := soldier.who, Character):
            return Name(man.name, role, man.key, {"dead": "killed", "captive": "taken"}.get(man.whereabouts, ""))
        return Name(soldier.name, role if soldier.who else "", fate="killed" if soldier in fallen else "")

    return Bulletin(
        name=command.name,
        level=command.level.noun,
        commander=named(command.commander) if command.commander else None,
        regiment=command.regiment,
        mission=str(Mission(command.mission).label) if command.mission else "",
        result=command.result,
        field=field,
        staff=tuple(named(each) for each in (command.adjutant, *command.staff) if each),
        ranks=tuple(map(named, command.ranks)),
        parts=tuple(bulletin(month, part, fallen=fallen) for part in command.parts),
    )
