from collections.abc import Iterator

from arcadia.engine.dice import Target
from arcadia.engine.events import Line
from arcadia.engine.rows import key_from
from arcadia.engine.world import new
from characters import hooks
from characters.foresight import for_later_months
from characters.models import Character
from characters.month import Month, RuleState
from characters.order import Refusal
from characters.rules.names import new_name
from society.events.ladies import CameOut, GaveUp, LeftNeglected, LeftUnpaid, LiaisonEnded, Parting, Pines, WifeUnpaid
from society.models.ladies import Lady, Liaison
from society.tables.ladies import Ladies

DEBUTS_ANNOUNCED = 6


class Unkept(RuleState, set[str]):
    """Wives whose upkeep was not paid this month."""


def acknowledged(month: Month, man: Character) -> Lady | None:
    """The lady whom all Paris knows to be his."""
    return month.world.first(Lady, lover=man)


def mistress_of(month: Month, man: Character) -> Lady | None:
    """His mistress, betrothed or wife; or another man's wife, if she is his in secret."""
    if lady := acknowledged(month, man):
        return lady
    liaison = month.world.first(Liaison, lover=man)
    return liaison.lady if liaison else None


def wife_of(month: Month, man: Character) -> Lady | None:
    lady = acknowledged(month, man)
    return lady if lady and lady.married else None


def out_of_reach(lady: Lady | None) -> Refusal:
    if lady is None:
        return "You have no lady."
    return f"{lady} has been carried off by {lady.abductor}." if lady.abductor else None


def keep_company(month: Month, man: Character) -> None:
    diary = month.diary(man)
    diary.company = diary.saw_lady = True


def confide(month: Month, lady: Lady, man: Character) -> None:
    """Her wealth and influence stay known to him for life."""
    lady.known_to = [*(key for key in lady.known_to if key in month.living and key != man.key), man.key]


def attach(month: Month, lady: Lady, man: Character) -> None:
    free(month, lady)
    lady.lover, lady.since = man, month.date
    confide(month, lady, man)


def free(month: Month, lady: Lady) -> None:
    lady.lover, lady.bond, lady.since, lady.months_neglected = None, Lady.Bond.MISTRESS, None, 0
    for liaison in month.world.where(Liaison, lady=lady):
        end_liaison(month, liaison)


def end_liaison(month: Month, liaison: Liaison) -> None:
    month.world.remove(liaison)
    month.tell(LiaisonEnded(liaison.lover, liaison.lady))


def part(month: Month, parting: Parting) -> None:
    free(month, parting.lady)
    month.tell(parting)


def give_up(month: Month, man: Character) -> None:
    if lady := acknowledged(month, man):
        part(month, GaveUp(man, lady))
    for liaison in month.world.where(Liaison, lover=man):
        end_liaison(month, liaison)


@hooks.vacate.join
def vacate(month: Month, man: Character) -> None:
    """A wife waits for a husband who is only in the country. A widow's secret lover must court her afresh."""
    if (lady := acknowledged(month, man)) and not (lady.married and man.alive):
        free(month, lady)
    for liaison in month.world.where(Liaison, lover=man):
        month.world.remove(liaison)


def levels_above(month: Month, lady: Lady, man: Character) -> int:
    return min(max(lady.social_level - man.social_level, 0), month.tables[Ladies].most_levels_above)


def status_from(month: Month, lady: Lady, man: Character) -> int:
    if man.church:
        return 0
    table = month.tables[Ladies]
    graces = table.status_if_beautiful * lady.beautiful + table.status_if_wife * (lady.married and lady.lover is man)
    return table.status + graces + levels_above(month, lady, man)


def cost_of(month: Month, lady: Lady) -> int:
    return 0 if lady.wealthy else lady.social_level * month.tables[Ladies].upkeep_per_level


@hooks.upkeep.join
def upkeep(month: Month, man: Character) -> Iterator[Line]:
    if (lady := acknowledged(month, man)) and not lady.abductor:
        if cost := cost_of(month, lady):
            yield Line(f"Upkeep of {lady}", -cost)
        elif lady.wealthy and man.in_paris and (above := levels_above(month, lady, man)):
            yield Line(f"A present from {lady}", above * month.tables[Ladies].gift_per_level_above)


@hooks.standing.join
def standing(month: Month, man: Character) -> Iterator[Line]:
    lady = acknowledged(month, man) if man.in_paris else None
    if lady and not lady.abductor and lady.key not in month.state(Unkept):
        yield Line(f"The favour of {lady}", status=status_from(month, lady, man))


def keep_ladies(month: Month) -> None:
    for man in month.men():
        if (lady := acknowledged(month, man)) and not lady.abductor:
            keep(month, man, lady)
    for liaison in month.world.all(Liaison):
        if tires_of(month, liaison.lover, liaison):
            end_liaison(month, liaison)


def keep(month: Month, man: Character, lady: Lady) -> None:
    if not lady.married and tires_of(month, man, lady):
        part(month, LeftNeglected(man, lady))
    elif man.cash >= cost_of(month, lady):
        month.post(man, upkeep(month, man))
        if lady.months_neglected:
            month.tell(Pines(man, lady))
    elif lady.married:
        month.state(Unkept).add(lady.key)
        month.tell(WifeUnpaid(man, lady))
    else:
        part(month, LeftUnpaid(man, lady))


def neglects(month: Month, man: Character) -> bool:
    return man.in_paris and not man.ill and not month.diary(man).saw_lady


def would_tire(month: Month, man: Character, attachment: Lady | Liaison) -> bool:
    months = attachment.months_neglected + 1 if neglects(month, man) else 0
    return months >= month.tables[Ladies].months_neglected_before_leaving


def tires_of(month: Month, man: Character, attachment: Lady | Liaison) -> bool:
    tired = would_tire(month, man, attachment)
    attachment.months_neglected = attachment.months_neglected + 1 if neglects(month, man) else 0
    return tired


@for_later_months
def introduce_ladies(month: Month) -> None:
    if not month.switches.new_ladies:
        return
    table = month.tables[Ladies]
    wanted = max(-(-len(month.men()) * table.unattached_per_hundred_men // 100), table.fewest_unattached)
    unattached = sum(not lady.abductor for lady in month.world.where(Lady, lover=None))
    newcomers = [new_lady(month) for _ in range(wanted - unattached)]
    for lady in sorted(newcomers, key=lambda lady: -lady.social_level)[:DEBUTS_ANNOUNCED]:
        month.tell(CameOut(lady))


def new_lady(month: Month) -> Lady:
    table, name = month.tables[Ladies], new_name(month, "ladies", lady=True, taken=month.world.keyed(Lady))

    def has(trait: str, needed: int) -> bool:
        return bool(month.attempt(Target(needed, "1d6"), key_from(name), trait, secret=True))

    lady = new(
        Lady,
        name=name,
        social_level=month.roll(table.level_dice, key_from(name), "her level", secret=True).total,
        beautiful=has("her beauty", table.beautiful_on),
        influential=has("her influence", table.influential_on),
        wealthy=has("her wealth", table.wealthy_on),
    )
    return month.world.add(lady, key_from(name))
