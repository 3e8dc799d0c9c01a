from collections.abc import Mapping
from itertools import islice
from typing import Annotated

from msgspec import Meta

from arcadia.engine.events import listed
from arcadia.engine.orders import Pick
from characters.models import Character
from characters.month import Month, Place
from characters.order import Activity, Another, Crowns, Preview, Refusal
from characters.rules.money import tied_purse
from characters.tables.property import Residence
from society.models.occasions import HELD_BY, Occasion
from society.orders.outings import Carouse, GoingOut, Pleasures, WithLady
from society.rules.contests import Attendance, contests
from society.rules.fixtures import occasions, on_in, place_of, setting_of
from society.rules.guests import on_list, queue_for, who_may_come
from society.rules.occasions import Doors, in_words, status_for_winning
from society.rules.toadying import glamour, toadying
from society.rules.wagers import greatest_stake
from society.tables.occasions import Occasions

LONGEST_ENTRY = 400
ENTRIES = (Occasion.Contest.VOTED, Occasion.Contest.JUDGED)

AnyOccasion = Annotated[
    str,
    Meta(max_length=200),
    Pick(occasions, "occasion", lambda month, _, occasion: occasion in on_in(month, month.date, month.week)),
]
Entry = Annotated[
    str,
    Meta(max_length=LONGEST_ENTRY, pattern=r"\A[^\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]*\Z"),
    Meta(title="My entry", description="A few lines, such as a poem or a costume. They are printed."),
]
Backed = Annotated[Another, Meta(title="On", description="Empty for yourself if you compete, or else for one by lot.")]
Quietly = Annotated[bool, Meta(title="Keep my name out of the diary")]


def beyond_his_means(month: Month, man: Character, crowns: int) -> Refusal:
    """Ruling: one who may not make a gift may not make it by way of a fee or a purse."""
    if crowns > greatest_stake(month, man) and (why := tied_purse(month, man)):
        return f"You may not hand another player more than {greatest_stake(month, man):,} crowns. {why}"
    return None


