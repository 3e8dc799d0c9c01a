"""A rival's answer to a petition, and his reason. It follows from what he knows, so asking twice changes nothing."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from msgspec.structs import replace

from arcadia.engine.orders import Form
from characters.models import Character
from characters.month import Month
from characters.order import Activity
from characters.orders.money import LOANS, Lend
from characters.petitions import ACCEPT, REFUSE, ROLL, Petition
from characters.rival import Rival
from characters.sheet import MOST_ALTERNATIVES, MOST_ANSWERS, Sheet
from characters.tables.money import Money
from duelling.orders.cause import APOLOGIES
from duelling.orders.challenges import CHALLENGES
from duelling.rivals.duels import would_fight_for_nothing
from duelling.rules.arms import comrades
from duelling.rules.cause import causes
from duelling.rules.duels import wounded
from military.orders.rescue import RESCUES, RescueLady
from society.orders.arrests import DENUNCIATIONS
from society.orders.influence import FAVOURS
from society.orders.marriage import WEDDINGS, Officiate
from society.orders.outings import INVITATIONS, Hosting, Visiting
from society.rules.patrons import CANDIDATES
from society.tables.offices import Offices
from turns.rivals.means import take_stock
from turns.rules.duties import is_rest, left_short, owed

#: The regard that he needs beyond friendship for each SP of an office, to give it for the asking.
REGARD_PER_STATUS = 2


class Asked(NamedTuple):
    """A petition, as much of it as its reader is told."""

    sender: Character
    policy: str
    key: str
    shows: Form | None = None
    weeks: tuple[int, ...] = ()

    @classmethod
    def of(cls, sender: Character, petition: Petition) -> "Asked":
        return cls(sender, petition.policy.key, petition.key, petition.shows, petition.weeks)


class Reply(NamedTuple):
    #: As a sheet has it. With `ROLL` he gives none, and his policy or the dice decide.
    answer: str
    reason: str
    #: What he will do, in the weeks that he gives to it.
    going: Activity | None = None
    weeks: tuple[int, ...] = ()


@contextmanager
def thinking_again(month: Month, man: Character, sheet: Sheet) -> Iterator[Rival]:
    """The rival as he stands once all that his sheet orders is paid for."""
    rival = Rival(month, man)
    try:
        take_stock(rival)
        firsts = (*sheet.affairs, *(week[0] for week in sheet.weeks if week))
        rival.spend(sum(each.cost(month, man) for each in firsts if not each.refusal(month, man)), from_savings=True)
        rival.affairs = list(sheet.affairs)
        yield rival
    finally:
        rival.stop_supposing()


def answered(month: Month, man: Character, sheet: Sheet, asked: Iterable[Asked]) -> tuple[Sheet, list[Reply]]:
    """His sheet with these petitions answered, in turn."""
    replies = []
    with thinking_again(month, man, sheet) as rival:
        for each in asked:
            reply = JUDGES.get(each.policy, by_regard)(rival, sheet, each)
            others = {key: answer for key, answer in sheet.answers.items() if key != each.key}
            given = {each.key: reply.answer} if reply.answer != ROLL and len(others) < MOST_ANSWERS else {}
            sheet = replace(sheet, answers=others | given)
            for week in reply.weeks if reply.going else ():
                sheet = with_first_choice(sheet, week, reply.going)
            replies.append(reply)
    return sheet, replies


def with_first_choice(sheet: Sheet, week: int, activity: Activity | None) -> Sheet:
    """What he had meant to do stays behind it. He keeps any promise to take his lady out."""
    others = sheet.weeks[week - 1]
    if activity and others and getattr(others[0], "with_lady", False) and hasattr(activity, "with_lady"):
        activity = replace(activity, with_lady=True)
    return replace(sheet, **{f"week{week}": (activity, *others)[:MOST_ALTERNATIVES]})


def is_given_to(activity: Activity, key: str) -> bool:
    return key in activity.partners("") or (isinstance(activity, Officiate) and activity.groom == key)


def released_by(sheet: Sheet, sender: str, keys: Iterable[str]) -> Sheet:
    """His sheet without his answers to these petitions, or the weeks that he gave their sender."""
    dropped = set(keys)
    weeks = {
        f"week{week}": tuple(each for each in alternatives if not is_given_to(each, sender))
        for week, alternatives in enumerate(sheet.weeks, 1)
    }
    return replace(sheet, answers={key: each for key, each in sheet.answers.items() if key not in dropped}, **weeks)


def engagement(rival: Rival, sheet: Sheet, week: int) -> str:
    """Why he cannot give that week to anybody, if he cannot."""
    month, man, alternatives = rival.month, rival.man, sheet.weeks[week - 1]
    if not man.in_paris or man.ill:
        return "He is ill." if man.ill else "He will not be in Paris."
    if is_rest(alternatives):
        spare = sum(map(is_rest, sheet.weeks)) - len(left_short(owed(month, man), sheet.weeks))
        return "" if spare > 0 else "He is on duty that week."
    first = alternatives[0]
    if isinstance(first, Hosting):
        return "He has guests of his own that week." if first.guests else ""
    if isinstance(first, Visiting):
        host = month.living.get(first.host)
        return "" if host and host.temperament else "He is promised elsewhere that week."
    return "He has business of his own that week." if first.duty or first.place(month, man) else ""


def worth_of_week(rival: Rival, sheet: Sheet, week: int) -> int:
    """The SP that he would give up, apart from what he pays for in wine."""
    first = next(iter(sheet.weeks[week - 1]), None)
    if first is None or first.refusal(rival.month, rival.man):
        return 0
    sober = replace(first, carouse=False) if hasattr(first, "carouse") else first
    return sober.preview(rival.month, rival.man).status


def liking(rival: Rival, man: Character) -> int:
    """The SP that he would forgo for this man's sake."""
    return int(rival.regard(man) / rival.table.friendship)


