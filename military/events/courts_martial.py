from arcadia.engine.events import Event
from characters.models import Character


class CourtMartial(Event, frozen=True):
    man: Character
    offence: str

    column = "trials"
    place = "Courts martial"
    link = "courts/"


class NoCaseToAnswer(CourtMartial, frozen=True):
    report = {"man": "A man of your rank cannot be court-martialled for {offence}, so the charge is dropped."}


class Finding(CourtMartial, frozen=True):
    president: Character | None
    witnesses: list[str]

    @property
    def evidence(self) -> str:
        chair = f" {self.president} presided." if self.president else ""
        return chair + (f" The court heard {'; '.join(self.witnesses)}." if self.witnesses else "")


class Cleared(Finding, frozen=True):
    report = {
        "man": "A court martial cleared you of {offence}.{evidence}",
        "president": "Your court martial cleared {man} of {offence}.",
    }
    weight = 16
    common_knowledge = ("president",)
    gazette = (
        "{man} has been cleared of {offence}, and handed back his sword.{evidence}",
        "The court could find no {offence} in {man}, though it looked all morning.{evidence}",
        "Charged with {offence}, {man} was acquitted over a drumhead and a ham.{evidence}",
    )
    together = ("{man} have been cleared of {offence}.{evidence}",)


class Sentenced(Finding, frozen=True):
    sentence: str

    report = {
        "man": "A court martial found you guilty of {offence}.{evidence} The sentence is {sentence}.",
        "president": "Your court martial found {man} guilty of {offence}. The sentence is {sentence}.",
    }
    headline = "{man} court-martialled"
    common_knowledge = ("president",)
    gazette = (
        "{man} is guilty of {offence}, and sentenced to {sentence}.{evidence}",
        "For {offence}, his brother officers have awarded {man} {sentence}.{evidence}",
        "{man} came back into court to find the point of his sword toward him: {sentence}, for {offence}.{evidence}",
    )
    together = ("{man} are guilty of {offence}, and sentenced to {sentence}.{evidence}",)

    def importance(self) -> int:
        return min(24 + 2 * self.man.social_level, 55)


class Demoted(Event, frozen=True):
    man: Character
    rank: str

    key = "courts_martial.Demoted"
    report = {"man": "You are reduced to the rank of {rank}."}


class Reported(Event, frozen=True):
    accuser: Character
    man: Character

    key = "courts_martial.Reported"
    report = {
        "accuser": "You reported {man} for a breach of discipline. A court martial will hear it.",
        "man": "{accuser} has reported you for a breach of discipline. You will be tried, and have cause against him.",
    }
    column = "trials"
    place = "Courts martial"
    link = "courts/"
    weight = 20
    gazette = (
        "{accuser} has put {man} on a charge, for a breach of discipline.",
        "{man} is to answer to a court martial, on the word of {accuser}. They no longer share a table.",
        "{accuser} has written {man} into the punishment book, and underlined him.",
    )


class AccusedInVain(Event, frozen=True):
    accuser: Character
    man: Character

    report = {"accuser": "The court martial cleared {man}, whom you had reported."}
