"""An occasion, once everybody is there: the welcome, the contest, the prizes and the wine."""

from collections import defaultdict
from collections.abc import Sequence

from arcadia.engine.events import listed
from characters.foresight import for_later_months, foreseen, left_open
from characters.models import Character, Grievance, Posting
from characters.month import Month, RuleState
from characters.rules.health import fall_ill
from characters.rules.records import give_cause, send_away
from society.events import occasions as told
from society.models.occasions import Occasion
from society.proceedings import PLACES, Proceedings, Result
from society.rules.contests import Attendance, competitors, contests, ordinary_man
from society.rules.evenings import pass_evening
from society.rules.fixtures import on_in
from society.rules.influence import grant_favour
from society.rules.outings import Outing
from society.rules.wagers import STAKE, lay_wagers, return_stakes, settle_wagers
from society.tables.occasions import Occasions, Prize

FEE, FEE_RETURNED, TAKINGS = "The fee at the door", "Your fee returned", "Fees at your door"
PURSE, PURSE_RETURNED, PURSE_WON = "The purse that you put up", "Your purse returned", "The winner’s purse"


class Doors(RuleState, defaultdict[str, list[tuple[Attendance, Outing]]]):
    """Who has come this week, by the key of the occasion."""

    def __init__(self) -> None:
        super().__init__(list)


def anybody_came(month: Month, man: Character) -> bool:
    return bool(month.state(Doors))


@foreseen(anybody_came)
def hold_occasions(month: Month) -> None:
    doors = month.state(Doors)
    for occasion in on_in(month, month.date, month.week):
        arrivals = doors.pop(occasion.key, [])
        present = [attendance for attendance, _ in arrivals]
        take_money(month, occasion, present)
        if why := cannot_open(month, occasion, [each.man for each in present]):
            call_off(month, occasion, present, why)
        else:
            hold(month, occasion, present)
            pass_evening(month, [outing for _, outing in arrivals])


def take_money(month: Month, occasion: Occasion, present: Sequence[Attendance]) -> None:
    for each in present:
        month.pay(each.man, occasion.fee_for(each.man), FEE)
        month.pay(each.man, occasion.purse * (each.man is occasion.host), PURSE)
        month.pay(each.man, each.stake, STAKE)


def cannot_open(month: Month, occasion: Occasion, men: Sequence[Character]) -> str:
    if occasion.host and occasion.host not in men:
        return "its host was not there"
    # In a month played for the host alone, who else will come is not known.
    hoped_for = month.played_for in men
    return "" if hoped_for or any(man is not occasion.host for man in men) else "nobody came"


def call_off(month: Month, occasion: Occasion, present: Sequence[Attendance], why: str) -> None:
    for each in present:
        month.falter(each.man)
        month.credit(each.man, occasion.fee_for(each.man), FEE_RETURNED)
        month.credit(each.man, occasion.purse * (each.man is occasion.host), PURSE_RETURNED)
    if occasion.pk:  # The calendar's need no apology.
        concerned = dict.fromkeys([*filter(None, [occasion.host]), *(each.man for each in present)])
        month.tell(told.CalledOff(occasion.called, occasion.host or occasion.host_name, list(concerned), why))
    return_stakes(month, occasion, present, "it was called off")


def hold(month: Month, occasion: Occasion, present: Sequence[Attendance]) -> None:
    guests = [each.man for each in present if each.man is not occasion.host]
    address = f"{month.date.iso}/{occasion.key}"
    if host := occasion.host:
        month.credit(host, sum(map(occasion.fee_for, guests)), TAKINGS)
        if host is month.played_for:
            left_open(month)
    month.tell(told.OccasionHeld(occasion.called, host or occasion.host_name, occasion.place, guests, address))
    give(month, occasion, guests, occasion.prizes.all, f"Seen at {occasion.called}", "being seen")
    names = {each.man.key: each.man.name for each in present}
    record = Proceedings(
        occasion.name, occasion.words, occasion.host_name, occasion.place, month.week, occasion.contest, names
    )
    if occasion.contest and (field := field_for(month, occasion, present)):
        compete(month, occasion, field, record, address)
    month.exhibit(Proceedings.KIND, occasion.key, record)


def field_for(month: Month, occasion: Occasion, present: Sequence[Attendance]) -> Sequence[Attendance]:
    """Those present. A month played for one man supposes the usual field, each staking on himself what he stakes."""
    if not (man := month.played_for):
        return present
    own = next((each for each in present if each.man is man), None)
    if not own or not (own.competes or own.stake or man is occasion.host) or left_open(month):
        return ()
    field = [own._replace(backs="")]
    for number in range(month.tables[Occasions].usual_field - own.competes):
        field.append(Attendance(ordinary_man(man, number), competes=True, stake=own.stake))
    return field


