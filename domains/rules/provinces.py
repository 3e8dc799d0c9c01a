"""The map: a grid two provinces wide, each province a square of four holdings, growing southward."""

from arcadia.engine.rows import key_from
from characters.models import Character
from characters.month import Month
from domains.events.diplomacy import TreatyVoided
from domains.events.provinces import ProvinceOpened
from domains.models import Border, Holding
from domains.rules.diplomacy import treaties
from domains.rules.holdings import borders, endow, pass_to_a_lord
from domains.rules.troops import enlist
from domains.tables.lords import Lords
from domains.tables.provinces import Province, Provinces

PROVINCES_ACROSS = 2
PLOTS_PER_PROVINCE = 4


def square(plot: int) -> tuple[int, int]:
    """A plot's column and row."""
    province, corner = divmod(plot, PLOTS_PER_PROVINCE)
    return province % PROVINCES_ACROSS * 2 + corner % 2, province // PROVINCES_ACROSS * 2 + corner // 2


def draw_map(month: Month) -> None:
    if not month.world.keyed(Holding):
        for _ in range(month.tables[Provinces].at_first):
            add_province(month)


def draw_added_provinces(month: Month) -> None:
    drawn = {holding.province for holding in month.world.all(Holding)}
    for province in month.tables[Provinces].provinces:
        if province.at_once and province.name not in drawn:
            add_province(month, province)


def extend_map(month: Month) -> None:
    if month.fixed.map:
        return
    draw_map(month)
    if len(month.world.where(Holding, ruler=None)) < month.tables[Provinces].kept_for_sale:
        month.tell(ProvinceOpened(add_province(month)))


def add_province(month: Month, chosen: Province | None = None) -> str:
    """By default the next in the table, which goes round again with numbers."""
    holdings, every = month.world.all(Holding), month.tables[Provinces].provinces
    provinces = [each for each in every if not each.at_once] or every
    number = max((holding.plot for holding in holdings), default=-1) // PLOTS_PER_PROVINCE + 1
    lap, at = divmod(number, len(provinces))
    province, again = chosen or provinces[at], f" {lap + 1}" if lap and not chosen else ""
    placed = {square(holding.plot): holding for holding in holdings}
    for plot, name in enumerate(province.holdings, number * PLOTS_PER_PROVINCE):
        holding = Holding(name=name + again, province=province.name + again, plot=plot)
        holding.mountainous = province.mountainous
        month.world.add(holding, key_from(holding.name))
        install_lord(month, holding)
        column, row = square(plot)
        placed[column, row] = holding
        for beside in ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)):
            if neighbour := placed.get(beside):
                month.world.add(Border(one=neighbour, other=holding), neighbour, holding)
    return province.name + again


def install_lord(month: Month, holding: Holding) -> None:
    pass_to_a_lord(month, holding)
    endow(month, holding)
    if temper := month.tables[Lords].tempers.get(holding.temper):
        for troops in temper.garrison:
            enlist(month, holding, troops)


def convey(month: Month, old: Holding, buyer: Character) -> Holding:
    """The price is fixed, so what it buys is too: a new holding, whatever the last lord had made of it."""
    neighbours = [border.across_from(old) for border in borders(month, old).values()]
    for border in borders(month, old).values():
        for treaty in treaties(month, border):
            month.tell(TreatyVoided(border.across_from(old).master, old, buyer, treaty.kind))
    month.world.remove(old)
    kept = {name: getattr(old, name) for name in ("name", "province", "mountainous", "plot", "lord", "temper")}
    holding = month.world.put(Holding(ruler=buyer, **kept), old.key)
    for neighbour in neighbours:
        month.world.add(Border(one=neighbour, other=holding), neighbour, holding)
    endow(month, holding)
    return holding
