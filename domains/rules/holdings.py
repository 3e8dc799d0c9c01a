from collections.abc import Iterator

from arcadia.engine.events import Line
from characters import hooks
from characters.foresight import as_far_as_foreseen, is_rehearsal
from characters.models import Character
from characters.month import Month
from characters.rules.names import new_name
from domains.events.holdings import Escheated, InheritedHolding
from domains.models import Border, Holding, Official, Settlement
from domains.rules.traits import UNKNOWN_DIE, Card, deal
from domains.rules.treasury import receive
from domains.tables.holdings import Holdings
from domains.tables.improvements import Improvements
from domains.tables.lords import Lords
from domains.tables.provinces import Provinces


def holding_of(month: Month, man: Character) -> Holding | None:
    return month.world.first(Holding, ruler=man) if month.switches.holdings else None


def seat_of(month: Month, man: Character) -> Holding:
    """The holding of a man who is known to have one."""
    return month.world.where(Holding, ruler=man)[0]


def settlements(month: Month, holding: Holding) -> list[Settlement]:
    """The greatest first."""
    return sorted(month.world.where(Settlement, holding=holding), key=lambda each: (-each.level, each.key))


def levels(month: Month, holding: Holding) -> int:
    return sum(settlement.level for settlement in month.world.where(Settlement, holding=holding))


def population(month: Month, holding: Holding) -> int:
    return levels(month, holding) * month.tables[Holdings].population_per_level


def level_name(month: Month, level: int) -> str:
    return nth(month.tables[Holdings].levels, level)


def nth(names: tuple[str, ...], level: int) -> str:
    """The name of a level counted from 1; one beyond the list reads as the nearest."""
    return names[max(min(level, len(names)), 1) - 1] if names else str(level)


def within(rating: int, greatest: int) -> int:
    return max(-greatest, min(rating, greatest))


def shift_loyalty(month: Month, holding: Holding, by: int) -> None:
    holding.loyalty = within(holding.loyalty + by, month.tables[Holdings].greatest_rating)


def borders(month: Month, holding: Holding) -> dict[str, Border]:
    """By the neighbour's key."""
    found = month.world.where(Border, one=holding) + month.world.where(Border, other=holding)
    return dict(sorted({border.across_from(holding).key: border for border in found}.items()))


def official(month: Month, holding: Holding, post: str) -> Official | None:
    return next((each for each in month.world.where(Official, holding=holding) if each.post == post), None)


def engage(month: Month, holding: Holding, post: str) -> tuple[Official, Card]:
    """Fill a post, dismissing whoever had it."""
    if dismissed := official(month, holding, post):
        month.world.remove(dismissed)
    # A rehearsal stops at the card, with the post filled by a man of whom nothing is known.
    hired = month.world.add(Official(holding=holding, post=post, name="A newcomer", die=UNKNOWN_DIE), holding, post)
    card = next(deal(month, holding.ruler or holding, f"the card of the {post.replace('_', ' ')}"))
    hired.name, hired.die = new_name(month, holding.key), card.calibre(month).die
    return hired, card


def settle(month: Month, holding: Holding, level: int, attributes: tuple[int, ...] = ()) -> Settlement:
    table, others = month.tables[Provinces], month.world.where(Settlement, holding=holding)
    stems = [stem for stem in table.settlement_stems if not any(each.name.startswith(stem) for each in others)]
    stem = month.pick(stems or table.settlement_stems, holding, "settlement")
    name = stem + month.pick(table.settlement_endings, holding, "settlement")
    if is_rehearsal(month):
        name = f"New {level_name(month, level).lower()}"
    settlement = Settlement(holding=holding, name=name, level=level)
    starting = [level + month.tables[Holdings].attributes_over_level] * len(Settlement.ATTRIBUTES)
    settlement.people, settlement.fields, settlement.trade, settlement.order = attributes or starting
    return month.world.add(settlement, holding, len(others) + 1)


def endow(month: Month, holding: Holding) -> None:
    """Give an empty holding all that a new one has."""
    table = month.tables[Holdings]
    receive(month, holding, table.starting_treasury, "Found in the strongbox")
    for level in table.starting_settlements:
        settle(month, holding, level)
    for post in table.starting_officials:
        with as_far_as_foreseen():
            engage(month, holding, post)


def pass_to_a_lord(month: Month, holding: Holding) -> None:
    holding.ruler, holding.holidays, holding.lord = None, None, new_name(month, holding.key)
    holding.temper = month.pick(list(month.tables[Lords].tempers) or [""], holding, "temper")
    holding.lords_die = next(deal(month, holding, "the lord’s card")).calibre(month).die


@hooks.standing.join
def standing(month: Month, man: Character) -> Iterator[Line]:
    if holding := holding_of(month, man):
        table = month.tables[Holdings]
        yield Line(f"Your lands at {holding}", status=levels(month, holding) // table.levels_per_status)
        if items := min(holding.prestige_items, month.tables[Improvements].most_prestige_items):
            yield Line(f"The treasures of {holding}", status=items * table.status_per_prestige_item)


@hooks.bequeath.join
def bequeath(month: Month, man: Character, heir: Character | None) -> None:
    """It passes even while holdings are switched off, but then in silence."""
    for holding in month.world.where(Holding, ruler=man):
        if heir and not month.world.first(Holding, ruler=heir):
            holding.ruler = heir
        else:
            pass_to_a_lord(month, holding)
        if month.switches.holdings:
            month.tell((InheritedHolding if holding.ruler else Escheated)(holding.master, holding, man.name))
