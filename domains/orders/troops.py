from collections import ChainMap
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from msgspec import Meta

from arcadia.engine.dice import Target
from arcadia.engine.orders import Pick
from characters.models import Character
from characters.month import Month
from characters.order import Anyone, Refusal
from characters.petitions import ACCEPT, ROLL, Petition, Policy
from characters.rules.names import new_name
from domains.events import troops as events
from domains.models import Post, Settlement, Soldiery, Unit
from domains.orders.commands import Command, is_his
from domains.rules import troops
from domains.rules.deeds import Agent
from domains.rules.holdings import holding_of
from domains.rules.raids import at_home
from domains.rules.traits import Trait, deal
from domains.rules.treasury import receive
from domains.tables.troops import Troops

CAPTAINCIES = Policy("captaincy", "Offers to captain a holding’s troops", default=ROLL, switch="holdings")


def soldiery(month: Month) -> Mapping[str, Soldiery]:
    among: list[Any] = [month.world.keyed(Settlement), month.world.keyed(Unit)]
    return ChainMap(*among)


class MarshalsOrder(Command, frozen=True):
    by: ClassVar[str] = Post.MARSHAL

    @classmethod
    def open_to(cls, month: Month) -> tuple[str, ...]:
        return (Post.MARSHAL,)


class Hire(MarshalsOrder, frozen=True):
    """Hire a unit of men-at-arms. It counts as the year’s improvement."""

    label = "Hire men-at-arms"
    action = "improve"

    troops: Annotated[str, Pick(lambda month: month.tables[Troops].troops, "kind of troops")] = "mercenaries"
    cavalry: bool = False
    knights: Annotated[bool, Meta(title="Household knights")] = False
    animals: Annotated[bool, Meta(title="With animals")] = False

    @property
    def extras(self) -> int:
        return self.cavalry + self.knights + self.animals

    def price(self, agent: Agent) -> int:
        return troops.price_of_unit(agent.month, self.troops, self.extras)

    def promise(self, agent: Agent) -> str:
        return troops.support_in_words(agent.month, agent.holding, self.extras)

    def perform(self, agent: Agent) -> None:
        month, holding, _ = agent
        support = self.promise(agent)
        unit = troops.enlist(
            month, holding, self.troops, cavalry=self.cavalry, knights=self.knights, animals=self.animals
        )
        month.tell(events.Hired(holding.master, unit.name, support.replace("Takes", "That takes")))


class UnitOrder(MarshalsOrder, frozen=True):
    unit: Annotated[
        str, Pick(soldiery, "unit", is_his, troops.title), Meta(description="Leave it empty for the first that can.")
    ] = ""

    def candidates(self, agent: Agent) -> list[Soldiery]:
        return [each for each in troops.forces(agent.month, agent.holding) if self.unit in ("", each.key)]

    def force(self, agent: Agent) -> Soldiery:
        """The first that is fit for the order, or else the first of all."""
        return min(self.candidates(agent), key=lambda force: bool(self.unfit(agent, force)))

    def obstacle(self, agent: Agent) -> Refusal:
        return self.unfit(agent, self.force(agent)) if self.candidates(agent) else f"{agent.holding} has no such unit."

    def unfit(self, agent: Agent, force: Soldiery) -> Refusal:
        return None


class Train(UnitOrder, frozen=True):
    """Drill a unit or a levy, to raise its experience. The money is spent even if they learn nothing."""

    label = "Train a unit"

    def unfit(self, agent: Agent, force: Soldiery) -> Refusal:
        table = agent.month.tables[Troops]
        limit = table.levies_train_to if isinstance(force, Settlement) else table.others_train_to
        if force.experience < limit:
            return None
        return f"Training cannot take the {troops.title(force)} beyond {troops.experience_name(agent.month, limit)}."

    def price(self, agent: Agent) -> int:
        return (self.force(agent).experience + 1) * agent.month.tables[Troops].training_cost_per_level

    def trait(self, agent: Agent) -> Trait:
        return agent.trait("Training")

    def promise(self, agent: Agent) -> str:
        force = self.force(agent)
        return f"Makes the {troops.title(force)} {troops.experience_name(agent.month, force.experience + 1)}."

    def perform(self, agent: Agent) -> None:
        force, throw = self.force(agent), agent.roll(self.trait(agent))
        force.experience += bool(throw.successes)
        level = f"{'now' if throw.successes else 'still'} {troops.experience_name(agent.month, force.experience)}"
        agent.month.tell(events.Drilled(agent.holding.master, troops.title(force), str(throw), level))


