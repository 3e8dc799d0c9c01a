"""How a plan's routines unfold into actions, one to a beat."""

from collections.abc import Iterator, Sequence

from duelling.tables.fight import Action, Fight, Routine

ACTIONS: dict[Action, str] = {
    "X": "rest",
    "L": "lunge",
    "S": "slash",
    "C": "cut",
    "K": "kick",
    "JB": "jump back",
    "CL": "close",
    "T": "throw",
    "P": "parry",
    "R": "riposte",
    "B": "block",
    "F": "finesse",
    "Sur": "surrender",
}
ATTACKS = frozenset({"L", "S", "C", "K", "T", "R", "F"})
REST: tuple[Action, ...] = ("X",)
CLOSE: tuple[Action, ...] = ("CL",)


def unfold(table: Fight, routine: Routine, weapon: str, against: str, *, rested: bool) -> tuple[Action, ...]:
    """An unarmed man's weapon is `""`. He is `rested` if his last routine ended with a rest."""
    actions = REST + routine.actions if routine.optional_rest and not rested else routine.actions
    if not weapon:
        return actions
    arm = table.weapons[weapon]
    if routine.needs_reach:
        outreached = max(table.weapons[against].reach - arm.reach, 0) if against else 0
        actions = CLOSE * (arm.closes + outreached) + actions
    return REST * arm.rests + actions if routine.slowed else actions


def once_through(table: Fight, plan: Sequence[str], weapon: str, against: str) -> Iterator[tuple[Action, ...]]:
    """Each routine's actions in the plan's first round; none for one that he would skip."""
    rested = False
    for key in plan:
        routine = table.routine(key, weapon)
        actions = unfold(table, routine, weapon, against, rested=rested) if routine else ()
        if actions:
            rested = actions[-1] == "X"
        if "T" in actions:
            weapon = ""
        yield actions


def fault(table: Fight, plan: Sequence[str], weapon: str) -> str | None:
    """Why the plan cannot be fought with that weapon, and the weapon's default must be."""
    if not plan:
        return "The plan has no routines."
    if len(plan) > table.most_routines:
        return f"The plan has {len(plan)} routines, and the most allowed is {table.most_routines}."
    for key in plan:
        if key in table.forbidden:
            return f"This campaign does not allow the {key.replace('-', ' ')}."
        if not table.routine(key, weapon):
            return f"A {key.replace('-', ' ')} cannot be made with a {table.weapons[weapon].name}."
    return None


def cautions(table: Fight, plan: Sequence[str], weapon: str) -> list[str]:
    """What is allowed, but is probably not what he meant."""
    arm = table.weapons[weapon]
    actions = {action for each in once_through(table, plan, weapon, weapon) for action in each}
    harmless = [each for each in ("L", "S", "C") if each in actions and not arm.damage.get(each)]
    found = [f"A {ACTIONS[action]} with a {arm.name} does no damage." for action in harmless]
    if not actions & ATTACKS and "parry-riposte" not in plan:
        found.append("The plan never attacks.")
    if "T" in actions:
        left = any(table.routine(key, "") for key in plan)
        found.append(f"After the throw you are unarmed, and {'skip what needs a weapon' if left else 'surrender'}.")
    return found
