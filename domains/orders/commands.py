"""What all the orders in the sheet's `holding` part share."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from msgspec.structs import force_setattr

from arcadia.engine.orders import Form, Pick
from characters.foresight import as_far_as_foreseen
from characters.models import Character
from characters.month import Month
from characters.order import ANYWHERE, Order, Preview, Refusal
from domains.models import Border, Holding, Post
from domains.rules import deeds
from domains.rules.deeds import Agent
from domains.rules.holdings import borders, holding_of, seat_of
from domains.rules.traits import Trait
from domains.rules.treasury import beyond_means, spend
from domains.tables.actions import Actions


def landless(month: Month, man: Character) -> Refusal:
    return None if holding_of(month, man) else "You have no holding."


def is_his(month: Month, man: Character, belonging: Any) -> bool:
    return belonging.holding.ruler is man


def adjoins(month: Month, man: Character, other: Holding) -> bool:
    holding = holding_of(month, man)
    return holding is not None and other.key in borders(month, holding)


def respell(order: Form, option: str, spellings: Mapping[str, str]) -> None:
    """Accept the other names by which a thing is known."""
    given = getattr(order, option)
    force_setattr(order, option, spellings.get(given, given))


Neighbour = Annotated[str, Pick(lambda month: month.world.keyed(Holding), "holding", adjoins)]


class Command(Order, frozen=True, dict=True):
    """An order to a holding, paid for from its treasury. An NPC lord gives it by `hindrance` and `take`."""

    switch = "holdings"
    where = ANYWHERE
    #: The row of the table of actions whose yearly limit it counts against.
    action: ClassVar[str] = ""
    #: Who is to do it. The sheet's part sets this on each order, from the field that holds it.
    by: ClassVar[str] = Post.RULER

    @classmethod
    def open_to(cls, month: Month) -> tuple[str, ...]:
        return month.tables[Actions].actions[cls.action].undertaken_by

    def obstacle(self, agent: Agent) -> Refusal:
        return None

    def price(self, agent: Agent) -> int:
        """In sous. It is asked only when there is no obstacle."""
        return 0

    def trait(self, agent: Agent) -> Trait | None:
        """The roll on which it depends."""
        return None

    def promise(self, agent: Agent) -> str:
        raise NotImplementedError

    def perform(self, agent: Agent) -> None:
        raise NotImplementedError

    def hindrance(self, agent: Agent) -> Refusal:
        month, holding, post = agent
        if post not in (posts := self.open_to(month)):
            entitled = " or ".join(f"the {each.replace('_', ' ')}" for each in posts) or "nobody"
            return f"That is for {entitled}, not the {Post(post).label}."
        return (
            deeds.occupied(agent)
            or (deeds.used_up(month, holding, self.action) if self.action else None)
            or self.obstacle(agent)
            or beyond_means(holding, self.price(agent))
        )

    def take(self, agent: Agent) -> None:
        spend(agent.month, agent.holding, self.price(agent), self.label)
        with as_far_as_foreseen():
            self.perform(agent)
        if self.action:
            deeds.record(agent, self.action)

    def agent(self, month: Month, man: Character) -> Agent:
        return Agent(month, seat_of(month, man), self.by)

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return landless(month, man)

    def check(self, month: Month, man: Character) -> Refusal:
        return self.hindrance(self.agent(month, man))

    def preview(self, month: Month, man: Character) -> Preview:
        agent = self.agent(month, man)
        price, trait = self.price(agent), self.trait(agent)
        words = [f"{price:,} sous." if price else "Free.", f"{trait}." if trait else "", self.promise(agent)]
        if self.by == Post.RULER:
            words.append("Takes one of your weeks.")
        return Preview(chance=trait.chance(month) if trait else None, note=" ".join(filter(None, words)))

    def carry_out(self, month: Month, man: Character) -> None:
        self.take(self.agent(month, man))


class Dealing(Command, frozen=True):
    """An action aimed at a neighbour."""

    neighbour: Neighbour

    def border(self, agent: Agent) -> Border:
        return borders(agent.month, agent.holding)[self.neighbour]

    def other(self, agent: Agent) -> Holding:
        return self.border(agent).across_from(agent.holding)

    def obstacle(self, agent: Agent) -> Refusal:
        if self.neighbour in (around := borders(agent.month, agent.holding)):
            return None
        names = ", ".join(border.across_from(agent.holding).name for border in around.values())
        return f"That is not a neighbour of {agent.holding}, which borders on {names or 'nobody'}."
