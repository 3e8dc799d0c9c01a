from collections.abc import Iterator

from arcadia.engine.tables import band
from characters import hooks
from characters.foresight import as_far_as_foreseen
from characters.models import Character, Grievance
from characters.month import Month
from characters.petitions import ACCEPT, ROLL, Petition, Policy
from characters.rules.records import give_cause
from domains.events.diplomacy import TreatyDeclined, TreatyLapsed, TreatySigned
from domains.models import Border, Holding, Post, Treaty
from domains.rules.deeds import PERSUASION, Agent
from domains.rules.holdings import borders, holding_of, within
from domains.rules.traits import Trait
from domains.tables.diplomacy import Diplomacy, Rating

TREATIES = Policy("treaty", "Treaties offered to my holding", default=ROLL, switch="holdings")
TRADE, ALLIANCE = "trade", "alliance"


def rating(month: Month, border: Border) -> Rating:
    return band(month.tables[Diplomacy].ratings, border.relationship)


def terms_in_words(month: Month, border: Border) -> str:
    return f"{rating(month, border).name.lower()} ({border.relationship:+})".replace("+0", "0").replace("-", "−")


def shift_relationship(month: Month, border: Border, by: int) -> None:
    border.relationship = within(border.relationship + by, month.tables[Diplomacy].greatest_relationship)


def persuasion(agent: Agent, border: Border) -> Trait:
    mood = rating(agent.month, border)
    return agent.trait(PERSUASION, [(mood.name.lower(), mood.modifier)])


def wrong(month: Month, victim: Holding, culprit: Holding) -> None:
    if victim.ruler and culprit.ruler:
        give_cause(month, victim.ruler, culprit.ruler, Grievance.Kind.HOLDING, from_next_month=True)


def treaties(month: Month, border: Border) -> list[Treaty]:
    return [treaty for treaty in month.world.where(Treaty, border=border) if treaty.signed]


def partners(month: Month, holding: Holding, kind: str) -> list[Holding]:
    bound = (each for each in borders(month, holding).values() if any(t.kind == kind for t in treaties(month, each)))
    return [border.across_from(holding) for border in bound]


def offer(month: Month, proposer: Holding, to: Character, kind: str) -> Petition:
    months = month.tables[Diplomacy].treaty_months
    text = f"{proposer.master} of {proposer} offers you a treaty of {kind}, for {months} months."
    return Petition(TREATIES, to, f"{proposer.key}:{kind}", text)


def negotiate(agent: Agent, border: Border, kind: str) -> None:
    month, holding, _ = agent
    neighbour = border.across_from(holding)
    answer = offer(month, holding, neighbour.ruler, kind).answer(month) if neighbour.ruler else ROLL
    throw = agent.roll(persuasion(agent, border)) if answer == ROLL else None
    if answer == ACCEPT or (throw and throw.successes):
        until = month.date + (month.tables[Diplomacy].treaty_months - 1)
        month.world.add(Treaty(border=border, kind=kind, until=until), border, kind)
        month.tell(TreatySigned(holding.master, neighbour.master, holding, neighbour, kind, until))
    else:
        why = f" ({throw})" if throw else ""
        month.tell(TreatyDeclined(holding.master, neighbour.master, holding, neighbour, kind, why))


def send_envoy(month: Month, border: Border, kind: str) -> None:
    """An NPC lord's offer to a character waits a month, so that it can be answered on a sheet."""
    month.world.add(Treaty(border=border, kind=kind, until=month.date + 1, signed=False), border, kind, "offer")


@hooks.questions.join
def questions(month: Month, man: Character) -> Iterator[Petition]:
    if holding := holding_of(month, man):
        for border in borders(month, holding).values():
            for treaty in month.world.where(Treaty, border=border):
                if not treaty.signed:
                    yield offer(month, border.across_from(holding), man, treaty.kind)


def review_treaties(month: Month) -> None:
    """Last month's offers are answered, and treaties that have run their term lapse."""
    for treaty in sorted(month.world.all(Treaty), key=lambda treaty: treaty.key):
        one, other = treaty.border.one, treaty.border.other
        if not treaty.signed:
            month.world.remove(treaty)
            with as_far_as_foreseen():
                negotiate(Agent(month, other if one.ruler else one, Post.RULER), treaty.border, treaty.kind)
        elif treaty.until < month.date:
            month.world.remove(treaty)
            month.tell(TreatyLapsed((one.master, other.master), one, other, treaty.kind))
