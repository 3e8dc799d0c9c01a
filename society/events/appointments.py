from arcadia.engine.events import Event, PersonName
from characters.models import Character


class TermEnded(Event, frozen=True):
    man: Character
    office: str

    report = {"man": "Your term as {office} has ended."}


class Heard(Event, frozen=True):
    man: Character
    office: str
    patron: str


class FoundFavour(Heard, frozen=True):
    report = {"man": "You asked to be made {office}, and found favour with {patron}."}


class TurnedDown(Heard, frozen=True):
    report = {"man": "You asked to be made {office}, and {patron} turned you down."}


class Unheard(Heard, frozen=True):
    report = {"man": "You asked to be made {office}, but nobody can be heard until {patron} is appointed."}


class Withdrawn(Event, frozen=True):
    man: Character
    office: str

    report = {
        "man": "Your application to be {office} was withdrawn: you have won a post you prefer, or no longer qualify."
    }


class Outdone(Event, frozen=True):
    man: Character
    office: str

    report = {"man": "Another candidate found more favour than you, and was made {office}."}


class Appointed(Heard, frozen=True):
    status: int

    common_knowledge = ("status",)
    report = {"man": "You are appointed {office}."}
    column = "court"
    place = "Appointments"
    link = "offices/"
    headline = "{man} is made {office}"
    gazette = (
        "It has pleased {patron} to make {man} {office}.",
        "{man} is appointed {office}, and has discovered a great many cousins.",
        "The new {office} is {man}, whose merits were pointed out to {patron} at some length.",
        "{man} takes the oath as {office}.",
    )

    def importance(self) -> int:
        return min(10 + 3 * self.status, 62)


class Reappointed(Appointed, frozen=True):
    report = {"man": "You are confirmed as {office} for another term."}
    headline = "{man} remains {office}"
    gazette = (
        "{man} is confirmed as {office}.",
        "{man} has another year as {office}.",
        "{man} stays on as {office}; the furniture need not be moved.",
        "Having looked about for a better {office}, {patron} has kept {man}.",
    )

    def importance(self) -> int:
        return 5 + self.status


class AppointedBy(Event, frozen=True):
    patron: Character
    man: Character
    office: str

    report = {"patron": "You made {man} {office}."}


class NpcAppointed(Event, frozen=True):
    name: PersonName
    office: str

    column = "court"
    place = "Appointments"
    link = "offices/"
    weight = 4
    gazette = (
        "{name} becomes {office}.",
        "The post of {office} goes to {name}, of whom nothing is known to his discredit, or at all.",
        "{name} is named {office}, an aunt having spoken for him.",
        "For {office} the choice has fallen on {name}.",
    )


class Dismissed(Event, frozen=True):
    holder: Character | str
    office: str
    patron: Character

    key = "appointments.Dismissed"
    report = {"holder": "{patron} dismissed you as {office}.", "patron": "You dismissed {holder} as {office}."}
    column = "court"
    place = "Departures"
    link = "offices/"
    headline = "{patron} dismisses {holder}"
    gazette = (
        "{patron} has no further need of {holder} as {office}. Applications will be heard next month.",
        "{holder} learnt from the porter that he is no longer {office}; {patron} was not at home.",
        "{patron} has thanked {holder} for his services as {office}, and asked for the keys.",
    )

    def importance(self) -> int:
        return 35 if isinstance(self.holder, Character) else 10


class ResignedOffice(Event, frozen=True):
    man: Character
    office: str

    report = {"man": "You resigned as {office}."}
    column = "court"
    place = "Departures"
    link = "offices/"
    weight = 18
    headline = "{man} resigns"
    gazette = (
        "{man} has resigned as {office}, pleading his health, which is excellent.",
        "{man} lays down the office of {office}. Applications will be heard next month.",
        "{man} is {office} no longer, and insists that the idea was his own.",
    )
