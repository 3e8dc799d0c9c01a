from typing import Annotated

from msgspec import Meta

from arcadia.engine.dice import Modifier, Target
from arcadia.engine.orders import Pick
from characters.models import Character
from characters.month import Month, RuleState
from characters.order import Affair, Another, Preview, Refusal
from characters.petitions import ACCEPT, REFUSE, ROLL, Petition, Policy
from society.events.arrests import Denounced, DenouncedInVain
from society.rules.arrests import arrest, immune
from society.rules.docket import prosecutor
from society.rules.influence import level_of, sway
from society.rules.offices import COMMISSIONER, holder
from society.tables.arrests import Arrests
from society.tables.trials import Offence, Trials

DENUNCIATIONS = Policy(
    "denunciation",
    "Denunciations made to me as Commissioner",
    default=ROLL,
    choices={ACCEPT: "Arrest him", REFUSE: "Ignore it", ROLL: "Leave it to the dice"},
    switch="crime",
)
OFFENCES = Pick(
    lambda month: month.tables[Trials].offences,
    "charge",
    label=lambda each: f"{each.name.capitalize()} ({each.gravity})",
)


class Warrants(RuleState, set[str]):
    """The Commissioners who have made this month's arrest."""


class Informers(RuleState, set[tuple[str, str]]):
    """Who has denounced whom this month."""


class Accusation(Affair, frozen=True):
    accused: Another
    charge: Annotated[str, OFFENCES, Meta(title="On a charge of")]

    def offence(self, month: Month) -> Offence:
        return month.tables[Trials].offences[self.charge]

    def check(self, month: Month, man: Character) -> Refusal:
        return "You cannot accuse yourself." if self.accused == man.key else immune(month, month.living[self.accused])


class Arrest(Accusation, frozen=True):
    """As Commissioner, have one man a month arrested. He is tried next month."""

    label = "Make an arrest"

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        if holder(month, COMMISSIONER) is not man:
            return "Only the Commissioner of Public Safety makes arrests. Anyone may denounce a man to him."
        return "You may make only one arrest a month." if man.key in month.state(Warrants) else None

    def preview(self, month: Month, man: Character) -> Preview:
        office = " and your office" if self.offence(month).gravity == "serious" else ""
        return Preview(note=f"An acquittal would cost you {month.tables[Trials].acquittal_costs} SP{office}.")

    def carry_out(self, month: Month, man: Character) -> None:
        month.state(Warrants).add(man.key)
        arrest(month, month.living[self.accused], self.charge)


class Denounce(Accusation, frozen=True):
    """Accuse a man to the Commissioner of Public Safety. Nobody else learns your name."""

    label = "Denounce"

    def check(self, month: Month, man: Character) -> Refusal:
        if holder(month, COMMISSIONER) is man:
            return "You are the Commissioner: make an arrest instead."
        if (man.key, self.accused) in month.state(Informers):
            return "You may denounce a man only once a month."
        return super().check(month, man)

    def target(self, month: Month, *modifiers: Modifier) -> Target:
        return Target(month.tables[Arrests].denunciation_heeded_on, modifiers=modifiers)

    def petitions(self, month: Month, man: Character) -> list[Petition]:
        accused = month.living[self.accused]
        commissioner, text = prosecutor(month, accused), f"{man} denounces {accused} for {self.offence(month).name}."
        about = f"{man.key}:{self.accused}:{self.charge}"
        return [Petition(DENUNCIATIONS, commissioner, about, text)] if commissioner else []

    def preview(self, month: Month, man: Character) -> Preview:
        if commissioner := prosecutor(month, month.living[self.accused]):
            return Preview(note=f"{commissioner} decides whether to arrest him.")
        return Preview(chance=self.target(month).chance, note="If he is arrested, he is tried next month.")

    def heeded(self, month: Month, man: Character) -> bool:
        for petition in self.petitions(month, man):
            if (answer := petition.answer(month)) != ROLL:
                return answer == ACCEPT
        influence = sway(month, month.living[self.accused], "denunciation", level_of(month, COMMISSIONER), adverse=True)
        return bool(month.attempt(self.target(month, influence), man, "denunciation", secret=True))

    def carry_out(self, month: Month, man: Character) -> None:
        month.state(Informers).add((man.key, self.accused))
        accused, heeded = month.living[self.accused], self.heeded(month, man)
        month.tell((Denounced if heeded else DenouncedInVain)(man, accused, self.offence(month).name))
        if heeded:
            arrest(month, accused, self.charge)