def by_regard(rival: Rival, sheet: Sheet, asked: Asked, beyond_friendship: int = 0) -> Reply:
    regard, needed = rival.regard(asked.sender), rival.table.friendship + beyond_friendship
    if regard >= needed:
        return Reply(ACCEPT, "He is glad to oblige a friend.")
    if asked.sender in rival.enemies and rival.dares(asked.sender, surely=True):
        return Reply(REFUSE, "He will do nothing for an enemy.")
    return Reply(ROLL, f"He will judge it on its merits, by the dice. It takes a regard of {needed} to be sure of him.")


def candidate(rival: Rival, sheet: Sheet, asked: Asked) -> Reply:
    kind = rival.month.tables[Offices].kinds.get(asked.key.rpartition(":")[2])
    return by_regard(rival, sheet, asked, REGARD_PER_STATUS * kind.terms.status if kind else 0)


def denunciation(rival: Rival, sheet: Sheet, asked: Asked) -> Reply:
    accused = rival.month.living.get(asked.key.split(":")[-2])
    if accused in rival.friends:
        return Reply(REFUSE, "He will hear nothing against that man.")
    return Reply(ROLL, "He will look into it, and the dice will decide.")


def invitation(rival: Rival, sheet: Sheet, asked: Asked) -> Reply:
    """He gives a host one week a month, if it is worth as much as what he had planned."""
    host = asked.sender
    if host in rival.enemies or not isinstance(asked.shows, Hosting):
        return Reply(REFUSE, "He does not dine with his enemies.")
    if not rival.will_be_guest_of(host):
        return Reply(REFUSE, "He is the guest of a lesser man only if they are friends.")
    if any(week and is_given_to(week[0], host.key) for week in sheet.weeks):
        return Reply(REFUSE, "He is already giving you one week this month.")
    going = asked.shows.acceptance(host)
    worth, reason = going.preview(rival.month, rival.man).status + liking(rival, host), ""
    for week in asked.weeks:
        reason = engagement(rival, sheet, week)
        if not reason and worth >= worth_of_week(rival, sheet, week):
            return Reply(ACCEPT, f"He will come in week {week}.", going, (week,))
    return Reply(REFUSE, reason or "He has an evening that week that will do more for him.")


