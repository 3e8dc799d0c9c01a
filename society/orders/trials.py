from typing import Annotated

from msgspec import Meta

from arcadia.engine.orders import Pick
from characters.models import Character
from characters.month import Month
from characters.order import Affair, Preview, Refusal
from characters.petitions import ACCEPT, REFUSE, ROLL, Policy
from society.events.trials import Sworn
from society.rules.docket import DEFENCE, PROSECUTION, Evidence, docket, on_trial
from society.tables.trials import Trials

VERDICTS = Policy(
    "verdict",
    "Cases that I judge",
    default=ROLL,
    choices={ACCEPT: "Guilty", REFUSE: "Not guilty", ROLL: "Leave it to the dice"},
)
PROSECUTIONS = Policy(
    "prosecute",
    "Cases that I bring as Commissioner",
    default=ACCEPT,
    choices={ACCEPT: "Prosecute", REFUSE: "Drop it"},
    switch="crime",
)
TAKE_SPOILS = Policy(
    "take_confiscated", "As Commissioner, take my share of confiscated property", default=True, switch="crime"
)
ASSUME_PORTFOLIO = Policy(
    "assume_portfolio", "As Commissioner, assume a guilty minister’s portfolio", default=False, switch="crime"
)

#: A side may also be named as it is for influence: for or against the accused.
SIDES = {PROSECUTION: "The prosecution", DEFENCE: "The defence"}
OTHER_SPELLINGS = {"against": PROSECUTION, "for": DEFENCE, "defense": DEFENCE}

Accused = Annotated[
    str, Pick(lambda month: month.living, "gentleman", lambda m, man, each: each is not man and on_trial(m, each))
]
Side = Annotated[str, Pick(lambda _: SIDES | OTHER_SPELLINGS, "side", lambda _, __, side: side in SIDES.values())]


def courts_sit(month: Month) -> bool:
    return bool(docket(month, martial=False) or docket(month, martial=True))


class Testify(Affair, frozen=True):
    """Give evidence at a trial or court martial that is heard this month. The gazette will name you."""

    label = "Testify"

    trial: Annotated[Accused, Meta(title="At the trial of")]
    side: Annotated[Side, Meta(title="For")]

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return None if month.cached(courts_sit) else "Nobody is on trial this month."

    def check(self, month: Month, man: Character) -> Refusal:
        accused = month.living[self.trial]
        if accused is man:
            return "You cannot be a witness at your own trial."
        if not on_trial(month, accused):
            return f"{accused} is not on trial this month."
        if man in month.state(Evidence).get(accused.key, ()):
            return f"You are already a witness at the trial of {accused}."
        return None

    def preview(self, month: Month, man: Character) -> Preview:
        table = month.tables[Trials]
        weight = table.per_clergyman if man.church else table.per_witness
        return Preview(
            note=f"Moves a civil verdict by {weight}. Each side may call {table.witnesses_a_side} witnesses."
        )

    def carry_out(self, month: Month, man: Character) -> None:
        month.state(Evidence)[self.trial][man] = OTHER_SPELLINGS.get(self.side, self.side)
        month.tell(Sworn(man, month.living[self.trial], month.state(Evidence)[self.trial][man]))
