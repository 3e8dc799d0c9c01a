"""A week: everyone's alternative is chosen, people gather, and after any duels the activities happen."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from arcadia.engine.rooms import topic_of
from characters.colour import unless_struck
from characters.events.duties import DutyCalled
from characters.foresight import Section, foreseen
from characters.models import Character
from characters.month import Month, Place
from characters.order import Activity, Refusal
from characters.orders.health import Rest
from characters.petitions import ACCEPT, ROLL
from society.rules.conditions import absentee, wanted
from turns.events.press import Remarked
from turns.rules import duties
from turns.rules.petitions import Engagement, Engagements, note_who_came

REST = Rest()


@foreseen(reads=Section.WEEK)
def choose_alternatives(month: Month) -> None:
    """Each starts on his first that is possible by itself; then all whose partner is missing move on together."""
    men = [man for man in month.men() if man.in_paris or month.diary(man).in_camp]
    invited = accepted_invitations(month, men)
    remaining = {man.key: possibilities(month, man, invited.get(man.key, ())) for man in men}
    month.doing = {key: next(each) for key, each in remaining.items()}
    while moving := [(man, why) for man in men if (why := stood_up(month, man))]:
        for man, why in moving:
            month.doing[man.key].fail(month, man, why)
            month.doing[man.key] = next(remaining[man.key])
    note_who_came(month)


def stood_up(month: Month, man: Character) -> Refusal:
    activity = month.doing[man.key]
    return activity.partner_missing(month, man) or absentee(month, man, activity)


def possibilities(month: Month, man: Character, invitations: Sequence[Activity]) -> Iterator[Activity]:
    """What he would do this week, best first. The last needs no partner."""
    diary, weeks = month.diary(man), month.sheets[man.key].weeks
    ordered, later = weeks[month.week - 1], weeks[month.week :]
    if forced := diary.forced.get(month.week):
        month.falter(man)
        yield forced
    owing = duties.owed(month, man)
    no_time_to_spare = len(owing) > len(later)
    for place, activity in enumerate(ordered):
        if no_time_to_spare and not any(activity.duty == each.duty for each in owing):
            continue
        if not wanted(month, man, activity):
            continue
        if isinstance(activity, Rest) and duties.in_place_of_rest(owing, later):
            break
        if reason := activity.refusal(month, man):
            activity.fail(month, man, reason)
            continue
        diary.alternatives[month.week] = place
        yield activity
        del diary.alternatives[month.week]
    if not duties.is_rest(ordered):
        month.falter(man)
        if no_time_to_spare:
            month.tell(DutyCalled(man))
    if duty := duties.in_place_of_rest(owing, later) or (owing[0] if no_time_to_spare else None):
        yield duty
    yield from (each for each in invitations if not each.refusal(month, man))
    yield REST


def accepted_invitations(month: Month, men: list[Character]) -> dict[str, list[Activity]]:
    """An invitation that he accepts, or that his policy does, fills a week for which he has ordered nothing."""
    invited = defaultdict(list)
    for host in men:
        sheet = month.sheets[host.key]
        for activity in sheet.weeks[month.week - 1]:
            for petition, acceptance in activity.invitations(month, host):
                answer = petition.answer(month)
                if petition.given(month) == ACCEPT and petition.key not in sheet.late:
                    month.state(Engagements).setdefault((petition.to, petition.key), Engagement(host)).weeks.add(
                        month.week
                    )
                if month.sheets[petition.to.key].weeks[month.week - 1] or petition.key in sheet.late:
                    continue
                if answer == ACCEPT or (answer == ROLL and month.pick((True, False), petition.to, petition.key)):
                    invited[petition.to.key].append(acceptance)
    return invited


def gather(month: Month) -> None:
    gatherings: dict[Place, list[Character]] = defaultdict(list)
    for key, activity in month.doing.items():
        if place := activity.place(month, man := month.living[key]):
            gatherings[place].append(man)
    month.gatherings = dict(gatherings)


def spend_week(month: Month) -> None:
    """A duel may have killed him, or his host, since he chose; so he is asked again whether he can."""
    for key, activity in list(month.doing.items()):
        man = month.living.get(key)
        if man is None or key not in month.doing:
            continue
        month.chronicle.turn_to(topic_of(activity))
        if reason := activity.partner_missing(month, man):
            activity.fail(month, man, reason)
        elif activity.attempt(month, man):
            if words := unless_struck(month, key, activity.colour):
                month.tell(Remarked(man, words))
            if activity.duty:
                done = month.diary(man).duties
                done[activity.duty] = done.get(activity.duty, 0) + 1
            continue
        month.falter(man)
        REST.attempt(month, man)
    month.weeks_spent = month.week
