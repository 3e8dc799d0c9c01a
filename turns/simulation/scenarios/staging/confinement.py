from characters.models import Character, Whereabouts
from characters.month import Month
from military.rules.captivity import captives, cell_of
from society.rules.gaol import imprison
from turns.simulation.scenarios.file import Scenario

MONTHS_IN_GAOL = 3


def stage(month: Month, scenario: Scenario) -> None:
    """A captive was taken last month, and a man in gaol is beginning his term. A layman abroad stays there."""
    for man in captives(month).values():
        cell_of(month, man)
    for man in month.world.where(Character, whereabouts=Whereabouts.GAOL):
        imprison(month, man, MONTHS_IN_GAOL, "debt").begins = month.date
