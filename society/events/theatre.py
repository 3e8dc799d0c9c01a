from arcadia.engine.events import Event
from characters.models import Character

THEATRE = "The Theatre Royal"


class Playwright(Event, frozen=True):
    man: Character
    title: str


class Wrote(Playwright, frozen=True):
    weeks_left: int

    report = {"man": "You worked on “{title}”. Weeks still needed: {weeks_left}."}


class FinishedPlay(Playwright, frozen=True):
    report = {"man": "You finished “{title}”. From next month you may offer it to the Theatre Royal."}


class PlayAccepted(Playwright, frozen=True):
    week: int
    director: Character | None

    report = {"man": "“{title}” is accepted for week {week}.", "director": "You accepted “{title}”, by {man}."}


class PlayDeclined(Playwright, frozen=True):
    director: Character | None

    report = {
        "man": "The Theatre Royal declined “{title}”. You spent nothing, and may offer it again next month.",
        "director": "You declined “{title}”, by {man}.",
    }


class PlayPutOff(Playwright, frozen=True):
    reason: str

    report = {"man": "“{title}” could not be put on. {reason}"}


class Review(Playwright, frozen=True):
    sales: int
    director: Character | None

    report = {
        "man": "“{title}” was {verdict}, and took {sales} crowns.",
        "director": "“{title}”, which your theatre put on for {man}, was {verdict}.",
    }
    column = "arts"
    place = THEATRE

    @property
    def verdict(self) -> str:
        return "politely received"


class Triumph(Review, frozen=True):
    weight = 42
    headline = "“{title}” is a triumph for {man}"
    common_knowledge = ("director",)
    gazette = (
        "“{title}”, by {man}, had the pit in tears and the boxes, for once, facing the stage. Go, and take a cloth.",
        "We have seen “{title}” three times, and would give {man} a fourth evening if we could get a seat.",
        "Two porters were crushed at the doors of “{title}”. {man} could ask no handsomer tribute.",
    )

    @property
    def verdict(self) -> str:
        return "a triumph"


class Tolerated(Review, frozen=True):
    weight = 18
    headline = "“{title}” opens, and closes"
    common_knowledge = ("director",)
    gazette = (
        "“{title}”, by {man}, has five acts, and we can vouch for three of them.",
        "There is much in “{title}” that is good, and much that is by {man}.",
        "“{title}” was given by {man}. The candles were excellent.",
    )


class Hissed(Review, frozen=True):
    weight = 32
    headline = "“{title}” is hissed off the stage"
    common_knowledge = ("director",)
    gazette = (
        "“{title}”, by {man}, has done wonders for the trade in soft fruit.",
        "The hero of “{title}” dies in the fifth act, and was envied. {man} left by the scenery door.",
        "{man} calls “{title}” a tragedy, and so do we.",
    )

    @property
    def verdict(self) -> str:
        return "hissed"


class Playgoer(Event, frozen=True):
    man: Character

    place = THEATRE


class SatInThePit(Playgoer, frozen=True):
    report = {"man": "You went to the theatre."}
    gazette = together = ("The pit was graced by {man}.", "Oranges were sold to {man}.", "We stood behind {man}.")


class TookABox(Playgoer, frozen=True):
    report = {"man": "You took a box at the theatre."}
    gazette = ("{man} took a box, and was seen from all parts of the house.", "{man} slept in one of the best boxes.")
    together = ("{man} outshone the stage from their boxes.", "The talking in the boxes was led by {man}.")
