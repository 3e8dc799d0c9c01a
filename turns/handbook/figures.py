"""What a campaign's figures are measured against."""

from collections.abc import Mapping

from arcadia.engine.figures import Figure, Route
from arcadia.engine.ranges import Between
from arcadia.engine.tables import SWITCHES, Document, Tables

#: A figure that declares no range may be this many times the largest of its name, so that no month is made endless.
LATITUDE = 20
LEAST_LIMIT = 200


def latitude(figure: Figure, standard: Mapping[Route, Figure]) -> Between:
    alike = (number for path, each in standard.items() if path[-1] == figure.path[-1] for number in each.numbers)
    most = max(LEAST_LIMIT, LATITUDE * max(map(abs, alike), default=0))
    return Between(-most, most, step=0)


def standard_of(rules: Mapping[str, Document], topic: str) -> Tables:
    """Tables in which this one is as printed, in the variant that these rules' switches choose."""
    return Tables.under({} if topic == SWITCHES else {SWITCHES: rules.get(SWITCHES, {})})
