from collections import Counter
from typing import Annotated

from msgspec import Meta

from arcadia.engine.orders import Form, Pick
from characters.order import Refusal
from domains.models import Post, Unit
from domains.orders.commands import Dealing, is_his
from domains.rules import raids
from domains.rules.battle import Band, Side
from domains.rules.deeds import BATTLE, STREETWISE, Agent
from domains.rules.diplomacy import treaties
from domains.rules.espionage import latest_on_troops
from domains.rules.holdings import official
from domains.tables.raids import Raids
from domains.tables.troops import Troops

MOST_DETACHMENTS = 12
Men = Annotated[int, Meta(ge=0, le=10_000)]


class Detachment(Form, frozen=True):
    unit: Annotated[str, Pick(lambda month: month.world.keyed(Unit), "unit", is_his)]
    men: Men = 0


class Raid(Dealing, frozen=True):
    """Send men-at-arms to plunder a neighbour. While they are gone, they defend nothing."""

    label = "Raid a neighbour"
    action = "raid"

    men: Annotated[Men, Meta(description="In fives, each from one unit: your best, unless you name them.")] = 0
    scout: Annotated[bool, Meta(title="Send the inquisitor’s scouts first")] = False
    abort_above: Annotated[Men, Meta(title="Turn back if the scouts find a CV above")] = 0
    units: Annotated[tuple[Detachment, ...], Meta(max_length=MOST_DETACHMENTS, title="Unit by unit")] = ()

    def raiders(self, agent: Agent) -> Side:
        if not self.units:
            return Side(agent, raids.best_men(agent.month, agent.holding, self.men))
        named: Counter[str] = Counter()
        for detachment in self.units:
            named[detachment.unit] += detachment.men
        return Side(agent, [Band(agent.month.world.keyed(Unit)[key], men) for key, men in named.items() if men])

    def obstacle(self, agent: Agent) -> Refusal:
        if reason := super().obstacle(agent) or self.miscounted(agent):
            return reason
        if self.scout and not official(agent.month, agent.holding, Post.INQUISITOR):
            return f"Scouting needs an inquisitor, and {agent.holding} has none."
        return None

    def miscounted(self, agent: Agent) -> Refusal:
        month, holding, _ = agent
        file, ready = month.tables[Troops].men_per_file, raids.men_to_send(month, holding)
        if ready < file:
            return f"A raid needs at least {file} men-at-arms of one unit, and {holding} has none such to send."
        raiders = self.raiders(agent)
        for band in raiders.bands:
            if band.force.holding is not holding:
                return f"Name only the units of {holding}."
            if band.men > (fit := raids.at_home(month, band.force)):
                return f"The {band.force} have {fit} men to send, not {band.men}."
            if self.units and band.men % file:
                return f"Each unit sends a multiple of {file} men, so the {band.force} cannot send {band.men}."
        if self.units and self.men not in (0, raiders.men):
            return f"The units that you name send {raiders.men} men, not {self.men}."
        if not raiders.men or raiders.men % file or self.men > ready:
            return f"Send a multiple of {file} men, from {file} to {ready}."
        return None

    def price(self, agent: Agent) -> int:
        return agent.month.tables[Raids].scouting_cost * self.scout

    def promise(self, agent: Agent) -> str:
        month, holding, other, raiders = agent.month, agent.holding, self.other(agent), self.raiders(agent)
        words = [f"{raiders.men} men of CV {raiders.combat_value}, with {agent.trait(BATTLE)}."]
        if report := latest_on_troops(month, holding, other):
            words.append(f"The {report.factor} of {other} in {report.date}: {report.finding}.")
        else:
            words.append(f"You know nothing of the troops at {other}.")
        if self.scout:
            scouting = Agent(month, holding, Post.INQUISITOR).trait(STREETWISE)
            words.append(f"The scouts’ chance: {scouting.odds(month)}.")
        if treaties(month, self.border(agent)):
            words.append(f"This breaks a treaty, and will cost you {month.tables[Raids].perfidy_status_lost} SP.")
        return " ".join(words)

    def perform(self, agent: Agent) -> None:
        foray = raids.Foray(self.raiders(agent), self.other(agent), self.scout, self.abort_above)
        agent.month.state(raids.Forays).append(foray)
