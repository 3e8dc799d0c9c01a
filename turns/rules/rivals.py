"""At the month's end rivals weigh what was done to them, and write to the players about it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from characters.ambition import ambition_of
from characters.events.status import Rose
from characters.foresight import for_later_months
from characters.models import Character, Debt, Grievance, Regard, Whereabouts
from characters.month import Month, RuleState
from characters.postbag import write_letter
from characters.rules.regard import move_regard, points_now, regard_for
from characters.tables.rivals import Rivals
from society.events.appointments import Appointed
from society.events.titles import Ennobled
from turns.events.rivals import MadeAFriend, MadeAnEnemy
from turns.rules.correspondence import letter
from turns.rules.deeds import Deed, deeds_of

#: The least change in a rival's regard that he thinks worth a letter.
WORTH_A_LETTER = 12
#: Small talk, each kind in one month out of so many.
SMALL_TALK = 3


class Felt(RuleState, list[tuple[Deed, int]]):
    """What players did to rivals this month, with the points."""


class Motive(NamedTuple):
    """A reason for writing. The weightiest are written."""

    weight: int
    rival: Character
    subject: str
    detail: str = ""


@for_later_months
def weigh_deeds(month: Month) -> None:
    friendship = month.tables[Rivals].friendship
    wrongs = month.world.where(Grievance, kind=Grievance.Kind.HOLDING)
    raids = [Deed(each.by, each.against, "wronged_lands") for each in wrongs if each.since > month.date]
    before: dict[tuple[Character, Character], int] = {}
    for deed in deeds_of(month) + [each for each in raids if each.rival.temperament]:
        rival, man, key, share = deed
        if man.temperament:
            move_regard(month, rival, man, key, share)
        else:
            before.setdefault((rival, man), regard_for(month, rival, man))
            month.state(Felt).append((deed, move_regard(month, rival, man, key, share)))
    for (rival, man), was in before.items():
        now = regard_for(month, rival, man)
        if was < friendship <= now:
            month.tell(MadeAFriend(man, rival))
        elif now <= -friendship < was:
            month.tell(MadeAnEnemy(man, rival))
    for regard in month.world.all(Regard):
        if not points_now(month, regard):
            month.world.remove(regard)


@for_later_months
def write_letters(month: Month) -> None:
    players = [man for man in month.living.values() if not man.temperament and man.whereabouts != Whereabouts.CAPTIVE]
    if not players or not (in_town := [man for man in month.in_paris() if man.temperament]):
        return
    motives: dict[Character, list[Motive]] = defaultdict(list)
    for man, motive in (*feelings(month), *congratulations(month)):
        motives[man].append(motive)
    for man in players:
        weighty = [*motives[man], *reminders(month, man)] or small_talk(month, man, in_town)
        by_writer = {each.rival: each for each in sorted(weighty, key=lambda each: each.weight)}
        able = [each for each in by_writer.values() if each.rival.on_duty]
        for _, rival, subject, detail in sorted(able, key=lambda each: -each.weight)[
            : month.tables[Rivals].most_letters
        ]:
            write_letter(month, rival, man, letter(month, rival, subject, detail))


def feelings(month: Month) -> Iterator[tuple[Character, Motive]]:
    for (rival, man, key, _), points in month.state(Felt):
        if key == "beat" or (key == "fought" and month.diary(rival).won_duel):
            yield man, Motive(abs(points) + WORTH_A_LETTER, rival, "beaten" if key == "beat" else "victorious")
        elif abs(points) >= WORTH_A_LETTER and key != "was_obliged":
            yield man, Motive(abs(points), rival, "grateful" if points > 0 else "wronged", key)


def congratulations(month: Month) -> Iterator[tuple[Character, Motive]]:
    """On good news, from whoever cares most about him either way. A mere level moves only a friend or an enemy."""
    friendship = month.tables[Rivals].friendship
    for event, _ in month.chronicle.happenings:
        if isinstance(event, (Rose, Appointed, Ennobled)) and not event.man.temperament:
            known = [(points_now(month, each), each.rival) for each in month.world.where(Regard, man=event.man)]
            points, rival = max(known, key=lambda each: (abs(each[0]), each[1].key), default=(0, None))
            if rival and rival.temperament and (abs(points) >= friendship or not isinstance(event, Rose)):
                yield event.man, Motive(WORTH_A_LETTER - 1, rival, "pleased" if points > 0 else "envious")


def reminders(month: Month, man: Character) -> Iterator[Motive]:
    for debt in month.world.where(Debt, borrower=man):
        if debt.lender and debt.lender.temperament and debt.due == month.date + 1:
            yield Motive(2 * WORTH_A_LETTER, debt.lender, "creditor", f"{debt.amount:,}")


def small_talk(month: Month, man: Character, in_town: list[Character]) -> list[Motive]:
    """A welcome; or else, now and then, a word on an evening, his absence, or what an acquaintance is after."""
    if man.arrived == month.date:
        near = sorted(in_town, key=lambda each: (abs(each.social_level - man.social_level - 3), each.key))
        return [Motive(1, near[0], "welcome")]
    met = [deed.rival for deed, _ in month.state(Felt) if deed.man is man and deed.key == "kept_company"]
    known = sorted(month.world.where(Regard, man=man), key=lambda each: each.key)
    well_disposed = [each.rival for each in known if each.rival.temperament and points_now(month, each) > 0]
    turn = month.pick(range(SMALL_TALK), man, "small talk")
    if turn == 0 and met:
        return [Motive(1, month.pick(met, man, "who writes"), "evening")]
    if turn < 2 and well_disposed and man.whereabouts in (Whereabouts.FRONT, Whereabouts.ABROAD, Whereabouts.GAOL):
        return [Motive(1, month.pick(well_disposed, man, "who writes"), "absence")]
    if turn == 1 and man.in_paris:
        rival = month.pick(well_disposed or in_town, man, "who writes")
        return [Motive(1, rival, "ambition", ambition_of(month, rival).name.replace("his own", "my own"))]
    return []
