from typing import Annotated

from msgspec import Meta

from characters.models import Character
from characters.month import Month, RuleState
from characters.order import Affair, Another, Preview, Refusal
from characters.petitions import ACCEPT, REFUSE, ROLL, YES_OR_NO, Petition, Policy
from duelling.rules.arms import comrades, relation
from duelling.rules.cause import CAUSES, causes
from duelling.tables.challenges import Challenges

TO_THE_DEATH, ABSTAIN = "to-the-death", "abstain"
MORTAL_ANSWERS = {TO_THE_DEATH: "Accept, to the death", ACCEPT: "Accept on ordinary terms", REFUSE: "Refuse"}
VERDICTS = {ACCEPT: "He has cause", REFUSE: "He lacks cause"}
CHALLENGES = Policy(
    "challenge", "Challenges", ROLL, {ROLL: "As my duelling orders say", **YES_OR_NO}, called="challenge", terms_after=1
)
VOTES = Policy(
    "cause",
    "Votes on whether a challenge has cause",
    ABSTAIN,
    {**VERDICTS, ABSTAIN: "Abstain"},
    called="call for a vote",
)

Reason = Annotated[
    str,
    Meta(max_length=200, pattern=r"\A[^\x00-\x1f\x7f]*\Z"),
    Meta(description="Printed in the gazette, and judged if you have no recorded cause."),
]


class Cartels(RuleState, dict[tuple[str, str], "Challenge"]):
    """This month's challenges, by the keys of the challenger and his opponent."""


def unable_to_fight(man: Character) -> Refusal:
    if not man.in_paris:
        return f"{man} is {man.get_whereabouts_display()}."
    return f"{man} is too ill to fight." if man.ill else None


class Challenge(Affair, frozen=True):
    """Call a man out. The duel is fought before the month’s first week."""

    label = "Challenge to a duel"

    opponent: Another
    reason: Reason = ""
    second: Another = ""
    to_the_death: Annotated[bool, Meta(description="Only if he agrees; otherwise on ordinary terms.")] = False
    offer_weapons: Annotated[bool, Meta(title="Offer him the choice of weapons")] = False

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return "You are too ill to fight." if man.ill else None

    def check(self, month: Month, man: Character) -> Refusal:
        if self.opponent == man.key:
            return "Name somebody other than yourself."
        if self.second in (man.key, self.opponent):
            return "Your second must be a third gentleman."
        if (man.key, self.opponent) in month.state(Cartels):
            return "You have already challenged him this month."
        return unable_to_fight(month.living[self.opponent])

    def preview(self, month: Month, man: Character) -> Preview:
        table, opponent = month.tables[Challenges], month.living[self.opponent]
        warning = " He is of your own regiment: if you fight, you are both disgraced." * comrades(man, opponent)
        if recorded := causes(month, man, opponent):
            return Preview(note=f"You have cause: {CAUSES[recorded[0].kind]}.{warning}")
        judge = "the GM finds" if table.judged_by == "gm" else "the players vote"
        return Preview(status=table.without_cause_status, note=f"Unless {judge} that you have cause.{warning}")

    def petitions(self, month: Month, man: Character) -> list[Petition]:
        return [self.cartel(month, man), *self.ballots(month, man)]

    def cartel(self, month: Month, man: Character) -> Petition:
        opponent = month.living[self.opponent]
        price = -month.tables[Challenges].price_of_refusal(opponent.social_level)
        sentences = (
            f"{man} challenges you to a duel{' to the death' * self.to_the_death}{self.quoted}.",
            "He offers you the choice of weapons." * self.offer_weapons,
            "He has cause." if causes(month, man, opponent) else "His cause has yet to be judged.",
            f"Refusing a man with cause costs {price} SP, unless you are under half endurance.",
            "He is of your own regiment: if you fight, you are both disgraced." * comrades(man, opponent),
        )
        about = f"{man.key}:{TO_THE_DEATH}" if self.to_the_death else man.key
        answers = MORTAL_ANSWERS if self.to_the_death else YES_OR_NO
        shown = Challenge(opponent=self.opponent, to_the_death=self.to_the_death, offer_weapons=self.offer_weapons)
        return Petition(CHALLENGES, opponent, about, " ".join(filter(None, sentences)), answers, shows=shown)

    def ballots(self, month: Month, man: Character) -> list[Petition]:
        """Where the players judge cause: one for each, but for the two men and their own and friendly regiments."""
        principals = man, opponent = man, month.living[self.opponent]
        if month.tables[Challenges].judged_by != "vote" or causes(month, man, opponent):
            return []
        return [
            Petition(VOTES, voter, f"{man.key}:{opponent.key}", self.question(month, man), binding=False, hoped=False)
            for voter in month.cached(electorate)
            if all(voter is not each and relation(month, each, voter) != "friendly" for each in principals)
        ]

    def question(self, month: Month, man: Character) -> str:
        return f"{man} challenges {month.living[self.opponent]}{self.quoted}. Has he cause?"

    @property
    def quoted(self) -> str:
        return f": “{self.reason}”" if self.reason else ""

    def carry_out(self, month: Month, man: Character) -> None:
        month.state(Cartels)[man.key, self.opponent] = self


def electorate(month: Month) -> list[Character]:
    return [man for man in month.men() if not man.temperament]
