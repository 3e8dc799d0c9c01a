"""The ways in which an occasion's contest is decided. A higher app adds one by subclassing `Contest` in its rules."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import ClassVar, NamedTuple

from arcadia.engine import rooms
from arcadia.engine.dice import odds
from arcadia.engine.events import listed
from characters.models import Character, Weapon
from characters.month import Month
from characters.order import Refusal
from characters.rules.health import wound
from characters.tables.army import Army
from society.events import occasions as told
from society.models.occasions import Occasion
from society.proceedings import PLACES, Result, Showing
from society.tables.occasions import Occasions

#: The chance of each score. Whatever it lacks of 1 is the chance of not finishing.
Spread = Mapping[int, float]


class Attendance(NamedTuple):
    """A man who has come, and what he means to do."""

    man: Character
    competes: bool = False
    entry: str = ""
    #: The keys of the men whom he votes for and backs.
    vote: str = ""
    backs: str = ""
    stake: int = 0


class Contest:
    key: ClassVar[str]
    #: How its winner is told.
    story: ClassVar[type[told.Won]]

    def hindrance(self, month: Month, man: Character, entry: str) -> Refusal:
        """Why he cannot compete."""
        return None

    def chance(self, month: Month, man: Character, field: int) -> float | None:
        """Of his winning, among so many in all, if the others are ordinary men."""
        return None

    def decide(self, month: Month, occasion: Occasion, present: Sequence[Attendance]) -> Result:
        raise NotImplementedError


@cache
def contests() -> dict[str, Contest]:
    return {kind.key: kind() for kind in rooms.subclasses("rules", Contest) if "key" in vars(kind)}


def competitors(present: Sequence[Attendance]) -> list[Character]:
    return [each.man for each in present if each.competes]


def ordinary_man(like: Character, number: int = 0) -> Character:
    """A competitor of whom nothing is known. He belongs to no world."""
    return Character(key=f"ordinary/{number}", name="A gentleman", social_level=like.social_level, horses=1)


def ranked(
    month: Month, occasion: Occasion, showings: Sequence[Showing], merit: Callable[[Showing], tuple[int, ...]]
) -> list[Showing]:
    """The best first. Ties for a place go to the lot."""
    order: list[Showing] = []
    for _, equals in groupby(sorted(showings, key=merit, reverse=True), merit):
        tied = {each.key: each for each in equals}
        while len(tied) > 1 and len(order) < len(PLACES) and not next(iter(tied.values())).fell:
            order.append(tied.pop(month.choose(list(tied), occasion, f"the tie for {PLACES[len(order)]} place")))
        order += tied.values()
    return order


def chance_of_best(own: Spread, other: Spread, others: int) -> float:
    """That his score is the highest, and that he wins the lot if it is tied."""
    chance = 0.0
    for score, likelihood in own.items():
        level = other.get(score, 0)
        below = 1 - level - sum(each for theirs, each in other.items() if theirs > score)
        # With k others level and the rest below, his share is 1/(k + 1); this is the sum over k.
        share = ((below + level) ** (others + 1) - below ** (others + 1)) / (level * (others + 1)) if level else None
        chance += likelihood * (below**others if share is None else share)
    return chance


def margin(order: Sequence[Showing], level: str, close: str, clear: str) -> str:
    """Words for the distance between the first two, if two finished."""
    if len(order) < 2 or order[1].fell:
        return ""
    lead = order[0].total - order[1].total
    return (level if not lead else close if lead <= 2 else clear).format(second=order[1].name)


@lru_cache(maxsize=16)
def course(dice: str, legs: int, falls_on: int, bonus: int) -> Spread:
    spread: Spread = {0: 1.0}
    for _ in range(legs):
        further: dict[int, float] = defaultdict(float)
        for so_far, chance in spread.items():
            for throw, likelihood in odds(dice).items():
                if throw > falls_on:
                    further[so_far + throw + bonus] += chance * likelihood
        spread = dict(further)
    return spread


class Race(Contest):
    key = "race"
    story = told.WonRace

    def hindrance(self, month: Month, man: Character, entry: str) -> Refusal:
        return None if man.horses else "You need a horse to ride in it."

    def bonus(self, month: Month, man: Character) -> int:
        regiment = month.tables[Army].regiments.get(man.regiment)
        return month.tables[Occasions].cavalry_bonus if regiment and regiment.cavalry else 0

    def chance(self, month: Month, man: Character, field: int) -> float:
        table = month.tables[Occasions]
        own, other = (course(table.leg, table.legs, table.falls_on, each) for each in (self.bonus(month, man), 0))
        return chance_of_best(own, other, field - 1)

    def decide(self, month: Month, occasion: Occasion, present: Sequence[Attendance]) -> Result:
        rides = [self.ride(month, occasion, man) for man in competitors(present)]
        order = ranked(month, occasion, rides, lambda each: (len(each.scores), each.total))
        finish = margin(
            order,
            "Nothing could be seen between the winner and {second}, and the stewards drew lots.",
            "{second} was beaten by a neck.",
            "{second} saw only the winner’s dust.",
        )
        return Result(order, tale=self.tale(order, finish).strip())

    def ride(self, month: Month, occasion: Occasion, man: Character) -> Showing:
        table, legs = month.tables[Occasions], list[int]()
        for leg in range(1, table.legs + 1):
            roll = month.roll(table.leg, man, "the race", [("a cavalryman", self.bonus(month, man))])
            if roll.natural <= table.falls_on:
                before = man.endurance
                wound(man, month.roll(table.fall, man, "the fall").total)
                month.tell(told.Thrown(man, occasion.called, leg, before - man.endurance))
                return Showing(man.key, man.name, tuple(legs), fell=True)
            legs.append(roll.total)
        return Showing(man.key, man.name, tuple(legs))

    def tale(self, order: Sequence[Showing], finish: str) -> str:
        best = max(each.scores[:1] for each in order)
        leaders = [each for each in order if each.scores[:1] == best]
        if order[0] in leaders:
            return f"He was {'quick' if len(leaders) > 1 else 'first'} away. {finish}"
        names = listed([each.name for each in leaders[:3]])
        if leaders == [order[1]] and finish.startswith(names):
            return f"{names} made the early running, but{finish.removeprefix(names)}"
        return f"{names} made the early running. {finish}"


class Feat(Contest):
    def ability(self, man: Character) -> float:
        raise NotImplementedError

    def bonus(self, month: Month, man: Character) -> int:
        return int(self.ability(man) // month.tables[Occasions].ability_a_point)

    def chance(self, month: Month, man: Character, field: int) -> float:
        throws = odds(month.tables[Occasions].feat)
        lead = self.bonus(month, man) - self.bonus(month, ordinary_man(man))
        return chance_of_best({throw + lead: chance for throw, chance in throws.items()}, throws, field - 1)

    def decide(self, month: Month, occasion: Occasion, present: Sequence[Attendance]) -> Result:
        showings = []
        for man in competitors(present):
            roll = month.roll(month.tables[Occasions].feat, man, self.key, [("ability", self.bonus(month, man))])
            showings.append(Showing(man.key, man.name, (roll.total,)))
        order = ranked(month, occasion, showings, lambda each: each.scores)
        tale = margin(
            order,
            "The judges could not part him from {second}, and tossed a coin.",
            "{second} ran him close.",
            "{second} was a distant second.",
        )
        return Result(order, tale=tale)


class Wrestling(Feat):
    key = "wrestling"
    story = told.WonWrestling

    def ability(self, man: Character) -> float:
        return man.strength


class Drinking(Feat):
    key = "drinking"
    story = told.WonDrinking

    def ability(self, man: Character) -> float:
        return man.constitution


class Shooting(Feat):
    key = "shooting"
    story = told.WonShooting

    def ability(self, man: Character) -> float:
        """Ruling: his best, since no weapon in the rules is a pistol."""
        return max(map(man.expertise, Weapon.values))


class Dancing(Feat):
    key = "dancing"
    story = told.WonDancing

    def ability(self, man: Character) -> float:
        return man.social_level


def verdict_key(occasion: Occasion) -> str:
    """Of the GM's judgement, which is the keys of those whom he places, with commas between."""
    return f"occasion:{occasion.key}"


