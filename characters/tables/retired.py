"""What a campaign has struck from its lists, so that whoever still belongs to one can be moved on."""

from collections.abc import Mapping

from arcadia.engine.ranges import Name
from arcadia.engine.tables import Figures, Table


class Retirement(Figures, frozen=True):
    name: Name
    #: The key of another of its list, which takes over its members.
    successor: str = ""


class Retired(Table, frozen=True):
    clubs: dict[str, Retirement] = {}
    regiments: dict[str, Retirement] = {}
    brigades: dict[str, Retirement] = {}
    offices: dict[str, Retirement] = {}
    titles: dict[str, Retirement] = {}
    schools: dict[str, Retirement] = {}
    residences: dict[str, Retirement] = {}
    governorships: dict[str, Retirement] = {}
    provinces: dict[str, Retirement] = {}


def fate_of(key: str, retired: Mapping[str, Retirement], standing: Mapping[str, object]) -> Retirement:
    """What it was called and who succeeds it, even if nobody said: it may have gone with another GM's rules file."""
    known = retired.get(key) or Retirement(key.replace("-", " ").title())
    return known if known.successor in standing else Retirement(known.name)
