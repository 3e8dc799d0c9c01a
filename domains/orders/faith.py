from typing import Annotated, Literal

from msgspec import Meta

from arcadia.engine.orders import Pick
from characters.order import Refusal
from domains.events.faith import MiracleGranted, PrayersUnanswered, ShrineRemoved
from domains.models import Shrine
from domains.orders.commands import Command, is_his
from domains.rules.deeds import Agent
from domains.rules.faith import MIRACLES, faith_die
from domains.rules.holdings import population, shift_loyalty
from domains.rules.traits import Trait
from domains.tables.faith import Faith

ShrineKey = Annotated[
    str,
    Pick(lambda month: month.world.keyed(Shrine), "chapel or church", is_his, lambda shrine: f"The {shrine}"),
    Meta(title="Chapel or church"),
]


class Miracle(Command, frozen=True):
    """Ask the saints for a miracle. Granted or not, Faith falls a step until January."""

    label = "Pray for a miracle"
    action = "miracle"

    kind: Literal["bounty", "concord", "bulwark", "healing"] = "bounty"

    def obstacle(self, agent: Agent) -> Refusal:
        return None if faith_die(agent.month, agent.holding) else "The people’s Faith is spent until January."

    def price(self, agent: Agent) -> int:
        return population(agent.month, agent.holding) * agent.month.tables[Faith].miracle_cost_per_population

    def trait(self, agent: Agent) -> Trait:
        _, *rulers_die = agent.trait("Faith").dice
        return Trait("Faith", (faith_die(agent.month, agent.holding), *rulers_die))

    def promise(self, agent: Agent) -> str:
        table = agent.month.tables[Faith]
        return {
            "bounty": f"Revenue × {table.bounty_multiplier} for {table.bounty_months} months.",
            "concord": f"Loyalty +{table.concord_loyalty}.",
            "bulwark": f"+{table.bulwark_bonus} on Battle rolls in defence this year.",
            "healing": "Heals all the wounds of your troops.",
        }[self.kind]

    def perform(self, agent: Agent) -> None:
        month, holding, _ = agent
        throw = agent.roll(self.trait(agent))
        if throw.successes:
            effect = MIRACLES[self.kind](month, holding)
            month.tell(MiracleGranted(holding.master, holding, self.kind, str(throw), effect))
        else:
            month.tell(PrayersUnanswered(holding.master, self.kind, str(throw)))


class RemoveShrine(Command, frozen=True):
    """Pull down a chapel or a church. It counts as the year’s improvement, and the people resent it."""

    label = "Pull down a chapel or church"
    repeats = False
    action = "improve"

    shrine: ShrineKey = ""

    def doomed(self, agent: Agent) -> Shrine | None:
        built = sorted(agent.month.world.where(Shrine, holding=agent.holding), key=lambda s: (s.is_temple, s.key))
        return next((shrine for shrine in built if self.shrine in ("", shrine.key)), None)

    def obstacle(self, agent: Agent) -> Refusal:
        return None if self.doomed(agent) else f"{agent.holding} has no such chapel or church."

    def promise(self, agent: Agent) -> str:
        return f"The {self.doomed(agent)} goes. Loyalty −{agent.month.tables[Faith].loyalty_lost_by_removal}."

    def perform(self, agent: Agent) -> None:
        month, holding, _ = agent
        if shrine := self.doomed(agent):
            month.world.remove(shrine)
            shift_loyalty(month, holding, -month.tables[Faith].loyalty_lost_by_removal)
            month.tell(ShrineRemoved(holding.master, holding, str(shrine), holding.loyalty))
