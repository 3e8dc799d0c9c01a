from typing import Any

import msgspec

from arcadia.engine.calendar import Date
from characters.models import Character
from characters.month import WEEKS, Month
from society.models.occasions import HELD_BY, Occasion
from society.rules.fixtures import occasions
from society.tables.occasions import Prizes
from turns.simulation.scenarios import file
from turns.simulation.scenarios.file import Scenario, ScenarioError, Written, known


def stage(month: Month, scenario: Scenario) -> None:
    for listed in scenario.occasions:
        if any(each.name == listed.name for each in month.world.all(Occasion)):
            raise ScenarioError(f"Two occasions are named {listed.name}.")
        host = month.world.keyed(Character).get(listed.host)
        month.world.put(occasion_of(month, listed, host), f"{listed.name}{HELD_BY}{host.key}" if host else listed.name)


def occasion_of(month: Month, listed: file.Occasion, host: Character | None) -> Occasion:
    try:
        date, prizes = Date.parse(listed.month or month.date.iso), msgspec.convert(listed.prizes, Prizes)
    except (ValueError, msgspec.ValidationError) as error:
        raise ScenarioError(f"In the occasion {listed.name}: {error}") from None
    if listed.prizes if host else listed.purse:
        raise ScenarioError(f"In the occasion {listed.name}: a character puts up a `purse`, and an NPC gives `prizes`.")
    return Occasion(
        name=listed.name,
        host=host,
        host_name=listed.host,
        premises=("club" if host.club else "residence") if host else "",
        place=listed.place,
        month=date,
        week=listed.week,
        guests=list(map(str, listed.guests)),
        fee=listed.fee,
        contest=known(listed.contest, Occasion.Contest.values, "contest"),
        purse=listed.purse,
        prize_list=msgspec.to_builtins(prizes),
    )


def reword(month: Month, name: str, sheet: Written) -> Written:
    """An order may name an occasion by its title."""
    keys = {each.name: key for key, each in occasions(month).items()}

    def keyed(order: Any) -> Any:
        title = order.get("occasion") if isinstance(order, dict) else None
        return order | {"occasion": keys[title]} if isinstance(title, str) and title in keys else order

    weeks = (f"week{week}" for week in WEEKS)
    return sheet | {week: list(map(keyed, sheet[week])) for week in weeks if isinstance(sheet.get(week), list)}
