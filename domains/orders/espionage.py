from typing import Annotated

from msgspec import Meta

from arcadia.engine.orders import Pick
from domains.events.espionage import Spied, SpyFailed
from domains.orders.commands import Dealing
from domains.rules.deeds import STREETWISE, Agent
from domains.rules.espionage import discover, factors
from domains.rules.traits import Trait


class Espionage(Dealing, frozen=True):
    """Send spies to learn one thing about a neighbour. He never knows that they came."""

    label = "Spy on a neighbour"
    action = "espionage"

    factor: Annotated[str, Pick(factors, "factor"), Meta(title="To learn his")] = "men-at-arms"

    def trait(self, agent: Agent) -> Trait:
        return agent.trait(STREETWISE)

    def promise(self, agent: Agent) -> str:
        return f"An estimate, or the exact figure with a raise ({self.trait(agent).odds(agent.month, raises=1)})."

    def perform(self, agent: Agent) -> None:
        month, holding, other = agent.month, agent.holding, self.other(agent)
        throw = agent.roll(self.trait(agent))
        if throw.successes:
            report = discover(month, holding, other, self.factor, exactly=throw.successes > 1)
            month.tell(Spied(holding.master, other, str(throw), factors(month)[self.factor].name, report.finding))
        else:
            month.tell(SpyFailed(holding.master, other, str(throw)))
