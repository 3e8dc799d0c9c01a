from typing import Annotated

from arcadia.engine.dice import Target
from arcadia.engine.orders import Pick
from characters.models import Character, Grievance
from characters.month import Month, RuleState
from characters.order import Affair, Preview, Refusal
from characters.petitions import ACCEPT, ROLL, Petition, Policy
from duelling.events.cause import Apologised, ApologySpurned
from duelling.rules.cause import causes, satisfy
from duelling.tables.cause import Cause

APOLOGIES = Policy("apology", "Apologies offered to me", default=ROLL, called="apology")

Offended = Annotated[
    str, Pick(lambda month: month.living, "gentleman", lambda month, man, other: bool(causes(month, other, man)))
]


class Pardons(RuleState, set[tuple[str, str]]):
    """The keys of each man who has accepted an apology this month, and of the man who made it."""


class Apologise(Affair, frozen=True):
    """Beg the pardon of a man who has cause against you. If he accepts, his cause is at an end."""

    label = "Apologise"

    to: Offended

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return None if month.world.where(Grievance, against=man) else "Nobody has cause against you."

    def check(self, month: Month, man: Character) -> Refusal:
        offended = month.living[self.to]
        return None if causes(month, offended, man) else f"{offended} has no cause against you."

    def preview(self, month: Month, man: Character) -> Preview:
        return Preview(status=month.tables[Cause].apology_status, note="It costs the same if he will not hear you.")

    def petitions(self, month: Month, man: Character) -> list[Petition]:
        text = f"{man} begs your pardon. If you give it, you have no more cause against him."
        return [Petition(APOLOGIES, month.living[self.to], man.key, text, shows=Apologise(to=self.to))]

    def carry_out(self, month: Month, man: Character) -> None:
        table, offended = month.tables[Cause], month.living[self.to]
        month.award(man, table.apology_status, f"Apologised to {offended}")
        answer = self.petitions(month, man)[0].answer(month)
        if answer == ACCEPT or (answer == ROLL and month.attempt(Target(table.apology_accepted_on), man, "an apology")):
            satisfy(month, offended, man)
            month.state(Pardons).add((offended.key, man.key))
            month.tell(Apologised(man, offended))
        else:
            month.tell(ApologySpurned(man, offended))
