from arcadia.engine.calendar import Date
from arcadia.engine.dice import Target
from characters.models import Character, Charge
from characters.month import Month, RuleState
from characters.rules.records import bar, lay_charge
from characters.rules.status import lose_level
from society.events.embezzlement import Embezzled, Exposed, NothingToTake, Noticed, QuietlyDismissed, Rising, Unrest
from society.models.embezzlement import Embezzlement
from society.models.offices import Office
from society.rules.misdeeds import conceal
from society.rules.offices import lose_office, name_of, offices_of, unit_name
from society.rules.theatre import Takings
from society.tables.embezzlement import Embezzling, Sum, Trust
from society.tables.offices import Offices

#: What an embezzler whom the auditors have missed is actually guilty of, should anyone accuse him.
STEALING = "stealing"


class Skimming(RuleState, list[Character]):
    """Those who will dip into this month's takings at the theatre."""


def post_of_trust(month: Month, man: Character) -> Office | None:
    return next((post for post in offices_of(month, man) if post.kind in month.tables[Embezzling].trusts), None)


def trust_in(month: Month, post: Office) -> Trust:
    return month.tables[Embezzling].trusts[post.kind]


def books_close(month: Month, trust: Trust) -> Date:
    match trust.once_a:
        case "campaign":
            return month.date + (month.tables[Embezzling].campaign_ends_in - month.date.month) % 12
        case "season":
            return month.date.season_start + 2
    return month.date


def cook_the_books(month: Month, man: Character, post: Office, taken: Sum) -> None:
    until, army = books_close(month, trust_in(month, post)), post.unit if taken.army_penalty else ""
    hole = Embezzlement(man=man, amount=taken.amount, until=until, army=army, penalty=taken.army_penalty)
    month.world.add(hole, man, month.date.iso)


def army_penalty(month: Month, army_unit: str) -> int:
    """What its quartermasters' thefts add to an army's battle result."""
    return sum(each.penalty for each in month.world.where(Embezzlement, army=army_unit) if each.until >= month.date)


def embezzle(month: Month, man: Character, post: Office, amount: int, caught_on: int) -> None:
    trust = trust_in(month, post)
    caught = month.attempt(Target(caught_on), man, "discovery", secret=True)
    exceeded = caught.total > caught_on
    outcome = (trust.on_higher_roll if exceeded else trust.on_exact_roll) if caught else None
    if outcome == "unrest":
        provoke_unrest(month, man, post, amount, rising=exceeded)
        return
    month.credit(man, amount, "Embezzled")
    month.tell((Noticed if outcome else Embezzled)(man, amount))
    if outcome is None:
        conceal(month, man, STEALING)
    elif outcome == "dismissal":
        month.tell(QuietlyDismissed(man, name_of(month, post)))
        lose_office(month, man, post)
    else:
        lay_charge(month, man, trust.offence, guilty=True, martial=outcome == "court-martial")
        month.tell(Exposed(man, name_of(month, post), amount))


def provoke_unrest(month: Month, man: Character, post: Office, amount: int, *, rising: bool) -> None:
    month.award(man, -month.tables[Embezzling].unrest_costs, "Unrest")
    month.tell(Unrest(man, amount))
    if rising:
        month.tell(Rising(man, trust_in(month, post).rising, unit_name(month, post) or "Paris"))
        lose_level(month, man)
    lose_office(month, man, post)
    for key, kind in month.tables[Offices].kinds.items():
        if kind.governor:
            bar(month, man, key, None)


def forfeit_trust(month: Month, man: Character) -> None:
    """A man tried for embezzlement loses the office, whatever the verdict."""
    if post := post_of_trust(month, man):
        lose_office(month, man, post)


def close_the_books(month: Month) -> None:
    for man in month.state(Skimming):
        skim_the_takings(month, man)
    for each in month.world.all(Embezzlement):
        if each.until < month.date:
            month.world.remove(each)


def skim_the_takings(month: Month, man: Character) -> None:
    """Each production is a separate theft, and he stops when he is caught."""
    post, percent = post_of_trust(month, man), month.tables[Embezzling].takings_percent
    shares = [share for sales in month.state(Takings) if (share := sales * percent // 100) > 0]
    if not (post and shares and trust_in(month, post).sums):
        month.tell(NothingToTake(man))
        return
    for share in shares:
        if post.holder is man and not awaits_trial_for_it(month, man, post):
            embezzle(month, man, post, share, trust_in(month, post).sums[0].caught_on)


def awaits_trial_for_it(month: Month, man: Character, post: Office) -> bool:
    return any(charge.offence == trust_in(month, post).offence for charge in month.world.where(Charge, accused=man))
