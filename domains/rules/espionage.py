from collections.abc import Callable

from arcadia.engine.tables import band
from characters.month import Month
from domains.models import Holding, Intelligence
from domains.rules.faith import faith_die
from domains.rules.holdings import population
from domains.rules.troops import combat_value, units
from domains.tables.espionage import Espionage, Factor

#: What scouts report before a raid: every man who would stand against it.
DEFENDERS = "defenders"

FIGURES: dict[str, Callable[[Month, Holding], int]] = {
    "faith": faith_die,
    "men-at-arms": lambda month, holding: combat_value(month, units(month, holding)),
    "prestige-items": lambda _, holding: holding.prestige_items,
    "loyalty": lambda _, holding: holding.loyalty,
    "population": population,
    "prosperity": lambda _, holding: holding.prosperity,
    "treasury": lambda _, holding: holding.treasury,
}


def factors(month: Month) -> dict[str, Factor]:
    return {key: factor for key, factor in month.tables[Espionage].factors.items() if key in FIGURES}


def measured(factor: Factor, figure: int | None) -> str:
    return factor.measure.replace("#", f"{figure or 0:,}".replace("-", "−"))


def discover(month: Month, holding: Holding, about: Holding, key: str, *, exactly: bool) -> Intelligence:
    factor, figure = factors(month)[key], FIGURES[key](month, about)
    if exactly or not factor.estimates:
        return file_report(month, holding, about, key, measured(factor, figure), figure)
    estimate = band(factor.estimates, figure)
    top = "or more" if estimate.high is None else f"to {measured(factor, estimate.high)}"
    finding = f"{estimate.name} ({measured(factor, estimate.low)} {top})"
    return file_report(month, holding, about, key, finding, estimate.high)


def file_report(
    month: Month, holding: Holding, about: Holding, factor: str, finding: str, at_most: int | None
) -> Intelligence:
    if old := known(month, holding, about).get(factor):
        month.world.remove(old)
    report = Intelligence(holding=holding, about=about, factor=factor, finding=finding, at_most=at_most)
    report.date = month.date
    return month.world.add(report, holding, about, factor)


def known(month: Month, holding: Holding, about: Holding) -> dict[str, Intelligence]:
    return {each.factor: each for each in month.world.where(Intelligence, holding=holding) if each.about is about}


def latest_on_troops(month: Month, holding: Holding, about: Holding) -> Intelligence | None:
    reports = (each for key, each in known(month, holding, about).items() if key in (DEFENDERS, "men-at-arms"))
    return max(reports, key=lambda report: (report.date, report.factor == DEFENDERS), default=None)