def wedding(rival: Rival, sheet: Sheet, asked: Asked) -> Reply:
    if asked.sender in rival.enemies or not asked.weeks:
        return Reply(REFUSE, "He will not bless an enemy.")
    if reason := engagement(rival, sheet, asked.weeks[0]):
        return Reply(REFUSE, reason)
    return Reply(ACCEPT, "He will be glad of the fee.", Officiate(groom=asked.sender.key), asked.weeks[:1])


def rescue(rival: Rival, sheet: Sheet, asked: Asked) -> Reply:
    if rival.regard(asked.sender) < 2 * rival.table.friendship:
        return Reply(REFUSE, "He would risk his life only for a close friend.")
    if not isinstance(asked.shows, RescueLady):
        return Reply(ACCEPT, "He will ride with you.")
    if reason := next(filter(None, (engagement(rival, sheet, week) for week in asked.weeks)), ""):
        return Reply(REFUSE, reason)
    going = RescueLady(lady=asked.shows.lady, companions=(asked.sender.key,))
    return Reply(ACCEPT, "He will ride with you.", going, asked.weeks)


def loan(rival: Rival, sheet: Sheet, asked: Asked) -> Reply:
    """He borrows only what he needs, and can repay out of his income."""
    month, offer = rival.month, asked.shows
    if not isinstance(offer, Lend) or offer.usury(month):
        return Reply(REFUSE, "The moneylenders ask less.")
    taken = any(key.startswith(f"{LOANS.key}:") and key != asked.key for key in sheet.answers)
    short = rival.rung.crowns - rival.savings - rival.purse
    if taken or offer.amount > 2 * short:
        return Reply(REFUSE, "He has no need of so much.")
    if offer.amount < short:
        return Reply(REFUSE, "It is too little to buy what he is saving for.")
    repay, due = offer.terms(month)
    if repay > rival.surplus * min(due - month.date, month.tables[Money].loan_months) // 2:
        return Reply(REFUSE, "He does not see how he could repay it.")
    return Reply(ACCEPT, "He can use it, and can repay it.")


def challenge(rival: Rival, sheet: Sheet, asked: Asked) -> Reply:
    man = rival.man
    if comrades(man, asked.sender):
        return Reply(REFUSE, "He will not fight a man of his own regiment.")
    if wounded(man):
        return Reply(REFUSE, "He is not fit to fight.")
    if causes(rival.month, asked.sender, man):
        return Reply(ACCEPT, "You have cause, and he will meet you on ordinary terms.")
    if would_fight_for_nothing(rival, asked.sender):
        return Reply(ACCEPT, "He needs no cause to fight you, and will meet you on ordinary terms.")
    return Reply(ROLL, "He will meet you only if you are found to have cause.")


def apology(rival: Rival, sheet: Sheet, asked: Asked) -> Reply:
    if rival.regard(asked.sender) <= -2 * rival.table.friendship:
        return Reply(REFUSE, "The wrong is too fresh for words to mend.")
    return Reply(ACCEPT, "He is willing to let it pass.")


def favour_for_sale(rival: Rival, sheet: Sheet, asked: Asked) -> Reply:
    return Reply(REFUSE, "He has laid his plans for the month, and does not buy favours to keep.")


JUDGES: dict[str, Callable[[Rival, Sheet, Asked], Reply]] = {
    CANDIDATES.key: candidate,
    DENUNCIATIONS.key: denunciation,
    INVITATIONS.key: invitation,
    WEDDINGS.key: wedding,
    RESCUES.key: rescue,
    LOANS.key: loan,
    CHALLENGES.key: challenge,
    APOLOGIES.key: apology,
    FAVOURS.key: favour_for_sale,
}