class Outfit(UnitOrder, frozen=True):
    """Buy a unit or a levy better arms, which upgrade its attacks."""

    label = "Outfit a unit"

    def unfit(self, agent: Agent, force: Soldiery) -> Refusal:
        most = agent.month.tables[Troops].most_outfits
        return f"A unit can be outfitted {most} times at most." if force.outfits >= most else None

    def price(self, agent: Agent) -> int:
        return agent.month.tables[Troops].outfit_cost

    def promise(self, agent: Agent) -> str:
        force = self.force(agent)
        return f"The {troops.title(force)} will attack with {troops.attack_pool(agent.month, force).upgraded(1)}."

    def perform(self, agent: Agent) -> None:
        force = self.force(agent)
        force.outfits += 1
        pool = troops.attack_pool(agent.month, force)
        agent.month.tell(events.Outfitted(agent.holding.master, troops.title(force), str(pool)))


class AppointCaptain(UnitOrder, frozen=True):
    """Give a unit or a levy a captain, in place of any that it has."""

    label = "Appoint a captain"
    repeats = False

    captain: Annotated[Anyone, Meta(description="Yourself or a friend. Leave it empty to hire a stranger.")] = ""

    def unfit(self, agent: Agent, force: Soldiery) -> Refusal:
        if self.captain and (led := troops.command_of(agent.month, agent.month.living[self.captain])):
            # Whether he serves another holding is that holding's secret: he will simply decline.
            return f"He already leads the {troops.title(led)}." if led.holding is agent.holding else None
        return None

    def price(self, agent: Agent) -> int:
        return agent.month.tables[Troops].captain_cost

    def promise(self, agent: Agent) -> str:
        if not self.captain:
            return "A card gives his Leadership."
        return "His Leadership is half his military ability, while he is in Paris."

    def petitions(self, month: Month, man: Character) -> list[Petition]:
        gentleman, holding = month.living.get(self.captain), holding_of(month, man)
        if gentleman is None or gentleman is man or holding is None:
            return []
        return [Petition(CAPTAINCIES, gentleman, man.key, f"{man} asks you to captain a unit at {holding}.")]

    def accepts(self, month: Month, ruler: Character) -> bool:
        if troops.command_of(month, month.living[self.captain]):
            return False
        answer = next((petition.answer(month) for petition in self.petitions(month, ruler)), ACCEPT)
        persuasion = Target(month.tables[Troops].serves_on)
        return answer == ACCEPT or (answer == ROLL and bool(month.attempt(persuasion, ruler, "a captaincy")))

    def perform(self, agent: Agent) -> None:
        month, holding, force = agent.month, agent.holding, self.force(agent)
        gentleman = month.living.get(self.captain)
        if gentleman and holding.ruler and not self.accepts(month, holding.ruler):
            receive(month, holding, self.price(agent), "A captain’s fee returned")
            month.tell(events.CaptaincyDeclined(holding.master, gentleman))
            return
        if gentleman:
            force.officer, force.captain, force.leadership = gentleman, "", troops.leadership_of(month, gentleman)
        else:
            card = next(deal(month, agent.roller, "the captain’s card"))
            force.officer, force.captain = None, new_name(month, holding.key)
            force.leadership = card.calibre(month).leadership
        friend = gentleman if gentleman is not holding.ruler else None
        name = str(gentleman or force.captain)
        month.tell(events.CaptainAppointed(holding.master, friend, name, troops.title(force), force.leadership))


class Disband(UnitOrder, frozen=True):
    """Pay off a unit of men-at-arms. Nothing of its price comes back."""

    label = "Disband a unit"
    repeats = False

    def unfit(self, agent: Agent, force: Soldiery) -> Refusal:
        if isinstance(force, Settlement):
            return "Only men-at-arms can be disbanded. A levy is stood down, as one of your affairs."
        raiding = at_home(agent.month, force) < troops.fit_men(agent.month, force)
        return f"The {force} are out on a raid." if raiding else None

    def promise(self, agent: Agent) -> str:
        return f"The {self.force(agent)} will need no more support."

    def perform(self, agent: Agent) -> None:
        force = self.force(agent)
        agent.month.world.remove(force)
        agent.month.tell(events.Disbanded(agent.holding.master, force.name))
