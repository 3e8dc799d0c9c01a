"""What the theatre, the academy and the lottery share: a man at the head of each, and a record of their results."""

from dataclasses import dataclass

from msgspec import Struct

from arcadia.engine.dice import Target, hoped_for
from arcadia.engine.events import Event
from characters.decisions import Decision, amended
from characters.models import Character
from characters.month import Month
from characters.petitions import ACCEPT, ROLL, Petition, Policy
from society.models.arts import Laurels
from society.rules.influence import level_of, sway
from society.rules.offices import holder, office

NOTICES = "notice"


class Notice(Struct, frozen=True):
    """A result, kept for the playbill."""

    title: str
    by: str
    verdict: str
    good: bool | None = None


def post_notice(month: Month, event: Event, notice: Notice) -> None:
    month.tell(event)
    month.exhibit(NOTICES, event.topic, notice)


def laurels_of(month: Month, man: Character) -> Laurels:
    return month.world.first(Laurels, man=man) or month.world.add(Laurels(man=man), man)


@dataclass(frozen=True)
class Judge:
    """The holder of an office, who accepts or refuses what is submitted to him."""

    office: str
    styled: str
    #: What is submitted, as `influence` spells it.
    matter: str
    policy: Policy

    def name(self, month: Month) -> str:
        post = office(month, self.office)
        return str(post.incumbent) if post and not post.vacant else self.styled

    def petition(self, month: Month, man: Character, about: str, text: str) -> Petition | None:
        judge = holder(month, self.office)
        return Petition(self.policy, judge, f"{man.key}:{about}", text) if judge and judge is not man else None

    def accepts(self, month: Month, man: Character, petition: Petition | None, target: Target) -> bool:
        if petition and (answer := petition.answer(month)) != ROLL:
            return answer == ACCEPT
        if not holder(month, self.office):
            target = amended(target, sway(month, man, self.matter, level_of(month, self.office)))
        return bool(month.attempt(hoped_for(target), man, f"the {self.matter}’s acceptance"))

    def rolls(self, month: Month, target: Target) -> list[Decision]:
        """The decision that favours could move, if an NPC will make it."""
        if holder(month, self.office):
            return []
        outcome = f"His {self.matter} accepted"
        return [Decision(self.matter, outcome, self.name(month), level_of(month, self.office), target)]
