"""From a challenge to the field: whether it has cause, and whether it is accepted."""

from collections import Counter
from collections.abc import Iterable, Iterator

from characters.colour import unless_struck
from characters.models import Character, Grievance
from characters.month import Month, Place, RuleState
from characters.petitions import ACCEPT, REFUSE, ROLL, Heard
from characters.rules.regard import is_friend, is_spared
from duelling.events.challenges import (
    CauseUpheld,
    Declared,
    Dismissed,
    Excused,
    LackedCause,
    Lapsed,
    LeftTheDoor,
    Refused,
)
from duelling.orders.cause import Pardons
from duelling.orders.challenges import CHALLENGES, TO_THE_DEATH, VERDICTS, Cartels, Challenge, unable_to_fight
from duelling.orders.duels import Duel
from duelling.rules.arms import comrades
from duelling.rules.cause import CAUSES, causes, ripe
from duelling.rules.duels import Terms, hold_duel, wounded
from duelling.tables.challenges import Challenges

GROUNDS = (
    "the Pré-aux-Clercs",
    "the Carmes-Deschaux",
    "the Luxembourg gardens",
    "the Place Royale",
    "the Île Louviers",
)


class Met(RuleState, set[frozenset[str]]):
    """The pairs between whom a challenge has been fought or refused this month. There is no second one."""


def judgement_key(man: str, opponent: str) -> str:
    return f"cause:{man}:{opponent}"


def as_asked(key: str) -> str:
    """The key of the question as the GM read it. His judgement does not hold for a reason that is written later."""
    return f"{key}:asked"


def judgements_wanted(month: Month) -> Iterable[tuple[str, str, dict[str, str]]]:
    """The challenges on this month's sheets whose cause the GM must judge."""
    if month.tables[Challenges].judged_by != "gm":
        return
    for key, sheet in month.sheets.items():
        for order in sheet.affairs:
            if not isinstance(order, Challenge) or order.opponent == key:
                continue
            man, opponent = month.living.get(key), month.living.get(order.opponent)
            if man and opponent and not causes(month, man, opponent):
                yield judgement_key(key, opponent.key), order.question(month, man), VERDICTS


def fight_arranged_duels(month: Month) -> None:
    cartels, men = month.state(Cartels), month.world.keyed(Character)
    for (key, opponent_key), challenge in list(cartels.items()):
        man, opponent = men[key], men[opponent_key]
        if not man.alive or frozenset((key, opponent_key)) in month.state(Met):
            continue
        if (key, opponent_key) in month.state(Pardons):
            month.tell(Lapsed(man, opponent, "You had accepted his apology."))
        elif why := unable_to_fight(opponent) or unable_to_fight(man):
            month.tell(Lapsed(man, opponent, why))
        else:
            arrange(month, man, opponent, challenge)


def arrange(month: Month, man: Character, opponent: Character, challenge: Challenge) -> None:
    """A challenge in return is an acceptance, and to the death if both are."""
    month.state(Met).add(frozenset((man.key, opponent.key)))
    has_cause = judge(month, man, opponent, challenge)
    answer = challenge.cartel(month, man).given(month)
    pardoned = (opponent.key, man.key) in month.state(Pardons)
    returned = None if pardoned else month.state(Cartels).get((opponent.key, man.key))
    if returned:
        judge(month, opponent, man, returned)
        month.state(Heard).add((man.key, returned.cartel(month, opponent).key))
        answer = TO_THE_DEATH if returned.to_the_death or answer == TO_THE_DEATH else ACCEPT
    reason = unless_struck(month, man.key, challenge.reason)
    why = "that was your answer" if answer == REFUSE else None
    if why or (not answer and (why := reluctance(month, opponent, man, has_cause=has_cause))):
        if reason:
            month.tell(Declared(man, opponent, reason))
        refuse(month, man, opponent, why, has_cause=has_cause)
        return
    recorded = causes(month, man, opponent)
    terms = Terms(
        scene=month.pick(GROUNDS, man, "the ground"),
        quarrel=f"“{reason}”" if reason else CAUSES[recorded[0].kind] if recorded else "",
        seconds=(challenge.second, returned.second if returned else ""),
        to_the_death=challenge.to_the_death and answer == TO_THE_DEATH,
        offered_by=man if challenge.offer_weapons else opponent if returned and returned.offer_weapons else None,
    )
    hold_duel(month, man, opponent, terms)


