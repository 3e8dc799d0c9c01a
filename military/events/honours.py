from arcadia.engine.events import Event
from characters.models import Character, Rank


class Mentioned(Event, frozen=True):
    man: Character
    why: str
    status: int
    months: int

    report = {"man": "You were mentioned in despatches for {why}. It is worth {status} SP a month for {months} months."}
    column = "despatches"
    place = "Mentioned in despatches"
    headline = "{man} is mentioned in despatches"
    gazette = (
        "{man} is named to the King for {why}.",
        "The despatches commend {man} for {why}.",
        "{man} is mentioned for {why}, and will mention it himself on his return.",
    )

    def importance(self) -> int:
        return 30 + 2 * self.status


class Promoted(Event, frozen=True):
    man: Character
    rank: str

    report = {"man": "You were promoted to {rank}."}
    column = "despatches"
    place = "Promotions"
    headline = "{man} is promoted to {rank}"
    gazette = (
        "{man} is promoted to {rank}.",
        "{man} is made {rank} in the field.",
        "{man} rises to {rank}, and without paying for it.",
    )
    together = ("{man} are each promoted to {rank}.",)

    def importance(self) -> int:
        return 20 + 5 * Rank.grade(self.man.rank)


class Brevetted(Event, frozen=True):
    man: Character
    rank: str

    report = {"man": "There being no vacancy, you were made a brevet {rank}: its status now, its pay at the first one."}
    column = "despatches"
    place = "Promotions"
    weight = 30
    headline = "{man} wins a {rank}’s brevet"
    gazette = (
        "{man} has a brevet as {rank}, and now asks daily after the health of his seniors.",
        "{man} is made {rank} by brevet, until a place falls vacant.",
    )
    together = ("{man} each have a brevet as {rank}.",)


class Redeemed(Event, frozen=True):
    man: Character

    report = {"man": "Your disgrace is wiped out."}
    column = "despatches"
    place = "Honour restored"
    weight = 40
    headline = "{man} redeems his name"
    gazette = (
        "{man} has washed out his disgrace, and Paris finds that it always thought well of him.",
        "Nothing more is to be said of the disgrace of {man}.",
    )
    together = ("{man} have washed out their disgrace under fire.",)


class PassedOver(Event, frozen=True):
    man: Character
    reason: str

    key = "honours.PassedOver"
    report = {"man": "You earned a promotion, but could not have it, since {reason}."}
