from itertools import groupby
from operator import itemgetter

from arcadia.engine.events import Event, PersonName, listed
from characters.models import Character


class Sworn(Event, frozen=True):
    man: Character
    accused: Character
    side: str

    report = {"man": "You offered your evidence for the {side} at the trial of {accused}."}


class CourtNews(Event, frozen=True):
    man: Character

    column = "trials"
    place = "The King against {man}"
    link = "courts/"


class Dropped(CourtNews, frozen=True):
    offence: str
    why: str

    report = {"man": "The charge of {offence} against you is dropped: {why}."}
    gazette = ("The charge of {offence} is dropped: {why}.", "No more will be heard of the charge of {offence}: {why}.")


class Verdict(CourtNews, frozen=True):
    offence: str
    bench: str
    judge: Character | None
    witnesses: list[str]

    @property
    def evidence(self) -> str:
        sides = groupby((each.rpartition(", ") for each in self.witnesses), key=itemgetter(2))
        heard = [f"{listed([name for name, *_ in called])} {side}" for side, called in sides]
        return f" The court heard {', and '.join(heard)}." if heard else ""

    key = "trials.Verdict"


class Acquitted(Verdict, frozen=True):
    report = {
        "man": "You were tried for {offence} before {bench}, and acquitted.{evidence}",
        "judge": "You found {man} not guilty of {offence}.{evidence}",
    }
    weight = 30
    headline = "{man} walks free"
    common_knowledge = ("judge",)
    gazette = (
        "{man} answered a charge of {offence} before {bench}, and left without a stain on his character.{evidence}",
        "Tried for {offence} before {bench}, {man} was acquitted, and looked as surprised as anyone.{evidence}",
        "The charge was {offence} and the judge {bench}; {man} was found not guilty in time for dinner.{evidence}",
    )


class Convicted(Verdict, frozen=True):
    sentence: str

    report = {
        "man": "You were tried for {offence} before {bench}, and found guilty.{evidence} The sentence is {sentence}.",
        "judge": "You found {man} guilty of {offence}.{evidence} The sentence is {sentence}.",
    }
    headline = "{man} guilty of {offence}"
    common_knowledge = ("judge",)
    gazette = (
        "{man} was found guilty of {offence} before {bench}.{evidence} The sentence is {sentence}.",
        "Tried for {offence} before {bench}, {man} spoke for an hour, to no purpose.{evidence} He faces {sentence}.",
        "The charge was {offence}, the judge {bench}, and the verdict guilty.{evidence} For {man} it means {sentence}.",
    )

    def importance(self) -> int:
        return min(38 + self.man.social_level, 60)


class Spared(CourtNews, frozen=True):
    sentence: str

    report = {"man": "The King has commuted your sentence to {sentence}."}
    weight = 50
    headline = "The King spares {man}"
    gazette = (
        "His Majesty, who had hunted well that morning, has commuted the sentence to {sentence}.",
        "The King in his mercy has made it {sentence} instead.",
    )


class ShownNoMercy(CourtNews, frozen=True):
    report = {"man": "The King would not commute your sentence."}
    gazette = ("A plea for mercy came back unopened.", "The King was asked for mercy, and talked of falcons.")


class Fined(CourtNews, frozen=True):
    amount: int

    report = {"man": "Your fine is set at {amount} crowns."}
    gazette = ("The fine was set at {amount} crowns.",)


class Confiscated(Event, frozen=True):
    man: Character
    goods: list[str]

    report = {"man": "The bailiffs took {haul}."}

    @property
    def haul(self) -> str:
        return self["goods"] or "an inventory, and found nothing to put in it"


class TookTheSpoils(Event, frozen=True):
    man: Character
    convict: Character
    crowns: int

    report = {"man": "Your share of what was confiscated from {convict} came to {crowns} crowns."}


class AssumedPortfolio(CourtNews, frozen=True):
    commissioner: Character
    office: str

    report = {"commissioner": "You have assumed the portfolio of {man}, as {office}."}
    weight = 44
    headline = "{commissioner} is {office}"
    gazette = ("{commissioner}, who brought the case, has reluctantly agreed to be {office} in his place.",)


class Embarrassed(Event, frozen=True):
    man: Character
    accused: Character

    report = {"man": "The acquittal of {accused} reflects on you as Commissioner."}


class CommissionerFell(CourtNews, frozen=True):
    commissioner: PersonName

    gazette = ("The failure of so grave a charge has cost {commissioner} his place as Commissioner.",)
