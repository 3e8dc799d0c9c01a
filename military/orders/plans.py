from typing import Annotated, TypeVar

from msgspec import Meta

from arcadia.engine.calendar import Moon
from arcadia.engine.events import listed
from characters.models import Character, Rank
from characters.month import Month
from characters.order import AT_LARGE, Affair, Preview, Refusal
from military.rules.formation import brigade_names, missions_in_words, plan_of
from society.rules.offices import holder

MINISTER_OF_STATE, MINISTER_OF_WAR = "minister-of-state", "minister-of-war"
Column = Annotated[int, Meta(ge=1, le=6)]


class Decision(Affair, frozen=True):
    """The year's plans are made as the month opens, by reading these from the sheet."""

    where = AT_LARGE

    def check(self, month: Month, man: Character) -> Refusal:
        return "This is decided before any other affair, so it can have no conditions." if self.when else None

    def carry_out(self, month: Month, man: Character) -> None:
        """The opening has done it already."""


D = TypeVar("D", bound=Decision)


def decided(month: Month, man: Character | None, kind: type[D]) -> D | None:
    """The first such order that he has given and may give."""
    if man is None or man.key not in month.sheets:
        return None
    given = (each for each in month.sheets[man.key].affairs if isinstance(each, kind))
    return next((each for each in given if not each.refusal(month, man)), None)


class Commit(Decision, frozen=True):
    """As Minister of State, choose which brigades go to next summer's war."""

    label = "Commit brigades to the war"

    column: Annotated[Column, Meta(description="Of the Force Commitment table.")] = 1

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        if holder(month, MINISTER_OF_STATE) is not man:
            return "You are not the Minister of State."
        return None if month.date.month == Moon.SEPTEMBER else "Brigades are committed in September."

    def preview(self, month: Month, man: Character) -> Preview:
        return Preview(note=f"Sends the {listed(brigade_names(month, self.column))}.")


class Organise(Decision, frozen=True):
    """As marshal, choose how many divisions and armies to form. You get the nearest that the commitment allows."""

    label = "Organise the armies"

    divisions: Annotated[int, Meta(ge=0, le=3)] = 0
    armies: Annotated[int, Meta(ge=0, le=2)] = 0

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        if man.rank != Rank.MARSHAL:
            return "You are not the marshal."
        return None if month.date.month == Moon.SEPTEMBER else "The armies are organised in September."


class Deploy(Decision, frozen=True):
    """As Minister of War, choose each brigade's mission for the summer."""

    label = "Deploy the brigades"

    column: Annotated[Column, Meta(description="Of the Force Deployment table.")] = 1

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        if holder(month, MINISTER_OF_WAR) is not man:
            return "You are not the Minister of War."
        if month.date.month != Moon.MAY:
            return "The brigades are deployed in May."
        return None if plan_of(month) else "No brigade is committed this summer."

    def preview(self, month: Month, man: Character) -> Preview:
        plan = plan_of(month)
        return Preview(note=f"Orders {listed(missions_in_words(month, plan, self.column))}." if plan else "")
