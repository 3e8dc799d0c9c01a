from typing import NamedTuple

from arcadia.engine.dice import Target
from arcadia.engine.tables import band
from characters import hooks
from characters.decisions import Decision
from characters.models import Character
from characters.month import Month, RuleState
from characters.petitions import ROLL, Petition, Policy
from society.events import theatre as told
from society.models.arts import Play
from society.rules.arts import Judge, Notice, laurels_of, post_notice
from society.rules.evenings import escort
from society.rules.offices import holder
from society.rules.outings import Outing
from society.tables.theatre import Seat, Theatre

UNTITLED = "A Comedy"
PLAYS = Policy("play", "Plays offered to my theatre", default=ROLL, switch="arts")
DIRECTOR = Judge("director-of-the-theatre-royal", "the Director", "play", PLAYS)


class Production(NamedTuple):
    play: Play
    week: int
    extra: int


class Offers(RuleState, dict[str, Production]):
    """By the play's key."""


class Programme(RuleState, dict[int, Production]):
    """By week."""


class Audience(RuleState, list[tuple[Outing, Seat]]):
    """This week's."""


class Takings(RuleState, list[int]):
    """The sales of each play staged this month, less what it cost."""


def is_finished(month: Month, play: Play) -> bool:
    return play.weeks >= month.tables[Theatre].weeks_to_write


def finished_plays(month: Month, man: Character) -> list[Play]:
    plays = sorted(month.world.where(Play, author=man), key=lambda play: play.key)
    return [play for play in plays if is_finished(month, play)]


def draft_of(month: Month, man: Character) -> Play | None:
    return next((play for play in month.world.where(Play, author=man) if not is_finished(month, play)), None)


def write(month: Month, man: Character, title: str) -> Play:
    """He has one play in hand at a time, and a new title renames it."""
    play = draft_of(month, man) or month.world.add(Play(author=man, title=UNTITLED), man, month.date.iso)
    play.title = title.strip() or play.title
    play.weeks += 1
    return play


def acceptance(month: Month) -> Target:
    return Target(month.tables[Theatre].accepted_on, "1d6", fails_on=1)


@hooks.decisions.join
def decisions(month: Month, man: Character) -> list[Decision]:
    return DIRECTOR.rolls(month, acceptance(month)) if finished_plays(month, man) else []


def cost_of(month: Month, production: Production) -> int:
    return month.tables[Theatre].staging_cost + production.extra


def petition_for(month: Month, production: Production) -> Petition | None:
    play, week, cost = production.play, production.week, cost_of(month, production)
    text = f"{play.author} offers “{play}” for week {week}, and would spend {cost:,} crowns on it."
    return DIRECTOR.petition(month, play.author, f"{play.key}:{week}:{cost}", text)


def choose_plays(month: Month) -> None:
    """The stage holds one play a week, and the greater author is heard first."""
    programme, director = month.state(Programme), holder(month, DIRECTOR.office)
    for offer in month.state(Offers).values():
        man, title, cost = offer.play.author, offer.play.title, cost_of(month, offer)
        if not man.alive:
            continue
        if offer.week in programme:
            month.tell(told.PlayPutOff(man, title, f"Another play has the stage in week {offer.week}."))
        elif cost > man.cash:
            month.tell(told.PlayPutOff(man, title, f"You no longer had the {cost:,} crowns."))
        elif director is man or DIRECTOR.accepts(month, man, petition_for(month, offer), acceptance(month)):
            programme[offer.week] = offer
            month.pay(man, cost, f"Staging “{title}”")
            month.tell(told.PlayAccepted(man, title, offer.week, None if director is man else director))
        else:
            month.tell(told.PlayDeclined(man, title, director))


def raise_curtain(month: Month) -> None:
    audience = month.state(Audience)
    escort(month, [outing for outing, _ in audience])
    production = month.state(Programme).get(month.week)
    if production and production.play.author.alive:
        perform(month, production, [seat for _, seat in audience])
    audience.clear()


def perform(month: Month, production: Production, seats: list[Seat]) -> None:
    table, man, title = month.tables[Theatre], production.play.author, production.play.title
    modifiers = [
        ("the budget", production.extra // table.extra_per_point),
        ("the audience", min(len(seats) // table.audience_per_point, table.most_from_audience)),
    ]
    reception = month.roll("2d6", man, "the reception", modifiers).total
    status = band(table.receptions, reception).status
    sales = reception * table.sales_per_point + sum(seat.price for seat in seats)
    month.credit(man, sales, f"Tickets for “{title}”")
    month.state(Takings).append(max(sales - cost_of(month, production), 0))
    month.award(man, status, f"The reception of “{title}”")
    director = holder(month, DIRECTOR.office)
    if director is man:
        director = None
    elif director:
        month.award(director, status, f"The reception of “{title}”")
    review = (told.Triumph if status > 0 else told.Hissed if status else told.Tolerated)(man, title, sales, director)
    post_notice(month, review, Notice(title, man.name, review.verdict, status > 0 if status else None))
    month.world.remove(production.play)
    if status > 0:
        laurels = laurels_of(month, man)
        laurels.successes += 1
        if laurels.successes % table.successes_per_title_attempt == 0:
            month.diary(man).title_claims.append("his triumphs at the Theatre Royal")