def judge(month: Month, man: Character, opponent: Character, challenge: Challenge) -> bool:
    """Whether he has cause. If nobody judges, or the vote is tied, he has not."""
    if causes(month, man, opponent):
        return True
    table = month.tables[Challenges]
    if table.judged_by == "vote":
        votes = Counter(ballot.answer(month) for ballot in challenge.ballots(month, man))
        upheld, verdict = votes[ACCEPT] > votes[REFUSE], f"the vote was {votes[ACCEPT]} for, {votes[REFUSE]} against"
    else:
        key, question = judgement_key(man.key, opponent.key), challenge.question(month, man)
        ruling = month.judgements.get(key) if month.judgements.get(as_asked(key), question) == question else None
        upheld, verdict = ruling == ACCEPT, "so the GM ruled" if ruling else "none was on record"
    if not upheld:
        month.award(man, table.without_cause_status, f"Challenged {opponent} without cause")
    month.tell((CauseUpheld if upheld else LackedCause)(man, opponent, verdict))
    return upheld


def reluctance(month: Month, man: Character, challenger: Character, *, has_cause: bool) -> str | None:
    """Why his standing orders refuse the challenge, if they do."""
    accept = Duel.of(month, man).accept
    if comrades(man, challenger):
        return "only your own answer can accept a challenge from your own regiment"
    if (policy := CHALLENGES.of(month, man)) != ROLL:
        return None if policy == ACCEPT else "your policy is to refuse every challenge"
    if accept == "never":
        return "your duelling orders refuse every challenge"
    if accept == "with-cause" and (not has_cause or wounded(man)):
        return "your duelling orders accept only a challenge with cause, and only while you are fit"
    return None


def refuse(month: Month, challenger: Character, opponent: Character, why: str, *, has_cause: bool) -> None:
    if not has_cause:
        month.tell(Dismissed(challenger, opponent))
        return
    table = month.tables[Challenges]
    month.award(challenger, table.refused_status, f"{opponent} refused your challenge")
    if wounded(opponent):
        month.tell(Excused(challenger, opponent))
    else:
        month.award(opponent, table.price_of_refusal(opponent.social_level), f"Refused to meet {challenger}")
        month.tell(Refused(challenger, opponent, why))


def fight_on_meeting(month: Month) -> None:
    for place, men in month.gatherings.items():
        if len(men) < 2:
            continue
        present = {man.key for man in men}
        # A man who refuses every challenge hangs back, and so is challenged before he can challenge.
        for man in sorted(men, key=lambda man: Duel.of(month, man).accept == "never"):
            for grievance in pressed(month, man, present):
                if (beaten := call_out(month, grievance, place)) and place.kind == "door" and beaten.alive:
                    present.remove(beaten.key)
                    send_from_door(month, beaten, grievance.against if beaten is man else man)
        men[:] = [man for man in men if man.key in present and man.alive]


def pressed(month: Month, man: Character, present: set[str]) -> Iterator[Grievance]:
    """Each cause that his standing orders press here, for as long as he is fit to press it."""
    policy = Duel.of(month, man)
    for grievance in month.world.where(Grievance, by=man) if policy.challenge_on else ():
        other = grievance.against
        if grievance.kind not in policy.challenge_on or other.key not in present or not ripe(month, grievance):
            continue
        if man.key not in present or unable_to_fight(man) or (wounded(man) and policy.accept != "always"):
            return
        met = frozenset((man.key, other.key)) in month.state(Met)
        stays_his_hand = man.temperament and (is_spared(month, other) or is_friend(month, man, other))
        if not (met or stays_his_hand or other is man or unable_to_fight(other) or comrades(man, other)):
            yield grievance


def call_out(month: Month, grievance: Grievance, place: Place) -> Character | None:
    """Returns the man who was beaten, or who declined."""
    man, opponent = grievance.by, grievance.against
    month.state(Met).add(frozenset((man.key, opponent.key)))
    if why := reluctance(month, opponent, man, has_cause=True):
        refuse(month, man, opponent, why, has_cause=True)
        return opponent
    return hold_duel(month, man, opponent, Terms(place.name, CAUSES[grievance.kind]))


def send_from_door(month: Month, man: Character, rival: Character) -> None:
    month.doing.pop(man.key, None)
    month.falter(man)
    month.tell(LeftTheDoor(man, rival))