class Voted(Contest):
    key = "voted"
    story = told.WonEntries

    def hindrance(self, month: Month, man: Character, entry: str) -> Refusal:
        return None if entry else "To compete, write your entry."

    def verdict(self, month: Month, occasion: Occasion) -> list[str]:
        return []

    def whim(self, month: Month, voter: Character, present: Sequence[Attendance]) -> str:
        """A rival cannot read, so he votes by lot. A player who names nobody abstains."""
        others = [man.key for man in competitors(present) if man is not voter]
        return month.choose(others, voter, "his vote") if voter.temperament else ""

    def decide(self, month: Month, occasion: Occasion, present: Sequence[Attendance]) -> Result:
        entrants = [each for each in present if each.competes]
        cast = ((each.man, each.vote or self.whim(month, each.man, present)) for each in present)
        votes = Counter(vote for man, vote in cast if vote != man.key)
        showings = [Showing(each.man.key, each.man.name, (votes[each.man.key],), entry=each.entry) for each in entrants]
        favour = {key: len(PLACES) - place for place, key in enumerate(self.verdict(month, occasion))}
        order = ranked(month, occasion, showings, lambda each: (favour.get(each.key, 0), each.total))
        for each in entrants:
            month.tell(told.EntryRead(each.man, occasion.called, " / ".join(each.entry.splitlines())))
        if order[0].key in favour:
            return Result(order, tale="The judges’ decision is final, and has been much abused.")
        tale = margin(
            order,
            "The room was equally for {second}, and it went to the lot.",
            "A voice or two more would have given it to {second}.",
            "It was carried by acclamation.",
        )
        return Result(order, tale=tale)


class Judged(Voted):
    """Ruling: the places that the GM leaves open go by the vote."""

    key = "judged"

    def verdict(self, month: Month, occasion: Occasion) -> list[str]:
        return month.judgements.get(verdict_key(occasion), "").split(",")[: len(PLACES)]
