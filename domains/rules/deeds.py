"""Who acts for a holding, with what dice, and how often he may."""

from collections.abc import Sequence
from typing import NamedTuple

from arcadia.engine.calendar import MONTHS_IN_A_SEASON
from arcadia.engine.dice import Modifier
from arcadia.engine.tables import band
from characters.models import Character
from characters.month import Month
from characters.order import Refusal
from domains.models import Deed, Holding, Post
from domains.rules.holdings import official
from domains.rules.traits import Throw, Trait
from domains.tables.actions import Actions
from domains.tables.traits import Traits

BATTLE, PERSUASION, STREETWISE = "Battle", "Persuasion", "Streetwise"
ADVENTURING = ("adventure", Deed.ABSENCE)
#: Those who cannot act while the ruler is adventuring.
STEWARDS = (Post.SENESCHAL, Post.CASTELLAN)


class Agent(NamedTuple):
    """A holding's ruler, or one of its officials."""

    month: Month
    holding: Holding
    post: str

    def __str__(self) -> str:
        if self.post == Post.RULER:
            return str(self.holding.master)
        return f"{official(self.month, self.holding, self.post) or 'A tenant'}, the {Post(self.post).label}"

    @property
    def subject(self) -> str:
        """How his ruler's report speaks of him."""
        return "You" if self.post == Post.RULER else f"Your {Post(self.post).label}"

    @property
    def roller(self) -> Character | Holding:
        return self.holding.ruler or self.holding

    def trait(self, name: str, modifiers: Sequence[Modifier] = ()) -> Trait:
        table, man = self.month.tables[Traits], self.holding.ruler
        if self.post != Post.RULER:
            holder = official(self.month, self.holding, self.post)
            return Trait(name, (holder.die if holder else table.untrained_die,), modifiers)
        if man is None:
            return Trait(name, (self.holding.lords_die, table.rulers_die), modifiers)
        aptitude = man.military_ability if name == BATTLE else (man.social_level + 1) // 2
        return Trait(name, (band(table.aptitudes, aptitude).die, table.rulers_die), modifiers)

    def roll(self, trait: Trait) -> Throw:
        return trait.roll(self.month, self.roller)


def this_season(month: Month, holding: Holding) -> dict[str, Deed]:
    """By post. An absence stands for the ruler's season even if he had acted before he left."""
    deeds = (deed for deed in month.world.where(Deed, holding=holding) if deed.date >= month.date.season_start)
    return {deed.post: deed for deed in sorted(deeds, key=lambda deed: deed.action == Deed.ABSENCE)}


def times_this_year(month: Month, holding: Holding, action: str) -> int:
    deeds = month.world.where(Deed, holding=holding)
    return sum(deed.action == action and deed.date.year == month.date.year for deed in deeds)


def record(agent: Agent, action: str) -> None:
    month, holding, post = agent
    month.world.add(Deed(holding=holding, post=post, action=action, date=month.date), holding, post, month.date.iso)


def forget_old_deeds(month: Month) -> None:
    if month.date.opens_season:
        for deed in month.world.all(Deed):
            if deed.date.year < month.date.year and deed.date < month.date.season_start:
                month.world.remove(deed)


def occupied(agent: Agent) -> Refusal:
    """Why he can take no action at all this month."""
    month, holding, post = agent
    if post != Post.RULER and not official(month, holding, post):
        return f"{holding} has no {Post(post).label}."
    if post == Post.MARSHAL:
        return None
    deeds, next_season = this_season(month, holding), month.date.season_start + MONTHS_IN_A_SEASON
    away = holding.ruler is not None and not holding.ruler.in_paris
    rulers = deeds[Post.RULER].action if Post.RULER in deeds else ""
    if post == Post.RULER and (away or rulers == Deed.ABSENCE):
        return f"Your absence from Paris counts as adventuring, and takes your action until {next_season}."
    if post in STEWARDS and (away or rulers in ADVENTURING):
        return f"With the ruler adventuring or away this season, the {post} cannot act before {next_season}."
    if post in deeds:
        return f"The {Post(post).label} has acted this season, and cannot again before {next_season}."
    return None


def used_up(month: Month, holding: Holding, key: str) -> Refusal:
    action = month.tables[Actions].actions[key]
    if times_this_year(month, holding, key) < action.per_year:
        return None
    times = {1: "once", 2: "twice"}.get(action.per_year, f"{action.per_year} times")
    return f"“{action.name}” is allowed {times} a year, and {holding} has no more until January."
