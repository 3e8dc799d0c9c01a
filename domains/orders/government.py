from typing import Annotated

from arcadia.engine.orders import Pick
from characters.order import Refusal
from characters.rules.health import wound
from domains.events.government import Adventured, Engaged, Misadventure, Ruled
from domains.models import Post
from domains.orders.commands import Command, respell
from domains.rules.deeds import BATTLE, STEWARDS, Agent, this_season
from domains.rules.holdings import engage, official
from domains.rules.traits import Trait, die_name
from domains.tables.actions import Actions

OFFICES = {post.value: post.label.capitalize() for post in Post if post != Post.RULER}


class Adventure(Command, frozen=True):
    """Ride out in search of fortune. Your seneschal and castellan can do nothing for the rest of the season."""

    label = "Go adventuring"
    action = "adventure"

    def obstacle(self, agent: Agent) -> Refusal:
        acted = [post for post in STEWARDS if post in this_season(agent.month, agent.holding)]
        return f"You cannot go adventuring in a season in which your {acted[0]} has acted." if acted else None

    def trait(self, agent: Agent) -> Trait:
        return agent.trait(BATTLE)

    def promise(self, agent: Agent) -> str:
        table = agent.month.tables[Actions].adventuring
        return f"1d6 × {table.crowns_per_pip} crowns and {table.status} SP, or else {table.damage} damage."

    def perform(self, agent: Agent) -> None:
        month, man, table = agent.month, agent.holding.ruler, agent.month.tables[Actions].adventuring
        if man is None:
            return
        throw = agent.roll(self.trait(agent))
        if throw.successes:
            month.credit(man, month.roll("1d6", man, "booty", secret=True).total * table.crowns_per_pip, "Booty")
            month.award(man, table.status, "An adventure")
            month.tell(Adventured(man, agent.holding, str(throw)))
        else:
            damage = month.roll(table.damage, man, "damage", secret=True).total
            wound(man, damage)
            month.tell(Misadventure(man, agent.holding, str(throw), damage))


class Rule(Command, frozen=True):
    """Give the season to the granaries, markets and tolls, for a better Annual Income."""

    label = "Rule"
    action = "rule"

    def promise(self, agent: Agent) -> str:
        return f"+{agent.month.tables[Actions].rule_bonus} on this year’s Annual Income roll."

    def perform(self, agent: Agent) -> None:
        agent.holding.income_modifier += agent.month.tables[Actions].rule_bonus
        agent.month.tell(Ruled(agent.holding.master, agent.subject, agent.holding, self.promise(agent)))


class Engagement(Command, frozen=True):
    post: Annotated[str, Pick(lambda _: OFFICES, "post")]

    def __post_init__(self) -> None:
        respell(self, "post", {"high-priest": Post.HIGH_PRIEST.value})

    def dismisses(self, agent: Agent) -> bool:
        return official(agent.month, agent.holding, self.post) is not None

    def penalty(self, agent: Agent) -> int:
        senior = self.post in STEWARDS and self.dismisses(agent)
        return agent.month.tables[Actions].replacement_penalty * senior

    def price(self, agent: Agent) -> int:
        return agent.month.tables[Actions].replacement_cost * self.dismisses(agent)

    def promise(self, agent: Agent) -> str:
        holder, penalty = official(agent.month, agent.holding, self.post), self.penalty(agent)
        dismissal = f"Dismisses {holder} ({die_name(holder.die)}). " if holder else ""
        return f"{dismissal}A card gives the new man’s die." + f" −{penalty} on the Annual Income roll." * bool(penalty)

    def perform(self, agent: Agent) -> None:
        month, holding, _ = agent
        holding.income_modifier -= self.penalty(agent)
        hired, card = engage(month, holding, self.post)
        month.tell(Engaged(holding.master, hired.name, Post(self.post).label, str(card), hired.die))


class Recruit(Engagement, frozen=True):
    """Fill a vacant post. If it is not vacant, this costs what replacing its holder would."""

    label = "Recruit an official"
    action = "recruit"

    def obstacle(self, agent: Agent) -> Refusal:
        return f"The {agent.post} will not recruit his own successor." if self.post == agent.post else None


class Replace(Engagement, frozen=True):
    """Dismiss an official, and take whoever answers the heralds."""

    label = "Replace an official"
    repeats = False
    action = "replace"

    def obstacle(self, agent: Agent) -> Refusal:
        return None if self.dismisses(agent) else f"There is no {Post(self.post).label} to replace: recruit one."