def compete(month: Month, occasion: Occasion, present: Sequence[Attendance], record: Proceedings, address: str) -> None:
    field, contest = {man.key: man for man in competitors(present)}, contests()[occasion.contest]
    if len(field) < month.tables[Occasions].fewest_competitors:
        return_purse(month, occasion)
        concerned = dict.fromkeys([*filter(None, [occasion.host]), *field.values()])
        month.tell(told.TooFewCompeted(occasion.called, list(concerned), month.tables[Occasions].fewest_competitors))
        return_stakes(month, occasion, present, "there was no contest")
        return
    laid = lay_wagers(month, occasion, present)
    record.result = result = contest.decide(month, occasion, present)
    placed = [field[each.key] for each in result.placed]
    if placed:
        unplaced = [man for man in field.values() if man not in placed]
        month.tell(contest.story(placed[0], occasion.called, placed[1:], unplaced, len(field), result.tale, address))
        award(month, occasion, placed, result)
    else:
        return_purse(month, occasion)
        month.tell(told.NobodyFinished(occasion.called, list(field.values()), address))
    record.pool = sum(each.stake for each in laid)
    record.on_winner = settle_wagers(month, occasion, laid, placed[0] if placed else None)


def return_purse(month: Month, occasion: Occasion) -> None:
    if occasion.host:
        month.credit(occasion.host, occasion.purse, PURSE_RETURNED)


def status_for_winning(month: Month, field: int) -> int:
    """At a character's occasion."""
    table = month.tables[Occasions]
    return min(field // table.competitors_a_point, table.most_status)


def award(month: Month, occasion: Occasion, placed: Sequence[Character], result: Result) -> None:
    if occasion.is_private:
        month.credit(placed[0], occasion.purse, PURSE_WON)
        month.award(placed[0], status_for_winning(month, len(result.showings)), f"First at {occasion.called}")
        month.tell(told.TookAPrize(placed[:1], occasion.called, "coming first"))
    for man, prize, place in zip(placed, occasion.prizes.places, PLACES, strict=False):
        give(month, occasion, [man], prize, f"{place.capitalize()} at {occasion.called}", f"coming {place}")


def give(
    month: Month, occasion: Occasion, men: Sequence[Character], prize: Prize | None, reason: str, deed: str
) -> None:
    """A man whom a forecast supposes has none."""
    if not (prize and (men := [man for man in men if man.pk])):
        return
    for man in men:
        month.credit(man, max(prize.crowns, -man.cash), reason)
        month.award(man, prize.status, reason)
        if prize.favour:
            grant_favour(month, man, prize.favour, occasion.name)
        if (against := month.living.get(prize.cause)) and against is not man:
            give_cause(month, man, against, Grievance.Kind.INSULT.value)
        if prize.posting or prize.disgrace:
            cause = Posting.Cause.SENTENCE if prize.posting else Posting.Cause.DISGRACE
            send_away(month, man, cause.value, prize.posting or None)
    month.tell(told.TookAPrize(men, occasion.called, deed, listed(in_words(month, prize))))
    for man in men if prize.illness else ():
        fall_ill(month, man)
    if prize.story:
        month.tell(told.Talked(men, occasion.called, prize.story.replace("{name}", listed(men))))


def in_words(month: Month, prize: Prize | None) -> list[str]:
    if not prize:
        return []
    against = month.living.get(prize.cause)
    parts = (
        prize.crowns and f"{'a fine of ' * (prize.crowns < 0)}{abs(prize.crowns):,} crowns",
        prize.status and f"{prize.status} SP".replace("-", "−"),
        prize.favour and f"a favour of level {prize.favour}",
        against and f"cause against {against}",
        prize.illness and "a serious illness",
        prize.posting and f"{prize.posting} month{'s' * (prize.posting > 1)} at the frontier",
        prize.disgrace and not prize.posting and "the frontier, until mentioned or promoted",
        prize.story and "a line in the gazette",
    )
    return [str(each) for each in parts if each]


def prizes_in_words(month: Month, occasion: Occasion) -> list[tuple[str, str]]:
    """Who has each, and what it is."""
    if occasion.is_private:
        table, purse = month.tables[Occasions], [f"{occasion.purse:,} crowns"] * bool(occasion.purse)
        status = f"1 SP for every {table.competitors_a_point} competitors"
        return [("First", listed([*purse, status]))] if occasion.contest else []
    prizes = zip(("all who come", *PLACES), (occasion.prizes.all, *occasion.prizes.places), strict=True)
    return [(who.capitalize(), listed(words)) for who, prize in prizes if (words := in_words(month, prize))]


@for_later_months
def turn_the_diary(month: Month) -> None:
    """Forget this month's occasions, and give notice of the next's."""
    for occasion in month.world.all(Occasion):
        if occasion.month <= month.date or (occasion.is_private and not occasion.host):
            month.world.remove(occasion)
    for each in on_in(month, month.date + 1):
        month.tell(told.Forthcoming(each.called, each.host or each.host_name, each.place, each.week, each.words))
