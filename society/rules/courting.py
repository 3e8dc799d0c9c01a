from arcadia.engine.dice import Modifier, Target, hoped_for
from arcadia.engine.tables import band
from characters.models import Character, Grievance
from characters.month import Month, RuleState
from characters.rules.records import give_cause
from society.events.courting import Forestalled, FoundOut, Rebuffed, SeenRebuffed, StoleLady, WonInSecret, WonLady
from society.models.ladies import Lady, Liaison
from society.rules.abductions import is_grateful
from society.rules.ladies import attach, confide, end_liaison, give_up, keep_company
from society.tables.courting import Courting


class Won(RuleState, set[tuple[int, str]]):
    """Each week and lady in which a suit succeeded."""


def lowest_level_received(month: Month, lady: Lady) -> int:
    widest_gap = month.tables[Courting].prospects[0].low
    return 1 if widest_gap is None else lady.social_level + widest_gap


def price_of_suit(month: Month, lady: Lady, gifts: int = 0) -> int:
    return (1 + gifts) * lady.social_level * month.tables[Courting].cost_per_level


def plain_target(month: Month, man: Character, lady: Lady) -> Target:
    table = month.tables[Courting]
    return Target(band(table.prospects, man.social_level - lady.social_level).needed, "1d6", (), table.fails_on)


def suit_target(month: Month, man: Character, lady: Lady, gifts: int = 0) -> Target:
    table, plain = month.tables[Courting], plain_target(month, man, lady)
    modifiers: list[Modifier] = [
        ("your gifts", 0 if lady.wealthy else gifts * table.per_gift),
        ("a duel won", table.for_duel_won * month.diary(man).won_duel),
        ("you rescued her", table.for_rescuer * is_grateful(month, lady, man)),
    ]
    if not lady.lover:
        return Target(plain.base, plain.dice, modifiers, plain.fails_on)
    obstacle = table.wife if lady.married else table.engaged if lady.engaged else table.mistress
    modifiers.append((f"another man’s {lady.get_bond_display()}", obstacle.modifier))
    return Target(plain.base, plain.dice, modifiers, obstacle.fails_on)


def court(month: Month, man: Character, lady: Lady, gifts: int) -> None:
    """Suitors come in order of precedence. The dice are secret, or the published seed would betray a discreet one."""
    if (month.week, lady.key) in month.state(Won):
        month.falter(man)
        month.tell(Forestalled(man, lady))
        return
    month.pay(man, price_of_suit(month, lady, gifts), f"Courting {lady}")
    if month.attempt(hoped_for(suit_target(month, man, lady, gifts)), man, "courting", secret=True):
        win(month, man, lady)
    else:
        month.falter(man)
        month.tell(Rebuffed(man, lady))
        risk_indiscretion(month, man, lady)


def win(month: Month, man: Character, lady: Lady) -> None:
    month.state(Won).add((month.week, lady.key))
    keep_company(month, man)
    rival = lady.lover
    if lady.married:
        month.tell(WonInSecret(man, lady))
    elif rival:
        give_cause(month, rival, man, Grievance.Kind.LADY)
        month.tell(StoleLady(man, lady, rival))
    else:
        month.tell(WonLady(man, lady))
    give_up(month, man)
    if lady.married:
        begin_liaison(month, man, lady)
        risk_indiscretion(month, man, lady)
    else:
        attach(month, lady, man)


def begin_liaison(month: Month, man: Character, lady: Lady) -> None:
    for liaison in month.world.where(Liaison, lady=lady):
        end_liaison(month, liaison)
    month.world.add(Liaison(lady=lady, lover=man), lady, man)
    confide(month, lady, man)


def risk_indiscretion(month: Month, man: Character, lady: Lady) -> None:
    if month.attempt(Target(month.tables[Courting].discreet_on, "1d6"), man, "discretion", secret=True):
        return
    if lady.lover:
        give_cause(month, lady.lover, man, Grievance.Kind.LADY)
        month.tell(FoundOut(man, lady, lady.lover))
    else:
        month.tell(SeenRebuffed(man, lady))
