"""A man's exact chances in his next battle, from what he can know of those who will command in it."""

from collections import Counter, defaultdict
from typing import NamedTuple

from arcadia.engine.calendar import Date
from arcadia.engine.dice import odds
from arcadia.engine.tables import band
from characters.models import Character, Rank
from characters.models.character import RANKS
from characters.month import Month
from characters.tables.army import FRONTIER, MERCENARIES
from military.models.war import Tour
from military.rules.casualties import HIGHEST_THROW, stray_shot
from military.rules.commands import mission_under
from military.rules.honours import unpromotable
from military.rules.marching import armies_fight, detachment, expected_tour, plan_in_force, summer_tour
from military.rules.muster import muster
from military.rules.results import result_odds
from military.rules.targets import Conduct, Targets, allowed, poltroonery_modifier, targets
from military.rules.tours import new_tour, next_battle, tour_of
from military.tables.front import Front
from military.tables.mercenaries import Mercenaries
from military.tables.plans import Plans


class Chances(NamedTuple):
    death: float
    #: Of making the death roll exactly.
    close_call: float
    mention: float
    promotion: float
    plunder: float


def percent(chance: float) -> str:
    return "<1%" if 0 < chance < 0.005 else f"{chance:.0%}"


def in_words(month: Month, chances: Chances) -> str:
    exact = "capture" if month.switches.exact_death_roll == "captured" else "wounds or capture"
    nouns = ("death", exact, "a mention", "promotion", "plunder")
    return ", ".join(f"{noun} {percent(chance)}" for noun, chance in zip(nouns, chances, strict=True))


class Prospect:
    """Where a tour would put him in its next battle."""

    def __init__(self, month: Month, tour: Tour) -> None:
        self.month, self.tour = month, tour
        self.date = next_battle(month, tour)
        plan = plan_in_force(month, self.date) if armies_fight(month, self.date) else None
        comrades = self.comrades() if plan or tour.unit != FRONTIER else []
        roots = muster(month, [*comrades, tour], plan)
        places = ((each, command) for root in roots for command in root.downward() for each in command.soldiers)
        self.soldier, self.command = next(pair for pair in places if pair[0].tour is tour)
        self.missions = self.missions_open(self.date)
        self.results = result_odds(month, self.command)
        self.unpromotable = unpromotable(month, tour.man, tour)

    def comrades(self) -> list[Tour]:
        """Those who might command beside or above him."""
        return [tour for tour in self.month.cached(officers_in_prospect) if tour.man is not self.tour.man]

    def missions_open(self, date: Date) -> Counter[str]:
        month, unit = self.month, self.tour.unit
        if unit == MERCENARIES:
            return Counter([month.tables[Mercenaries].mission])
        plan = plan_in_force(month, date, unit)
        if not plan and (apart := detachment(month, unit, date)):
            return Counter([apart.mission])
        columns = [plan.deployment] if plan and plan.deployment else month.tables[Plans].columns
        return Counter(mission_under(month, self.command, column) for column in columns)

    def chances(self, conduct: Conduct) -> Chances:
        conduct, total = allowed(conduct, self.command), [0.0] * len(Chances._fields)
        battles: dict[tuple[str, int, int], float] = defaultdict(float)
        for (result, superior), chance in self.results.items():
            for mission, ways in self.missions.items():
                above = superior if self.soldier is self.command.commander else 0
                battles[mission, result, above] += chance * ways / self.missions.total()
        for battle, chance in battles.items():
            given = self.chances_given(targets(self.month, self.soldier, self.command, conduct, *battle), conduct)
            total = [so_far + chance * each for so_far, each in zip(total, given, strict=True)]
        return Chances(*total)

    def chances_given(self, rolls: Targets, conduct: Conduct) -> Chances:
        hit, exact = rolls.death.chance, odds(rolls.death.dice).get(rolls.death.needed, 0)
        if rolls.death.needed == HIGHEST_THROW:
            exact *= 1 - stray_shot(self.month).chance
        honours = rolls.mention, rolls.promotion, rolls.plunder
        mention, promotion, plunder = (each.chance if each else 0 for each in honours)
        if conduct.decline_promotion or self.unpromotable:
            either = 1 - (1 - mention) * (1 - promotion)
            mention, promotion = (either if rolls.mention else 0), 0
        unseen = self.chance_unseen(conduct)
        unhurt = 1 - hit
        plunder = 0 if conduct.poltroonery else plunder
        return Chances(hit - exact, exact, unhurt * unseen * mention, unhurt * unseen * promotion, unhurt * plunder)

    def chance_unseen(self, conduct: Conduct) -> float:
        if not conduct.poltroonery:
            return 1
        rows, (_, by) = self.month.tables[Front].poltroonery, poltroonery_modifier(conduct)
        return sum(chance for face, chance in odds("1d6").items() if band(rows, face + by).keeps_honours)


def tour_in_prospect(month: Month, man: Character) -> tuple[Tour, bool]:
    """The tour on which he would next fight, and whether he is already bound to it."""
    if tour := expected_tour(month, man) or summer_tour(month, man):
        return tour, True
    if man.regiment == MERCENARIES:
        return new_tour(man, MERCENARIES, month.date.season_start), False
    return new_tour(man, FRONTIER, month.date), False


def officers_in_prospect(month: Month) -> list[Tour]:
    """The tours that characters of commissioned rank are on, or will be on in the summer."""
    officers = (man for rank in RANKS[Rank.grade(Rank.SUBALTERN) :] for man in month.world.where(Character, rank=rank))
    tours = (tour_of(month, man) or (man.in_paris and summer_tour(month, man)) for man in officers if man.alive)
    return [tour for tour in tours if tour]
