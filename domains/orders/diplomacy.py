from typing import Annotated

from arcadia.engine.orders import Pick
from arcadia.engine.tables import band
from characters.models import Character
from characters.month import Month
from characters.order import Refusal
from characters.petitions import Petition
from domains.events.diplomacy import Agitated, AgitatorCaught, Courted, PopularitySought
from domains.orders.commands import Command, Dealing
from domains.rules import diplomacy
from domains.rules.deeds import PERSUASION, STREETWISE, Agent
from domains.rules.diplomacy import TREATIES
from domains.rules.holdings import borders, holding_of, population, shift_loyalty
from domains.rules.traits import Trait
from domains.tables.diplomacy import Diplomacy, Outcomes

#: The sheet gathers its policies from this room, so the one for treaties is named here too.
__all__ = ["TREATIES", "Agitate", "ImproveRelations", "RaisePopularity", "Treaty"]


def hopes(agent: Agent, trait: Trait, what: str, outcomes: Outcomes) -> str:
    return (
        f"{what} {outcomes.success:+}, or {outcomes.with_a_raise:+} with a raise ({trait.odds(agent.month, raises=1)})."
    )


class Agitate(Dealing, frozen=True):
    """Stir up a neighbour’s people against him. If you fail, he learns who paid for it."""

    label = "Agitate"
    action = "agitate"

    def price(self, agent: Agent) -> int:
        return agent.month.tables[Diplomacy].agitation_cost

    def trait(self, agent: Agent) -> Trait:
        return agent.trait(STREETWISE)

    def promise(self, agent: Agent) -> str:
        return hopes(agent, self.trait(agent), "Their Loyalty", agent.month.tables[Diplomacy].agitation)

    def perform(self, agent: Agent) -> None:
        month, holding, victim = agent.month, agent.holding, self.other(agent)
        table, throw = month.tables[Diplomacy], agent.roll(self.trait(agent))
        if throw.successes:
            shift_loyalty(month, victim, by := throw.brings(table.agitation))
            month.tell(Agitated(holding.master, victim.master, victim, str(throw), -by))
        else:
            diplomacy.shift_relationship(month, self.border(agent), -table.relationship_lost_if_found_out)
            diplomacy.wrong(month, victim, holding)
            terms = diplomacy.terms_in_words(month, self.border(agent))
            month.tell(AgitatorCaught(holding.master, victim.master, victim, str(throw), terms))


class ImproveRelations(Dealing, frozen=True):
    """Court a neighbour with gifts and dinners. The worse your terms, the more it costs."""

    label = "Improve relations"
    action = "improve_relations"

    def price(self, agent: Agent) -> int:
        return diplomacy.rating(agent.month, self.border(agent)).cost

    def trait(self, agent: Agent) -> Trait:
        return diplomacy.persuasion(agent, self.border(agent))

    def promise(self, agent: Agent) -> str:
        return hopes(agent, self.trait(agent), "Relationship", agent.month.tables[Diplomacy].courting)

    def perform(self, agent: Agent) -> None:
        month, border, other = agent.month, self.border(agent), self.other(agent)
        throw = agent.roll(self.trait(agent))
        diplomacy.shift_relationship(month, border, throw.brings(month.tables[Diplomacy].courting))
        terms = diplomacy.terms_in_words(month, border)
        month.tell(Courted(agent.holding.master, other.master, agent.subject, agent.holding, other, str(throw), terms))


class RaisePopularity(Command, frozen=True):
    """Win your people over, with largesse or with the lash."""

    label = "Raise popularity"
    action = "raise_popularity"

    def price(self, agent: Agent) -> int:
        return population(agent.month, agent.holding) * agent.month.tables[Diplomacy].popularity_cost_per_population

    def trait(self, agent: Agent) -> Trait:
        return agent.trait(PERSUASION)

    def promise(self, agent: Agent) -> str:
        return hopes(agent, self.trait(agent), "Loyalty", agent.month.tables[Diplomacy].popularity)

    def perform(self, agent: Agent) -> None:
        month, holding, _ = agent
        throw = agent.roll(self.trait(agent))
        shift_loyalty(month, holding, throw.brings(month.tables[Diplomacy].popularity))
        month.tell(PopularitySought(holding.master, agent.subject, str(throw), holding.loyalty))


class Treaty(Dealing, frozen=True):
    """Offer a neighbour peace, trade or an alliance. A player answers for himself; an NPC must be persuaded."""

    label = "Offer a treaty"
    repeats = False
    action = "treaty"

    kind: Annotated[str, Pick(lambda month: month.tables[Diplomacy].treaties, "kind of treaty")] = "peace"

    def obstacle(self, agent: Agent) -> Refusal:
        if reason := super().obstacle(agent):
            return reason
        month, border, table = agent.month, self.border(agent), agent.month.tables[Diplomacy]
        if border.relationship < (least := table.treaties[self.kind].least_relationship):
            needed, terms = band(table.ratings, least).name.lower(), diplomacy.terms_in_words(month, border)
            return f"A treaty of {self.kind} needs {needed} terms or better, and {self.other(agent)} is {terms}."
        for treaty in diplomacy.treaties(month, border):
            if treaty.kind == self.kind and treaty.until >= month.date:
                return f"You already have that treaty, until the end of {treaty.until}."
        return None

    def trait(self, agent: Agent) -> Trait | None:
        return None if self.other(agent).ruler else diplomacy.persuasion(agent, self.border(agent))

    def promise(self, agent: Agent) -> str:
        ruler, months = self.other(agent).ruler, agent.month.tables[Diplomacy].treaty_months
        return f"Binds you both for {months} months" + (f", if {ruler} agrees." if ruler else ".")

    def petitions(self, month: Month, man: Character) -> list[Petition]:
        holding = holding_of(month, man)
        if holding and (border := borders(month, holding).get(self.neighbour)):
            ruler = border.across_from(holding).ruler
            return [diplomacy.offer(month, holding, ruler, self.kind)] if ruler else []
        return []

    def perform(self, agent: Agent) -> None:
        if self.other(agent).ruler and not agent.holding.ruler:
            diplomacy.send_envoy(agent.month, self.border(agent), self.kind)
        else:
            diplomacy.negotiate(agent, self.border(agent), self.kind)
