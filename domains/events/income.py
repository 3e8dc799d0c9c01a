from arcadia.engine.calendar import Date
from arcadia.engine.events import Event, PersonName
from characters.models import Character
from domains.events.provinces import Master, Provincial
from domains.models import Holding


class Yielded(Event, frozen=True):
    ruler: Character
    settlement: str
    sous: int
    hits: int
    misses: int
    lost_to_troops: int

    key = "income.Yielded"
    report = {"ruler": "{settlement} had {fortune} month (hits {hits}, misses {misses}) and paid {sous} sous.{burden}"}

    @property
    def fortune(self) -> str:
        return "a good" if self.hits > self.misses else "a poor" if self.hits < self.misses else "an ordinary"

    @property
    def burden(self) -> str:
        return f" Troops beyond your support cost it {self.lost_to_troops} Revenue." if self.lost_to_troops else ""


class AccountsRendered(Event, frozen=True):
    ruler: Character
    holding: Holding
    received: int
    paid: int
    balance: int

    report = {"ruler": "{holding} received {received} sous and paid out {paid}. Its treasury holds {balance}."}
    link = "provinces/{address}/"

    @property
    def address(self) -> str:
        return self.holding.key


class AnnualIncome(Event, frozen=True):
    ruler: Master
    holding: Holding
    sous: int
    percent: int
    base: int
    prosperity: int

    report = {
        "ruler": "The Annual Income of {holding} is {sous} sous, {percent}% of {base}. Prosperity is {prosperity}."
    }


class HolidaysStinted(Event, frozen=True):
    ruler: Master
    holding: Holding
    short: int
    loyalty: int

    report = {"ruler": "The holidays at {holding} were {short} short of what was expected. Loyalty falls to {loyalty}."}


class PrestigeLost(Event, frozen=True):
    ruler: Master
    holding: Holding

    report = {
        "ruler": "{holding} could not pay for the upkeep of a prestige item, and its creditors have carted it off."
    }


class Melted(Provincial, frozen=True):
    ruler: Master
    holding: Holding
    work: str
    upkeep: int

    report = {"ruler": "For want of {upkeep} sous in repairs, your {work} has melted."}
    place = "Works"
    gazette = ("The {work} at {holding} is now a pond.", "{ruler} has lost his {work}, last seen making for the sea.")


class Revolt(Provincial, frozen=True):
    ruler: Master
    holding: Holding
    forfeit: Date

    report = {"ruler": "{holding} is in revolt, and pays nothing. Raise its Loyalty by {forfeit}, or you will lose it."}
    place = "Disorders"
    weight = 45
    headline = "{holding} rises against {ruler}"
    gazette = (
        "The peasants of {holding} have their pitchforks out, and not for the hay. {ruler} is burnt in effigy.",
        "{holding} is in revolt. The bailiff of {ruler} has been returned to him in a barrel.",
    )


class RevoltEnded(Provincial, frozen=True):
    ruler: Master
    holding: Holding

    report = {"ruler": "The revolt at {holding} is over."}
    place = "Disorders"
    gazette = ("{holding} is quiet again, and nobody there can recall having been in the mob.",)


class Forfeited(Provincial, frozen=True):
    ruler: Master
    holding: Holding
    successor: PersonName

    report = {
        "ruler": "The revolt has gone on too long. The Crown has taken {holding} from you, with all that is in it."
    }
    place = "Disorders"
    weight = 50
    headline = "{ruler} forfeits {holding}"
    gazette = (
        "His Majesty, tired of hearing about {holding}, has taken it from {ruler} and given it to {successor}.",
        "{ruler} having failed to govern {holding}, {successor} is to be allowed to try.",
    )
