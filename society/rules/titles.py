"""Any topic may leave a claim in a man's diary; the King considers one a month, and cannot be influenced."""

from collections.abc import Iterator

from arcadia.engine.dice import Target
from arcadia.engine.events import Line
from characters import hooks
from characters.models import Character
from characters.month import Month
from characters.rules.status import set_level
from characters.tables.peerage import Peerage, Title
from society.events.titles import Endowed, Ennobled, PassedOver, TooObscure
from society.models.titles import Endowment
from society.rules.offices import exercised, kind_of
from society.rules.patrons import for_level
from society.tables.titles import Titles


@hooks.income.join
def income(month: Month, man: Character) -> Iterator[Line]:
    if man.title and (title := month.tables[Peerage].titles.get(man.title)) and title.pension:
        yield Line(f"Pension of a {title.name.lower()}", title.pension)
    if estates := len(month.world.where(Endowment, man=man)):
        yield Line("Rents of your estates", estates * month.tables[Titles].estates_crowns)


@hooks.standing.join
def standing(month: Month, man: Character) -> Iterator[Line]:
    if estates := len(month.world.where(Endowment, man=man)):
        yield Line("Your estates", status=estates * month.tables[Titles].estates_status)


def next_title(month: Month, man: Character) -> tuple[str, Title] | None:
    titles = month.tables[Peerage].titles
    above = list(titles).index(man.title) + 1 if man.title in titles else 0
    return next(iter(list(titles.items())[above:]), None)


def target_for(month: Month, man: Character, title: Title) -> Target:
    table = month.tables[Titles]
    if man.church:
        return Target(table.estates_on, "1d6")
    return Target(table.die, "1d6", [for_level(month, man, title.minimum_level)], fails_on=1)


def attempt_titles(month: Month) -> None:
    honours = month.date.month == month.tables[Titles].honours_month
    for man in month.men():
        claims = month.diary(man).title_claims
        if honours:
            kinds = (kind_of(month, post) for post in exercised(month, man))
            claims += [f"his services as {kind.name}" for kind in kinds if kind.december_title]
        if claims and (sought := next_title(month, man)):
            consider(month, man, *sought, claims[0])


def consider(month: Month, man: Character, key: str, title: Title, occasion: str) -> None:
    if man.social_level < title.minimum_level:
        month.tell(TooObscure(man, occasion, title.name, title.minimum_level))
    elif not month.attempt(target_for(month, man, title), man, "title"):
        month.tell(PassedOver(man, occasion))
    elif man.church:
        month.world.add(Endowment(man=man, granted=month.date), man, month.date.iso)
        month.tell(Endowed(man, occasion))
    else:
        ennoble(month, man, key, title, occasion)


def ennoble(month: Month, man: Character, key: str, title: Title, occasion: str) -> None:
    """Ruling: a man already at the title's level has the month's ordinary change, with its status to help him."""
    man.title = key
    month.award(man, title.status, f"Created {title.name}")
    if title.new_level > man.social_level:
        set_level(man, title.new_level)
        month.diary(man).level_settled = True
    month.tell(Ennobled(man, occasion, title.name, man.social_level))
