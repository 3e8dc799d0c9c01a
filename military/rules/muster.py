"""Drawing up the order of battle from those who are present."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from characters.models import Rank
from characters.month import Month
from characters.tables.army import FRONTIER, MERCENARIES, Army
from military.models.regiments import Officer
from military.models.war import Plan, Tour
from military.rules import roster
from military.rules.commands import Command, Soldier
from military.rules.formation import (
    FRONTIER_BRIGADE,
    HEADQUARTERS,
    MARSHALS_SUITE,
    STAFFS,
    Level,
    formation,
    level_of_unit,
    ordinal,
    regiments_of,
    unit_name,
)
from military.rules.tours import serving_rank
from military.tables.front import Front
from military.tables.regiments import Regiments
from society.models.offices import Office
from society.rules.offices import kind_of, office, offices_of


def muster(month: Month, tours: Iterable[Tour], plan: Plan | None = None) -> list[Command]:
    """The plan's armies, and then each unit that these tours have in the field apart from them."""
    roll = MusterRoll(month, tours)
    roots = roll.armies(plan) if plan else []
    in_the_armies = {command.unit for root in roots for command in root.downward()}
    apart = ((unit, level_of_unit(month, unit)) for unit in sorted(roll.serving.keys() - in_the_armies))
    roots += [roll.command(unit, level) for unit, level in apart if level]
    for root in roots:
        for command in root.downward():
            if command.level > Level.REGIMENT and not command.commander:
                command.commander = detach_senior(command) or stand_in(month, Rank.COLONEL)
            elif command.level is Level.REGIMENT:
                form_up(month, command)
    return roots


class MusterRoll:
    """Draws up commands with their staffs. A regiment's officers and men all wait in its `ranks`."""

    def __init__(self, month: Month, tours: Iterable[Tour]) -> None:
        self.month = month
        self.serving: dict[str, list[Tour]] = defaultdict(list)
        for tour in tours:
            self.serving[tour.unit].append(tour)

    def armies(self, plan: Plan) -> list[Command]:
        return [
            self.command(army, Level.ARMY).holding(
                self.command(division, Level.DIVISION).holding(map(self.brigade, brigades))
                for division, brigades in divisions.items()
            )
            for army, divisions in formation(self.month, plan).items()
        ]

    def brigade(self, key: str) -> Command:
        regiments = (self.command(each, Level.REGIMENT) for each in regiments_of(self.month, key))
        return self.command(key, Level.BRIGADE).holding(regiments)

    def command(self, unit: str, level: Level) -> Command:
        corps = self.month.tables[Army].corps(unit)
        brigade = corps.brigade if corps else FRONTIER if unit == FRONTIER_BRIGADE else unit
        command = Command(unit, unit_name(self.month, unit), level, brigade, unit if corps else "")
        staff = STAFFS[level]
        posts = [office(self.month, kind, unit) for kind in staff.offices]
        if unit == HEADQUARTERS:
            posts += [office(self.month, kind) for kind in MARSHALS_SUITE]
        present = [self.npc_in(post) for post in posts if post and post.npc and not post.holder]
        present += [self.character(tour, posts) for tour in self.serving.get(unit, ())]
        present += [Soldier(npc, npc.name, npc.rank, npc.military_ability) for npc in self.npc_officers(unit)]
        for soldier in present:
            kind = soldier.post.kind if soldier.post else None
            if kind == staff.commander or (unit == FRONTIER_BRIGADE and isinstance(soldier.who, Officer)):
                command.commander = soldier
            elif kind == staff.adjutant:
                command.adjutant = soldier
            else:
                (command.ranks if corps and not kind else command.staff).append(soldier)
        return command

    def npc_officers(self, unit: str) -> list[Officer]:
        """The marshal is at headquarters, and the frontier's general with its brigade."""
        corps = {HEADQUARTERS: roster.GENERAL_STAFF, FRONTIER_BRIGADE: FRONTIER}.get(unit, unit)
        generals = self.month.tables[Army].general_staff
        officers = self.month.world.where(Officer, regiment=corps)
        return sorted((npc for npc in officers if (npc.rank in generals) == (corps != unit)), key=roster.seniority)

    def npc_in(self, post: Office) -> Soldier:
        return Soldier(post, post.npc, next(iter(kind_of(self.month, post).ranks), ""), post.npc_ability, post)

    def character(self, tour: Tour, posts: list[Office | None]) -> Soldier:
        man = tour.man
        post = next((each for each in offices_of(self.month, man) if each in posts), None)
        return Soldier(man, man.name, serving_rank(self.month, man, tour), man.military_ability, post, tour)


def can_command(soldier: Soldier) -> bool:
    """The frontier regiments are led by their own officers, whatever the rank of those who are sent to them."""
    return Rank.grade(soldier.rank) >= Rank.grade(Rank.SUBALTERN) and not soldier.is_lent_to_the_frontier


def detach_senior(command: Command) -> Soldier | None:
    """Take the senior officer below this command from his own place, which then falls to the next."""
    posted = [(each, below) for below in command.downward() for each in (below.commander, *below.ranks) if each]
    fit = [(each, below) for each, below in posted if can_command(each)]
    if not fit:
        return None
    senior, below = min(fit, key=lambda pair: pair[0].seniority)
    if senior is below.commander:
        below.commander = None
    else:
        below.ranks.remove(senior)
    return senior


def stand_in(month: Month, rank: str) -> Soldier:
    return Soldier(None, "an officer lent by the staff", rank, month.tables[Front].stand_in_ability)


def form_up(month: Month, regiment: Command) -> None:
    """The senior officers take the regiment and its battalions, and captains are dealt round those by seniority."""
    waiting = sorted(regiment.ranks, key=lambda soldier: (not can_command(soldier), soldier.seniority))

    def next_officer(rank: str) -> Soldier:
        return waiting.pop(0) if waiting and can_command(waiting[0]) else stand_in(month, rank)

    regiment.commander = next_officer(Rank.MAJOR if regiment.unit == MERCENARIES else Rank.COLONEL)
    if regiment.unit == MERCENARIES:
        regiment.ranks = waiting
        return
    regiment.ranks = []
    battalions = regiment.holding(empty_battalions(month, regiment)).parts
    for battalion in battalions:
        battalion.commander = next_officer(Rank.MAJOR)
    captains = [each for each in waiting if Rank.grade(each.rank) >= Rank.grade(Rank.CAPTAIN)]
    for place, captain in enumerate(captains):
        battalions[place % len(battalions)].ranks.append(captain)
    players = {battalion: sum(each.tour is not None for each in battalion.soldiers) for battalion in battalions}
    for soldier in waiting:
        if Rank.grade(soldier.rank) < Rank.grade(Rank.CAPTAIN):
            emptiest = min(battalions, key=players.__getitem__)
            emptiest.ranks.append(soldier)
            players[emptiest] += 1


def empty_battalions(month: Month, regiment: Command) -> Iterator[Command]:
    corps = month.tables[Army].corps(regiment.unit)
    noun = "Squadron" if corps and corps.cavalry else "Battalion"
    for number in range(1, max(month.tables[Regiments].battalions, 1) + 1):
        key, name = f"{regiment.unit}-{number}", f"{ordinal(number)} {noun}"
        yield Command(key, name, Level.BATTALION, regiment.brigade, regiment.unit)
