from characters import hooks
from characters.models import Grievance
from characters.rival import Rival
from duelling.orders.cause import Apologise
from duelling.orders.challenges import Challenge
from duelling.orders.duels import CauseKey, Duel, RoutineKey
from duelling.rules.arms import comrades, usual_weapon
from duelling.rules.cause import ripe
from duelling.rules.duels import wounded

STYLES: dict[str, tuple[tuple[RoutineKey, ...], ...]] = {
    "rapier": (
        ("lunge", "parry-riposte", "furious-lunge"),
        ("rest", "parry-riposte", "lunge", "slash"),
        ("furious-lunge", "lunge", "jump-back", "lunge"),
        ("lunge", "lunge", "kick", "block"),
    ),
    "sabre": (("slash", "furious-slash", "parry"), ("jump-back", "slash", "slash", "block")),
    "cutlass": (("slash", "parry", "slash"), ("block", "slash", "kick")),
}
SHOWY: tuple[RoutineKey, ...] = ("lunge", "finesse", "parry-riposte", "lunge")
ENMITY: tuple[CauseKey, ...] = ("regiment",)
EVERY_CAUSE: tuple[CauseKey, ...] = (*ENMITY, "suitor", "lady", "insult", "title")
PRETEXTS = ("the cut of a cloak", "a point of theology", "who had the wall", "a look", "the merits of a sonnet")
#: With less endurance than this, one bad beat can fell him, so he starts no quarrels.
ROBUST = 70


@hooks.plan.join
def plan(rival: Rival) -> None:
    month, man = rival.month, rival.man
    if not man.in_paris:
        return
    weapon, bold = usual_weapon(month, man), rival.taste("duelling") > 1
    fit = man.endurance >= max(ROBUST, man.full_endurance * 3 // 4)
    showy = weapon == "rapier" and man.expertise(weapon) >= 15 and month.switches.duelling == "arcadia"
    pressed = EVERY_CAUSE if bold else ENMITY if rival.fancies("duelling", 0.5) else ()
    rival.write(
        Duel(
            routines=SHOWY if showy else rival.pick(STYLES.get(weapon, ((),))),
            surrender_below=max(man.full_endurance * (3 if bold else 4) // 6, min(ROBUST * 2 // 3, man.endurance)),
            challenge_on=pressed if fit else (),
        )
    )
    if fit:
        quarrel(rival)
    if not bold and (owed := month.world.where(Grievance, against=man)) and not wounded(man):
        grievance = rival.pick(owed)
        if grievance.kind in (Grievance.Kind.LADY, Grievance.Kind.INSULT) and rival.pick((True, False)):
            rival.order(Apologise(to=grievance.by.key))


def quarrel(rival: Rival) -> None:
    month, man = rival.month, rival.man
    grievances = [each for each in month.world.where(Grievance, by=man) if ripe(month, each)]
    if grievances and rival.fancies("duelling", 0.15):
        opponent, reason = rival.pick(grievances).against, ""
    elif rival.fancies("duelling", 0.003) and rival.others:
        opponent, reason = rival.pick(rival.others), rival.pick(PRETEXTS)
    else:
        return
    if rival.others and not comrades(man, opponent):
        second = rival.pick(rival.others)
        named = "" if second in (man, opponent) else second.key
        gallant = rival.fancies("duelling", 0.05)
        rival.order(Challenge(opponent=opponent.key, reason=reason, second=named, offer_weapons=gallant))
