from typing import Annotated

from msgspec import Meta

from characters.models import Character
from characters.month import Month, RuleState
from characters.order import AT_LARGE, Activity, Affair, Another, Preview, Refusal
from characters.petitions import Petition
from characters.rules.status import lose_level
from society.events.church import Condemned, KeptOffices, LeftChurch, Ordained, Praised, Preached
from society.rules.candidates import in_disfavour, want_of_station
from society.rules.clergy import a_layman, position_of, set_position
from society.rules.influence import pressure
from society.rules.ladies import wife_of
from society.rules.offices import kind_of, lose_office, offices_of
from society.rules.preferment import Aspirants, chance_of_vacancy, steps_above, suits
from society.tables.church import Church


class TakeOrders(Affair, frozen=True):
    """Become a priest. You owe the church its weeks of duty from this month."""

    label = "Take holy orders"

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        table = month.tables[Church]
        if man.church:
            return "You are already in holy orders."
        if man.regiment or man.rank:
            return "A soldier must resign before he takes orders."
        if wife_of(month, man):
            return "A married man cannot take orders."
        needed = table.positions[table.lowest].minimum_level
        return None if man.social_level >= needed else f"A priest needs social level {needed}."

    def preview(self, month: Month, man: Character) -> Preview:
        priest = month.tables[Church].positions[month.tables[Church].lowest]
        return Preview(
            note=f"{priest.status} SP and {priest.pay} crowns a month, for {priest.duty_weeks} weeks of duty."
        )

    def carry_out(self, month: Month, man: Character) -> None:
        man.church = month.tables[Church].lowest
        month.tell(Ordained(man))


class LeaveChurch(Affair, frozen=True):
    """Return to the world. It costs a social level, and any office that you held as a churchman."""

    label = "Leave the church"

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return a_layman(month, man)

    def carry_out(self, month: Month, man: Character) -> None:
        month.tell(LeftChurch(man))
        set_position(month, man, "")
        for post in offices_of(month, man):
            kind = kind_of(month, post)
            if kind.open_to and kind.open_to.church and any(want_of_station(month, man, kind)):
                lose_office(month, man, post)
        lose_level(month, man)


class SeekPreferment(Affair, frozen=True):
    """Try for a vacancy one step up. A bishop with the social level for it tries for cardinal first."""

    label = "Seek preferment"
    where = AT_LARGE

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        if reason := a_layman(month, man) or in_disfavour(month, man):
            return reason
        step = next(iter(steps_above(month, man).values()), None)
        if step is None:
            return "There is no higher place in the church of France."
        if man.social_level < step.minimum_level:
            return f"To be {step.name} you need social level {step.minimum_level}."
        if not month.date.opens_season:
            return f"Preferment is next granted in {month.date.season_start + 3}."
        return "You are already seeking it." if man.key in month.state(Aspirants) else None

    def preview(self, month: Month, man: Character) -> Preview:
        if not (sought := suits(month, man)):
            return Preview()
        suit, vacancy = sought[0], chance_of_vacancy(month, sought[0].key)
        note = f"The chance of a vacancy for a {suit.name.lower()} is {vacancy:.0%}"
        if suit.patron.man:
            return Preview(note=f"{note}, and the choice lies with {suit.patron}.")
        decision = suit.decision(month)
        favour = decision.chance(pressure(month, man, suit.what, decision.level))
        return Preview(chance=vacancy * favour, note=f"{note}, and of your pleasing {suit.patron} {favour:.0%}.")

    def petitions(self, month: Month, man: Character) -> list[Petition]:
        return [petition for suit in suits(month, man) for petition in suit.petitions(month)]

    def carry_out(self, month: Month, man: Character) -> None:
        month.state(Aspirants)[man.key] = man


class ChurchDuty(Activity, frozen=True):
    """Say Mass, hear confessions and visit the sick."""

    label = "Church duties"
    duty = "church"

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return a_layman(month, man)

    def carry_out(self, month: Month, man: Character) -> None:
        month.tell(KeptOffices(man))


class Preachers(RuleState, set[str]):
    """Those who have preached this month."""


class Sermon(Activity, frozen=True):
    """Praise or condemn a gentleman from the pulpit, and keep the collection. It counts as a week of duty."""

    label = "Preach a sermon"
    duty = "church"

    subject: Annotated[Another, Meta(description="Leave it empty to preach on nobody in particular.")] = ""
    praise: Annotated[bool, Meta(title="Praise him", description="Otherwise you condemn him.")] = False

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return "You may preach only once a month." if man.key in month.state(Preachers) else a_layman(month, man)

    def check(self, month: Month, man: Character) -> Refusal:
        return "You cannot preach on yourself." if self.subject == man.key else None

    def preview(self, month: Month, man: Character) -> Preview:
        if (position := position_of(month, man)) is None:
            return Preview()
        effect = f"He {'gains' if self.praise else 'loses'} {position.sermon} SP. " if self.subject else ""
        return Preview(note=f"{effect}The collection is {position.collection} to {6 * position.collection} crowns.")

    def carry_out(self, month: Month, man: Character) -> None:
        position = month.tables[Church].positions[man.church]
        month.state(Preachers).add(man.key)
        month.credit(man, month.roll("1d6", man, "collection").total * position.collection, "The collection")
        if subject := month.living.get(self.subject):
            month.award(subject, position.sermon if self.praise else -position.sermon, f"A sermon by {man}")
            month.tell((Praised if self.praise else Condemned)(man, subject, position.name, position.sermon))
        else:
            month.tell(Preached(man))
