from collections.abc import Iterator

from arcadia.engine.dice import Modifier, Target
from arcadia.engine.events import Line
from arcadia.engine.tables import band
from characters import hooks
from characters.foresight import for_later_months
from characters.models import Character, Whereabouts
from characters.month import Month, RuleState
from characters.rules.records import lay_charge
from military.events.treachery import Despised, Hired, Ignored, Unmasked
from military.models.captivity import Spy
from military.rules.escape import DoorsLeftOpen, perish
from military.tables.treachery import Spying
from society.rules.misdeeds import conceal


class Turncoats(RuleState, list[Character]):
    """Those who have made the offer this month."""


def worth(month: Month, man: Character) -> Modifier:
    table = month.tables[Spying]
    valued = man.ranks_at_least(table.valued_rank) or man.social_level >= table.valued_level
    return "A man of consequence", table.valued if valued else 0


def offer_to_spy(month: Month, man: Character) -> None:
    """Whatever comes of it, the town is told only what might have happened to any prisoner."""
    table = month.tables[Spying]
    match band(table.receptions, month.roll("1d6", man, "treachery", [worth(month, man)], secret=True).total).outcome:
        case "hired":
            if not month.world.first(Spy, man=man):
                month.world.add(Spy(man=man), man)
            month.state(DoorsLeftOpen).append(man)
            month.tell(Hired(man, table.pay))
        case "ignored":
            month.tell(Ignored(man))
        case "killed":
            month.tell(Despised(man))
            perish(month, man)


@hooks.income.join
def income(month: Month, man: Character) -> Iterator[Line]:
    if month.world.first(Spy, man=man):
        yield Line("From a foreign friend", month.tables[Spying].pay)


@for_later_months
def expose_spies(month: Month) -> None:
    """A soldier faces a court martial, and anyone else the civil courts."""
    table = month.tables[Spying]
    for spy in month.world.all(Spy):
        man = spy.man
        if not man.alive or man.whereabouts == Whereabouts.COUNTRY:
            continue
        for offence in table.offences:
            conceal(month, man, offence)
        if month.attempt(Target(table.exposed_on), man, "exposure", secret=True):
            month.world.remove(spy)
            lay_charge(month, man, "treason", guilty=True, martial=bool(man.rank))
            month.tell(Unmasked(man))
