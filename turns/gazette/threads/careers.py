"""Offices, honours, letters and the law."""

from turns.gazette.kinds import CONTESTS, LOSSES_OF_OFFICE, PLAYS, VERDICTS
from turns.gazette.threads.pattern import Found, Occasion, pattern


@pattern("Appointed", weight=12, series="career man", gives="predecessor")
def succession(now: Occasion) -> Found | None:
    """He has an office that another character had, and has not."""
    holders = [deed for deed in now.past.find("Appointed", within=13) if is_of_office(now, deed.values)]
    if not holders or holders[-1].who["man"] == now.key() or holders[-1].month == now.town.date:
        return None
    predecessor = now.person(holders[-1].who["man"])
    return None if now.town.holds(predecessor, now.fields["office"]) else Found(holders[-1], predecessor=predecessor)


@pattern(*LOSSES_OF_OFFICE, weight=8, series="career man")
def short_tenure(now: Occasion) -> Found | None:
    given = now.past.last("Appointed", within=4, man=now.key())
    return Found(given) if given and is_of_office(now, given.values) else None


def is_of_office(now: Occasion, values: dict[str, object]) -> bool:
    return bool(now.town.value("office", values.get("office")) == now.fields["office"])


@pattern("Ennobled", "titles.PassedOver", weight=10, series="career man", gives="snubs")
def kept_waiting(now: Occasion) -> Found | None:
    last = now.past.last(("titles.PassedOver", "Ennobled"), man=now.key())
    return Found(last, snubs=last.times) if last and last.kind != "Ennobled" else None


@pattern("Preferred", weight=8, series="career man")
def rise_in_the_church(now: Occasion) -> Found | None:
    ordained = now.past.last("Ordained", man=now.key())
    return Found(ordained) if ordained else None


@pattern("missions.CameHome", weight=4, series="career man")
def mission_ended(now: Occasion) -> Found | None:
    sailed = now.past.last(("missions.Embarked", "SentOnMission"), man=now.key())
    return Found(sailed) if sailed else None


@pattern(*PLAYS, weight=12, series="career man", gives="former hissed applauded")
def next_play(now: Occasion) -> Found | None:
    if not (last := now.past.last(PLAYS, man=now.key())):
        return None
    return Found(last, former=last.values.get("title"), hissed=last.kind == "Hissed", applauded=last.kind == "Triumph")


@pattern("Arrested", *VERDICTS, weight=10, series="law man", gives="former acquitted")
def known_to_the_court(now: Occasion) -> Found | None:
    last = now.past.last(("Convicted", "Acquitted"), man=now.key())
    return Found(last, former=last.values.get("offence"), acquitted=last.kind == "Acquitted") if last else None


@pattern(*VERDICTS, weight=3, series="law man")
def brought_to_trial(now: Occasion) -> Found | None:
    charged = now.past.last(("Arrested", "Arraigned"), within=12, man=now.key())
    return Found(charged) if charged and charged.values.get("offence") == now.fields["offence"] else None


@pattern(*CONTESTS, weight=12, series="career winner", gives="former retained prizes")
def champion(now: Occasion) -> Found | None:
    won = now.past.find(CONTESTS, winner=now.key("winner"))
    if not won:
        return None
    former = won[-1].values.get("occasion")
    prizes = sum(deed.times for deed in won) + 1
    return Found(won[-1], former=former, retained=former == now.fields["occasion"], prizes=prizes)
