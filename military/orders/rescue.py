from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta

from arcadia.engine.dice import Modifier, odds
from arcadia.engine.orders import Pick
from arcadia.engine.tables import band
from characters.models import Character
from characters.month import Month
from characters.order import Activity, Affair, Another, Preview, Refusal
from characters.petitions import ACCEPT, REFUSE, YES_OR_NO, Petition, Policy
from military.orders.captivity import NO_PRISONERS, Captive, anyone_held, not_held
from military.orders.escape import MOST_COMPANIONS
from military.rules.escape import guard
from military.rules.rescue import Plan, RescuePlans, leadership, modifiers, rescue_lady
from military.tables.rescue import Rescuing
from society.models.ladies import Lady
from society.rules.abductions import abducted

RESCUES = Policy("rescue", "Requests to join a rescue", default=REFUSE, choices=YES_OR_NO)
Companions = Annotated[
    tuple[Another, ...], Meta(max_length=MOST_COMPANIONS, description="You go only if every one of them does.")
]
Abducted = Annotated[str, Pick(lambda month: month.world.keyed(Lady), "lady", lambda _, __, lady: bool(lady.abductor))]


def named(month: Month, man: Character, companions: Sequence[str]) -> list[Character]:
    return [month.living[key] for key in dict.fromkeys(companions) if key != man.key and key in month.living]


def prospects(month: Month, all_modifiers: Sequence[Modifier], cover: int = 0) -> Preview:
    by, dice = sum(by for _, by in all_modifiers), odds("2d6").items()
    raids = [(band(month.tables[Rescuing].raids, total + by), chance) for total, chance in dice]
    rolls = [(raid, total + cover, chance * each) for raid, chance in raids for total, each in dice]
    harm = sum(chance for raid, total, chance in rolls if total >= raid.death_on)
    capture = sum(chance for raid, total, chance in rolls if total in raid.captured_on)
    note = f"The chance that you are killed or must dice with death is {harm:.0%}, and of capture {capture:.0%} more."
    return Preview(chance=sum(chance for raid, chance in raids if raid.succeeds), note=note)


class Rescue(Affair, frozen=True):
    """Spend the month trying to free a prisoner of war. If he gets home, you are mentioned in despatches."""

    label = "Rescue a prisoner"

    prisoner: Captive
    companions: Companions = ()

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        if not anyone_held(month):
            return NO_PRISONERS
        return "You are too ill to ride." if man.ill else None

    def check(self, month: Month, man: Character) -> Refusal:
        return not_held(month.living[self.prisoner])

    def petitions(self, month: Month, man: Character) -> list[Petition]:
        text = f"{man} asks you to give up your month, and risk your life, to rescue {month.living[self.prisoner]}."
        about = f"{man.key}:{self.prisoner}"
        return [
            Petition(
                RESCUES, each, about, text, binding=False, shows=Rescue(prisoner=self.prisoner, companions=(each.key,))
            )
            for each in named(month, man, self.companions)
        ]

    def preview(self, month: Month, man: Character) -> Preview:
        men = [man, *named(month, man, self.companions)]
        return prospects(month, [*modifiers(month, men, planned=False), guard(month, [month.living[self.prisoner]])])

    def carry_out(self, month: Month, man: Character) -> None:
        """A companion who agrees need not order it himself; if he does, his own order stands."""
        plans, prisoner = month.state(RescuePlans), month.living[self.prisoner]
        plans[man] = Plan(prisoner, named(month, man, self.companions))
        for petition in self.petitions(month, man):
            if petition.answer(month) == ACCEPT and not petition.to.ill:
                plans.setdefault(petition.to, Plan(prisoner, [man]))


class RescueLady(Activity, frozen=True):
    """Ride to free a lady who has been carried off. All who do so in one week are one party."""

    label = "Rescue a lady"
    repeats = False

    lady: Abducted
    companions: Companions = ()

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return None if abducted(month) else "No lady is in need of rescue."

    def check(self, month: Month, man: Character) -> Refusal:
        return None if self.lady in abducted(month) else f"{month.world.keyed(Lady)[self.lady]} needs no rescue."

    def rides_too(self, month: Month, key: str) -> bool:
        other = month.doing.get(key)
        return isinstance(other, RescueLady) and other.lady == self.lady

    def partners(self, key: str) -> dict[str, Activity]:
        return {other: RescueLady(lady=self.lady, companions=(key,)) for other in self.companions}

    def partner_missing(self, month: Month, man: Character) -> Refusal:
        missing = next(
            (each for each in named(month, man, self.companions) if not self.rides_too(month, each.key)), None
        )
        return f"{missing} did not ride with you." if missing else None

    def invitations(self, month: Month, man: Character) -> Iterator[tuple[Petition, Activity]]:
        if lady := abducted(month).get(self.lady):
            text, about = f"{man} asks you to risk your life for a week, to rescue {lady}.", f"{man.key}:{self.lady}"
            for each in named(month, man, self.companions):
                acceptance = RescueLady(lady=self.lady, companions=(man.key,))
                shown = RescueLady(lady=self.lady, companions=(each.key,))
                yield Petition(RESCUES, each, about, text, binding=False, shows=shown), acceptance

    def preview(self, month: Month, man: Character) -> Preview:
        men = [man, *named(month, man, self.companions)]
        return prospects(month, modifiers(month, men, planned=True), cover=leadership(month, men)[1])

    def carry_out(self, month: Month, man: Character) -> None:
        """The first of the party plays out the week for them all."""
        keys = [key for key in month.doing if key in month.living and self.rides_too(month, key)]
        men, lady = [month.living[key] for key in keys], abducted(month)[self.lady]
        for key in keys:
            del month.doing[key]
        rescue_lady(month, men, lady)
        if lady.abductor:
            for each in men:
                month.falter(each)
