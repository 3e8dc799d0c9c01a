"""Favours and bribes are aimed at a decision among the affairs, and move it when an NPC comes to roll."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from arcadia.engine.dice import Modifier
from arcadia.engine.tables import band
from arcadia.engine.world import new
from characters import hooks
from characters.decisions import Decision
from characters.models import Character
from characters.month import Month, RuleState
from society.events.influence import FavoursRenewed, FavoursSpent
from society.models.influence import Favour
from society.models.offices import Office
from society.rules.ladies import mistress_of
from society.rules.offices import exercised, kind_of
from society.spelling import gist
from society.tables.church import Church
from society.tables.influence import Influence
from society.tables.offices import Offices


class Pledge(NamedTuple):
    by: Character
    favours: Sequence[Favour]
    against: bool
    #: The decision, in words.
    matter: str


class Pledges(RuleState):
    """This month's, by whose business it is and what it concerns. A bribe is a favour that is no row of the world."""

    def __init__(self) -> None:
        self.aimed: dict[tuple[str, frozenset[str]], list[Pledge]] = defaultdict(list)
        self.promised: set[str] = set()
        self.renewed = False

    def add(self, who: str, what: str, pledge: Pledge) -> None:
        self.aimed[who, gist(what)].append(pledge)
        self.promised.update(favour.key for favour in pledge.favours)


def level_of(month: Month, key: str) -> int:
    """The level of favour that moves the holder of an office, a rank or a position in the church, or the `king`."""
    required, kind = month.tables[Influence].required, month.tables[Offices].spelt.get(key)
    if key in required or kind is None:
        return required.get(key, 1)
    proper = month.tables[Offices].spelt.key(key)
    return required.get(proper) or max((required.get(rank, 1) for rank in kind.ranks), default=1)


def weigh(favours: Iterable[Favour], level: int) -> tuple[int, list[Favour]]:
    """How far they move a man of this level, and which of them count. Those too low are joined in pairs."""
    piles: dict[int, list[list[Favour]]] = defaultdict(list)
    for favour in favours:
        piles[favour.level].append([favour])
    for low in range(1, level):
        piles[low + 1] += [one + other for one, other in zip(piles[low][::2], piles[low][1::2], strict=False)]
    counted = [(worth - level + 1, pile) for worth in piles if worth >= level for pile in piles[worth]]
    return sum(by for by, _ in counted), [favour for _, pile in counted for favour in pile]


def pending(month: Month, man: Character) -> list[Decision]:
    return hooks.decisions.collect(month, man)


def pressure(month: Month, who: Character, what: str, level: int) -> int:
    """What `sway` would come to, with nothing spent."""
    pledges = month.state(Pledges).aimed.get((who.key, gist(what)), ())
    return sum(weigh(pledge.favours, level)[0] * (1 if pledge.against else -1) for pledge in pledges)


def sway(month: Month, who: Character, what: str, level: int, *, adverse: bool = False) -> Modifier:
    """Spend what is aimed at this decision. Influence in his favour lowers the target, or raises an `adverse` one.

    `what` is an office, a regiment, `preferment`, `trial`, `mercy`, `denunciation`, `play` or `thesis`.
    """
    total = pressure(month, who, what, level)
    for pledge in month.state(Pledges).aimed.pop((who.key, gist(what)), ()):
        moved, spent = weigh(pledge.favours, level)
        for favour in spent:
            month.world.remove(favour)
        month.tell(FavoursSpent(pledge.by, pledge.matter, moved, level))
    return "Influence", -total if adverse else total


def grant_favour(month: Month, man: Character, level: int, source: str = "Won by chance") -> None:
    """It keeps until it is spent."""
    month.world.add(Favour(man=man, level=level, source=source), man, level)


def sources(month: Month, man: Character) -> Iterator[tuple[int, str]]:
    """The level of each favour that a new season brings him, or 0, and where it comes from."""
    table = month.tables[Influence]
    yield band(table.personal, man.social_level).favour, "Your social level"
    if lady := mistress_of(month, man):
        row = band(table.mistress, lady.social_level)
        yield row.favour, lady.name
        yield row.if_influential * lady.influential, f"The connections of {lady}"
    for post in exercised(month, man):
        if (kind := kind_of(month, post)).month != month.date.month:
            yield from ((level, kind.name) for level in kind.favours)
    if man.church and man.on_duty and (position := month.tables[Church].positions.get(man.church)):
        yield position.favour, position.name


def for_the_season(month: Month, man: Character, due: Iterable[tuple[int, str]]) -> list[Favour]:
    until = month.date.season_start + 2
    return [
        new(Favour, key=f"{man.key}-{month.date.iso}-{count}", man=man, level=level, source=source, until=until)
        for count, (level, source) in enumerate(due)
        if level
    ]


def receive(month: Month, man: Character, favours: Sequence[Favour]) -> None:
    for favour in favours:
        month.world.add(favour, favour.key)
    if favours:
        month.tell(FavoursRenewed(man, sorted(favour.level for favour in favours)))


def renew_favours(month: Month) -> None:
    month.state(Pledges).renewed = True
    for favour in month.world.all(Favour):
        if favour.until is not None and favour.until < month.date:
            month.world.remove(favour)
    if month.date.opens_season:
        for man in month.men():
            receive(month, man, for_the_season(month, man, sources(month, man)))


def receive_with_office(month: Month, man: Character, post: Office) -> None:
    """Ruling: an office won in a season's first month brings that season's favours, though too late for the month."""
    if month.date.opens_season:
        kind = kind_of(month, post)
        receive(month, man, for_the_season(month, man, ((level, kind.name) for level in kind.favours)))


def favours_of(month: Month, man: Character) -> list[Favour]:
    """Those that he can spend this month, counting any that its opening will bring; the first to lapse first."""
    pledges = month.state(Pledges)
    held = [each for each in month.world.where(Favour, man=man) if each.until is None or each.until >= month.date]
    if month.date.opens_season and not pledges.renewed:
        held += for_the_season(month, man, sources(month, man))
    free = (favour for favour in held if favour.key not in pledges.promised)
    return sorted(free, key=lambda favour: (favour.until is None, -favour.level, favour.key))


def draw(held: Sequence[Favour], levels: Iterable[int]) -> list[Favour] | None:
    """Favours of these levels, two of the level below standing for one that he lacks; `None` if he has too few."""
    left, drawn, wanted = list(held), [], list(levels)
    while wanted:
        level = wanted.pop(wanted.index(max(wanted)))
        if favour := next((each for each in left if each.level == level), None):
            left = [each for each in left if each is not favour]
            drawn.append(favour)
        elif len(wanted) + 2 <= len(left):
            wanted += [level - 1] * 2
        else:
            return None
    return drawn
