from typing import Annotated, Literal

from msgspec import Meta

from arcadia.engine.orders import Form, Pick
from characters.models import Character, Grievance
from characters.month import Month
from characters.order import Another
from characters.sheet import Part
from duelling.rules.arms import WEAPONS, usual_weapon
from duelling.rules.routines import fault
from duelling.tables.fight import Fight, WeaponKey

#: Well over the rules' limit, so that a plan which is too long can be kept, and explained.
LONGEST_PLAN = 60
MOST_PLANS = 8

RoutineKey = Literal[
    "rest",
    "lunge",
    "slash",
    "furious-slash",
    "furious-lunge",
    "kick",
    "jump-back",
    "throw",
    "parry",
    "parry-riposte",
    "block",
    "close",
    "finesse",
    "surrender",
]
CauseKey = Literal["regiment", "suitor", "lady", "insult", "title", "holding", "charge"]
AnyWeapon = Annotated[WeaponKey | Literal[""], Pick(lambda _: WEAPONS, "weapon")]
Routines = Annotated[tuple[RoutineKey, ...], Meta(max_length=LONGEST_PLAN)]
Endurance = Annotated[int, Meta(ge=0, le=9999)]

SURRENDERING = Meta(title="Surrender below this endurance", description="Empty for half; 0 never to surrender.")
ACCEPTING = Meta(
    title="Accept challenges", description="“With cause” also declines while you are under half endurance."
)
MERCILESS = Meta(title="Fight on if he surrenders", description="If you then kill him, it is murder.")


class Plan(Form, frozen=True):
    """How he fights one opponent, or anyone with one weapon. What it leaves out is as in his usual plan."""

    opponent: Another = ""
    against: Annotated[AnyWeapon, Meta(title="Against this weapon")] = ""
    weapon: AnyWeapon = ""
    routines: Routines = ()
    surrender_below: Endurance | None = None


class Duel(Part, frozen=True):
    """Whom you will fight, and how."""

    key = "duel"
    label = "Duelling"

    weapon: AnyWeapon = ""
    routines: Routines = ()
    surrender_below: Annotated[Endurance | None, SURRENDERING] = None
    accept: Annotated[Literal["always", "with-cause", "never"], ACCEPTING] = "with-cause"
    challenge_on: Annotated[tuple[CauseKey, ...], Meta(max_length=len(Grievance.Kind))] = ("regiment",)
    ignore_surrender: Annotated[bool, MERCILESS] = False
    second: Annotated[Another, Meta(title="Your second")] = ""
    plans: Annotated[tuple[Plan, ...], Meta(max_length=MOST_PLANS)] = ()

    @classmethod
    def concerns(cls, month: Month, man: Character) -> bool:
        return man.in_paris

    def plan_for(self, opponent: str, against: str) -> Plan:
        """A plan that names the man comes before one that names only his weapon."""
        fitting = [
            plan
            for plan in self.plans
            if (plan.opponent or plan.against) and plan.opponent in ("", opponent) and plan.against in ("", against)
        ]
        best = max(fitting, key=lambda plan: (bool(plan.opponent), bool(plan.against)), default=Plan())
        limit = self.surrender_below if best.surrender_below is None else best.surrender_below
        return Plan(weapon=best.weapon or self.weapon, routines=best.routines or self.routines, surrender_below=limit)

    def advice(self, month: Month, man: Character) -> list[str]:
        table, usual = month.tables[Fight], self.weapon or usual_weapon(month, man)
        written = [(self.routines, usual), *((plan.routines, plan.weapon or usual) for plan in self.plans)]
        faults = (fault(table, routines, weapon) for routines, weapon in written if routines)
        return [f"A plan will be set aside for the weapon’s default. {each}" for each in faults if each]
