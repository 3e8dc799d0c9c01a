from characters import hooks
from characters.models import Character, Grievance
from characters.month import Month
from characters.rival import Rival
from characters.tables.rivals import Rivals
from duelling.models.duels import Reputation
from duelling.orders.cause import Apologise
from duelling.orders.challenges import Challenge
from duelling.orders.duels import CauseKey, Duel, RoutineKey
from duelling.rules.arms import comrades, usual_weapon
from duelling.rules.cause import ripe
from military.rules.marching import expected_tour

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
#: In a greater town than this he finds cause at every turn, and lets more of it pass.
SMALL_TOWN = 100


@hooks.plan.join
def plan(rival: Rival) -> None:
    month, man = rival.month, rival.man
    if not man.in_paris or rival.advising:
        return
    weapon, bold = usual_weapon(month, man), rival.taste("duelling") > 1
    fit = man.endurance >= max(ROBUST, man.full_endurance * 3 // 4) and not man.church
    showy = weapon == "rapier" and man.expertise(weapon) >= 15 and month.switches.duelling == "arcadia"
    touchy = rival.pick(range(len(rival.others) or 1)) < SMALL_TOWN
    pressed = () if not touchy else EVERY_CAUSE if bold else ENMITY if rival.fancies("duelling", 0.8) else ()
    second = next((friend.key for friend in rival.friends if friend.in_paris), "")
    rival.write(
        Duel(
            routines=SHOWY if showy else rival.pick(STYLES.get(weapon, ((),))),
            surrender_below=max(man.full_endurance * (3 if bold else 4) // 6, min(ROBUST * 2 // 3, man.endurance)),
            challenge_on=pressed if fit else (),
            second=second,
        )
    )
    if fit:
        quarrel(rival, second, touchy=touchy)
    if not bold:
        make_amends(rival)


def hotheads(month: Month) -> list[Character]:
    table = month.tables[Rivals]
    rivals = (man for man in month.in_paris() if man.temperament and not man.church)
    return [man for man in rivals if table.of(man.temperament).pursuits.get("duelling", 0) > 100]


def form_of(month: Month, man: Character) -> int:
    """His wins less his defeats, which all Paris knows."""
    record = month.world.first(Reputation, man=man)
    return record.won - record.lost if record else 0


def would_fight_for_nothing(rival: Rival, challenger: Character) -> bool:
    """Out of dislike or for sport, but never with a better blade, who could live off such duels."""
    month, man = rival.month, rival.man
    willing = rival.regard(challenger) < 0 or rival.taste("duelling") > 1
    return willing and not man.church and man.endurance >= ROBUST and form_of(month, challenger) <= form_of(month, man)


def quarrel(rival: Rival, second: str, *, touchy: bool) -> None:
    """He calls out an enemy whenever he has cause, others sometimes, and with none a man whose name is as good."""
    month, man = rival.month, rival.man
    offenders = [each.against for each in month.world.where(Grievance, by=man) if ripe(month, each)]
    opponent: Character | None = next((each for each in rival.enemies if each in offenders), None)
    reason = ""
    if opponent is None and offenders and touchy and rival.fancies("duelling", 0.5):
        opponent = rival.pick(offenders)
    elif (
        opponent is None
        and touchy
        and (rival.enemies or rival.taste("duelling") > 1)
        and rival.fancies("duelling", 0.1)
    ):
        opponent, reason = rival.pick(rival.enemies or month.cached(hotheads) or [man]), rival.pick(PRETEXTS)
        if form_of(month, opponent) < form_of(month, man):
            return
    if opponent and not comrades(man, opponent) and not expected_tour(month, opponent):
        gallant, named = rival.fancies("duelling", 0.05), "" if second == opponent.key else second
        challenge = Challenge(opponent=opponent.key, reason=reason, second=named, offer_weapons=gallant)
        if rival.can(challenge) and rival.dares(opponent):
            rival.order(challenge)


def make_amends(rival: Rival) -> None:
    """A peaceable man begs pardon for a wrong, unless he hates the man whom he wronged."""
    wrongs = (Grievance.Kind.LADY, Grievance.Kind.INSULT)
    owed = [each.by for each in rival.month.world.where(Grievance, against=rival.man) if each.kind in wrongs]
    if owed and (offended := rival.pick(owed)) not in rival.enemies and rival.pick((True, False, False)):
        rival.order(Apologise(to=offended.key))
