from collections.abc import Sequence

from arcadia.engine.dice import Target
from arcadia.engine.tables import band
from characters.models import Character, Grievance, Posting
from characters.month import WEEKS, Month
from characters.petitions import ACCEPT
from characters.rules.health import wound
from characters.rules.records import disgrace, give_cause
from society.events import drink as told
from society.models.drink import Brawler
from society.models.ladies import Lady
from society.orders.drink import HER_PROPOSAL, CoolOff
from society.rules.influence import grant_favour
from society.rules.ladies import free
from society.rules.marriage import engage
from society.rules.outings import Outing, StayingIn
from society.tables.drink import Drink, Escapade

#: The outcomes that are no more than their row's figures.
HIS_TALES = {
    "noticed": told.Noticed,
    "roaring": told.Roared,
    "round": told.StoodARound,
    "wins": told.WonDrunk,
    "entertains": told.Entertained,
    "spends": told.DrankOn,
    "loses": told.LostDrunk,
}
HER_TALES = {
    "impresses": told.SheImpressed,
    "round": told.SheCalledARound,
    "shines": told.SheShone,
    "spends": told.SheDrankOn,
    "embarrasses": told.SheEmbarrassed,
    "flirts": told.SheFlirted,
    "row": told.SheQuarrelled,
}


def wine_bill(month: Month, man: Character, lady: Lady | None) -> int:
    return (man.social_level + (lady.social_level if lady else 0)) * month.tables[Drink].cost_per_level


def carouse(month: Month, outing: Outing, patron: Character | None = None) -> None:
    """His patron pays if he can; failing that he pays himself, or goes dry."""
    man, bill = outing.man, wine_bill(month, outing.man, outing.lady)
    outing.payer = next((each for each in (patron, man) if each and each.cash >= bill), None)
    if outing.payer is None:
        month.tell(told.WentDry(man))
        return
    month.pay(outing.payer, bill, "Carousing" if outing.payer is man else f"Wine for {man}")
    month.award(man, month.tables[Drink].status, "Carousing")


def feel_the_wine(month: Month, outing: Outing, company: Sequence[Outing] = ()) -> None:
    if outing.payer and month.switches.drunkenness:
        table, man = month.tables[Drink], outing.man
        if month.attempt(Target(table.he_is_drunk_on), man, "getting drunk"):
            he_is_drunk(month, outing, company)
        if outing.lady and month.attempt(Target(table.she_is_drunk_on), man, "her getting drunk"):
            she_is_drunk(month, outing, outing.lady)


def he_is_drunk(month: Month, outing: Outing, company: Sequence[Outing]) -> None:
    table, man, venue = month.tables[Drink], outing.man, outing.venue
    man.lapsed_in = month.date
    escapade = band(table.his, month.roll("2d6", man, "drunkenness").total)
    owing = befall(month, man, escapade, "In your cups")
    match escapade.outcome:
        case "injured":
            before = man.endurance
            wound(man, month.roll(table.injury, man, "the fall").total)
            month.tell(told.HurtHimself(man, venue, before - man.endurance))
        case "insult":
            insult(month, outing, [each.man for each in company if each is not outing])
        case "brawl":
            owing += brawl(month, man, venue)
        case "disgrace":
            month.tell(told.WentTooFar(man, venue))
            disgrace(month, man, "a night’s drinking", Posting.Cause.DRINK)
        case outcome:
            month.tell(HIS_TALES[outcome](man, venue))
    if owing:
        fail_to_settle(month, man, owing)


def she_is_drunk(month: Month, outing: Outing, lady: Lady) -> None:
    table, man, scene = month.tables[Drink], outing.man, (outing.man, outing.venue, lady)
    escapade = band(table.hers, month.roll("2d6", man, "her drunkenness").total)
    owing = befall(month, man, escapade, f"{lady} in her cups", escapade.crowns_per_her_level * lady.social_level)
    leaves = bool(owing)
    match escapade.outcome:
        case "proposes":
            leaves |= not she_proposes(month, outing, lady)
        case "treated":
            month.credit(outing.payer or man, lady.social_level * table.cost_per_level, f"An admirer pays for {lady}")
            month.tell(told.SheWasTreated(*scene))
        case "mortified":
            month.state(StayingIn).add(lady.key)
            month.tell(told.SheWasMortified(*scene))
        case "leaves":
            leaves = True
        case outcome:
            month.tell(HER_TALES[outcome](*scene))
    if owing:
        fail_to_settle(month, man, owing)
    if leaves and lady.married:
        month.tell(told.SheThreatened(*scene))
    elif leaves:
        free(month, lady)
        month.tell(told.SheWalkedOut(*scene))


def befall(month: Month, man: Character, escapade: Escapade, reason: str, crowns: int = 0) -> int:
    """Apply the row's figures, and return any cost that he cannot meet. A round that is not paid for gains nothing."""
    times = month.roll("1d6", man, "the reckoning").total if escapade.by_die else 1
    crowns += escapade.crowns_per_level * man.social_level * times
    if -crowns > man.cash:
        month.award(man, min(escapade.status, 0), reason)
        return -crowns
    month.credit(man, crowns, reason)
    month.award(man, escapade.status, reason)
    if escapade.favour:
        grant_favour(month, man, escapade.favour)
    return 0


def fail_to_settle(month: Month, man: Character, owing: int) -> None:
    lost = month.roll(month.tables[Drink].status_lost_if_unpaid, man, "the shame of not paying").total
    month.award(man, -lost, "A reckoning unpaid")
    month.tell(told.CouldNotSettle(man, owing))


def insult(month: Month, outing: Outing, others: Sequence[Character]) -> None:
    if not others:
        month.tell(told.InsultedAStranger(outing.man, outing.venue))
        return
    company = {other.key: other for other in others}
    victim = company[month.choose(list(company), outing.man, "whom he insults")]
    give_cause(month, victim, outing.man, Grievance.Kind.INSULT, from_next_month=True)
    month.tell(told.Insulted(outing.man, outing.venue, victim))


def brawl(month: Month, man: Character, venue: str) -> int:
    """Returns a fine that he cannot pay."""
    table = month.tables[Drink]
    if man.social_level <= table.highest_level_gaoled:
        if month.week == WEEKS[-1]:
            month.world.add(Brawler(man=man), man)
        else:
            month.diary(man).forced[month.week + 1] = CoolOff()
        month.tell(told.Brawled(man, venue))
        return 0
    fine = man.social_level * table.fine_per_level
    owing = fine if fine > man.cash else 0
    month.pay(man, fine - owing, "Fined for brawling")
    month.tell(told.FinedForBrawling(man, venue))
    return owing


def she_proposes(month: Month, outing: Outing, lady: Lady) -> bool:
    """Whether she is content with his answer. A clergyman can only refuse."""
    man = outing.man
    if lady.engaged or lady.married:
        month.tell(told.SheDoted(man, outing.venue, lady))
        return True
    month.tell(told.SheProposed(man, outing.venue, lady))
    accepted = HER_PROPOSAL.of(month, man) == ACCEPT and not man.church
    if accepted:
        engage(month, man, lady)
    return accepted


def sleep_it_off(month: Month) -> None:
    for brawler in month.world.all(Brawler):
        month.diary(brawler.man).forced[WEEKS[0]] = CoolOff()
        month.world.remove(brawler)