class GoToOccasion(GoingOut, frozen=True, tag="occasion"):
    """A week at a ball, a race or anything else in the diary. If it is your own, this holds it."""

    label = "Go to an occasion"
    repeats = False

    occasion: AnyOccasion
    compete: bool = False
    entry: Entry = ""
    vote: Annotated[Another, Meta(title="Vote for")] = ""
    stake: Annotated[Crowns, Meta(title="Wager")] = 0
    on: Backed = ""
    carouse: Carouse = False
    with_lady: WithLady = False
    quietly: Quietly = False

    @property
    def pleasures(self) -> Pleasures:
        return Pleasures(self.carouse, self.with_lady)

    @property
    def competes(self) -> bool:
        return self.compete or bool(self.entry.strip())

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        if any(each.month == month.date and month.week in (0, each.week) for each in occasions(month).values()):
            return None
        return f"The diary has nothing on {f'in week {month.week}' if month.week else 'this month'}."

    @classmethod
    def applies(cls, month: Month, option: str, given: Mapping[str, object]) -> bool:
        occasion = occasions(month).get(str(given.get("occasion")))
        contest = occasion.contest if occasion else ""
        if option in ("entry", "vote"):
            return contest in ENTRIES
        if option == "compete":
            return bool(contest) and contest not in ENTRIES
        return bool(contest) or option not in ("stake", "on")

    def check(self, month: Month, man: Character) -> Refusal:
        occasion = occasions(month)[self.occasion]
        if not occasion.is_on:
            return f"{occasion} has been called off."
        if occasion.month != month.date or month.week not in (0, occasion.week):
            return f"{occasion} is in week {occasion.week} of {occasion.month}."
        return self.at_the_door(month, man, occasion) or self.sport(month, man, occasion) or super().check(month, man)

    def at_the_door(self, month: Month, man: Character, occasion: Occasion) -> Refusal:
        if man is not occasion.host:
            if not on_list(occasion.guest_list, man):
                return f"{occasion} is only for {who_may_come(month, occasion.guest_list)}."
            return beyond_his_means(month, man, occasion.fee_for(man)) if occasion.host else None
        if not setting_of(month, man, occasion.premises):
            return f"You have no {occasion.premises} to hold it at."
        # A guest's forecast cannot know his host's debts.
        return beyond_his_means(month, man, occasion.purse) if month.played_for in (None, man) else None

    def sport(self, month: Month, man: Character, occasion: Occasion) -> Refusal:
        if not occasion.contest:
            return f"{occasion} has no contest to enter or wager on." if self.competes or self.stake else None
        if self.vote == man.key:
            return "You cannot vote for yourself."
        if self.stake > greatest_stake(month, man):
            return f"At your level you may stake up to {greatest_stake(month, man):,} crowns."
        if not self.competes:
            return None
        if self.stake and self.on not in ("", man.key):
            return "A competitor may back only himself."
        return contests()[occasion.contest].hindrance(month, man, self.entry.strip())

    def cost(self, month: Month, man: Character) -> int:
        occasion = occasions(month)[self.occasion]
        return occasion.fee_for(man) + occasion.purse * (man is occasion.host) + self.stake + super().cost(month, man)

    def preview(self, month: Month, man: Character) -> Preview:
        occasion, own = occasions(month)[self.occasion], super().preview(month, man)
        crowns, status, notes, chance = own.crowns, own.status, [], None
        if man is occasion.host:
            notes.append("You take the fees, and your guests toady to you.")
        elif host := occasion.host:
            setting = setting_of(month, host, occasion.premises)
            status += toadying(month, host, man)[1] + (glamour(month, setting, man) if setting else 0)
            notes.append(f"If {host} is there.")
        elif prize := occasion.prizes.all:
            crowns, status = crowns + max(prize.crowns, -man.cash - crowns), status + prize.status
        if self.competes and occasion.contest:
            field = month.tables[Occasions].usual_field
            chance = contests()[occasion.contest].chance(month, man, field)
            if chance is not None:
                notes.append(f"The chance is of beating {field - 1} ordinary men.")
            if won := first_prize(month, occasion, field):
                notes.append(f"The winner has {won}.")
        return Preview(crowns, status, chance, " ".join(notes))

    def partners(self, key: str) -> dict[str, Activity]:
        host = self.occasion.partition(HELD_BY)[2]
        return {host: GoToOccasion(occasion=self.occasion)} if host and host != key else {}

    def partner_missing(self, month: Month, man: Character) -> Refusal:
        occasion = occasions(month)[self.occasion]
        if not occasion.is_private or man is occasion.host:
            return None
        if not (occasion.host and self.is_shared_by(month, occasion.host)):
            return f"{occasion} was called off, since its host was not there."
        house = setting_of(month, occasion.host, occasion.premises)
        if not isinstance(house, Residence):
            return None
        coming = (each for each in queue_for(month, occasion.host, occasion.guest_list) if self.is_guest(month, each))
        return None if man in islice(coming, house.guests) else f"There was room for only {house.guests} guests."

    def is_shared_by(self, month: Month, other: Character) -> bool:
        doing = month.doing.get(other.key)
        return other.alive and isinstance(doing, GoToOccasion) and doing.occasion == self.occasion

    def is_guest(self, month: Month, other: Character) -> bool:
        return other is not occasions(month)[self.occasion].host and self.is_shared_by(month, other)

    def place(self, month: Month, man: Character) -> Place:
        return place_of(month, occasions(month)[self.occasion])

    def carry_out(self, month: Month, man: Character) -> None:
        occasion = occasions(month)[self.occasion]
        outing = self.set_out(month, man, occasion.called)
        if host := occasion.host:
            outing.host, outing.setting = None if man is host else host, setting_of(month, host, occasion.premises)
        attendance = Attendance(man, self.competes, self.entry.strip(), self.vote, self.on, self.stake)
        month.state(Doors)[occasion.key].append((attendance, outing))


def first_prize(month: Month, occasion: Occasion, field: int) -> str:
    if not occasion.is_private:
        return listed(in_words(month, occasion.prizes.first))
    purse = [f"{occasion.purse:,} crowns"] * bool(occasion.purse)
    return listed([*purse, f"{status_for_winning(month, field)} SP in a field of {field}"])
