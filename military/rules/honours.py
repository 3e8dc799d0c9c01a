"""Mentions in despatches, promotions and brevets."""

from collections.abc import Iterator

from arcadia.engine.events import Line
from characters import hooks
from characters.models import Bar, Character, Posting, Rank
from characters.month import Month
from characters.order import Refusal
from characters.rules.money import cancel_unpaid_debts
from characters.tables.army import FRONTIER, MERCENARIES, Army
from military.events.honours import Brevetted, Mentioned, PassedOver, Promoted, Redeemed
from military.models.war import Mention, Tour
from military.rules import roster
from military.rules.regiments import THE_ARMY, set_rank
from military.rules.roster import rank_above, rank_name
from military.rules.tours import serving_rank, tour_of
from military.tables.honours import Honours
from military.tables.mercenaries import Mercenaries

Cause = Posting.Cause


def mention(month: Month, man: Character, why: str) -> None:
    """`why` follows “for”, in the gazette and in his own report: “gallantry at the siege”."""
    table = month.tables[Honours]
    status = month.roll(table.mention_status, man, "the mention’s worth").total
    month.world.add(Mention(man=man, status=status, until=month.date + (table.mention_months - 1)), man, month.date.iso)
    man.mentions += 1
    month.tell(Mentioned(man, why, status, table.mention_months))
    if man.mentions == table.title_claim_at_mention:
        month.diary(man).title_claims.append("repeated mentions in despatches")
    redeem(month, man, Cause.DISGRACE, Cause.DRINK, Cause.DEBT)
    cancel_unpaid_debts(month, man)


def redeem(month: Month, man: Character, *causes: str) -> None:
    """Only an honour won at the frontier opens the army again to a man who was dismissed from it."""
    tour = tour_of(month, man)
    postings = [each for each in month.world.where(Posting, man=man) if each.cause in causes]
    bars = month.world.where(Bar, man=man) if tour and tour.unit == FRONTIER else []
    if lifted := [*postings, *(each for each in bars if each.door == THE_ARMY)]:
        for each in lifted:
            month.world.remove(each)
        month.tell(Redeemed(man))


@hooks.standing.join
def standing(month: Month, man: Character) -> Iterator[Line]:
    if man.mentions:
        fresh = [each for each in month.world.where(Mention, man=man) if each.until >= month.date]
        for each in fresh:
            yield Line("Lately mentioned in despatches", status=each.status)
        if (old := man.mentions - len(fresh)) > 0:
            yield Line("Past mentions in despatches", status=old * month.tables[Honours].status_ever_after)


def only_on_the_frontier(man: Character, tour: Tour | None) -> bool:
    """Whether his rank is one that he will leave behind him there."""
    return tour is not None and tour.unit == FRONTIER and bool(tour.rank or not man.rank)


def unpromotable(month: Month, man: Character, tour: Tour | None) -> Refusal:
    """Why a promotion would be a mention instead, in words that follow “since”."""
    army = month.tables[Army]
    if only_on_the_frontier(man, tour):
        terms = army.frontier.ranks.get(rank_above(serving_rank(month, man, tour)))
    elif man.regiment == MERCENARIES:
        able = man.military_ability >= month.tables[Mercenaries].subaltern_minimum_ability
        return None if able and man.rank == Rank.PRIVATE else "the company has no higher place for you"
    elif man.brevet:
        return "you hold a brevet already"
    else:
        terms = army.terms(man.regiment, rank_above(man.rank)) if man.rank else None
    if terms is None:
        return "there is no higher rank for you"
    return f"the rank needs social level {terms.minimum_level}" if man.social_level < terms.minimum_level else None


def promote(month: Month, man: Character, where: str) -> None:
    """To the next rank if it has a vacancy, and to its brevet if not. One who cannot rise is mentioned instead."""
    tour = tour_of(month, man)
    if reason := unpromotable(month, man, tour):
        month.tell(PassedOver(man, reason))
        if man.regiment != MERCENARIES:
            mention(month, man, f"conduct worthy of a higher rank {where}")
        return
    rank = rank_above(man.rank)
    if tour and only_on_the_frontier(man, tour):
        tour.rank = rank_above(serving_rank(month, man, tour))
        month.tell(Promoted(man, f"{rank_name(tour.rank).lower()} on the frontier"))
    elif roster.has_vacancy(month, man.regiment, rank, man):
        set_rank(month, man, rank)
        month.tell(Promoted(man, rank_name(rank).lower()))
    else:
        man.brevet = rank
        month.tell(Brevetted(man, rank_name(rank).lower()))
    redeem(month, man, Cause.DISGRACE)


def confer_honours(month: Month) -> None:
    """Those won outside the army's own battles."""
    for man in month.men():
        for honour in month.diary(man).honours:
            if honour == "promotion":
                promote(month, man, "far from home")
            else:
                mention(month, man, "gallantry far from home")
    for each in month.world.all(Mention):
        if each.until < month.date:
            month.world.remove(each)
