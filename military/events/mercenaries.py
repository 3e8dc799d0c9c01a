from arcadia.engine.events import Event
from characters.models import Character


class Company(Event, frozen=True):
    column = "army"
    place = "The mercenaries"
    link = "regiments/mercenaries/"


class SignedOn(Company, frozen=True):
    man: Character

    report = {"man": "You signed on with the mercenary company, as a private."}
    weight = 15
    headline = "{man} sells his sword"
    gazette = (
        "{man} has signed on with the mercenary company, and will henceforth be loyal by the quarter.",
        "{man} has taken the mercenaries’ money. His family say that he is travelling.",
    )
    together = ("{man} have signed on with the mercenary company.",)


class Hired(Company, frozen=True):
    men: list[Character]
    employment: str

    key = "mercenaries.Hired"
    report = {"men": "This season the company {employment}."}
    common_knowledge = ("men",)
    gazette = ("This season the mercenary company {employment}.", "The mercenary company, we hear, {employment}.")


class MovedUp(Company, frozen=True):
    man: Character
    rank: str

    report = {"man": "A place fell vacant in the company, and you are now its {rank} by seniority."}
    gazette = ("{man} has outlived enough of the company’s officers to become a {rank}.",)


class BoreArmsAgainstFrance(Company, frozen=True):
    man: Character

    report = {"man": "You have borne arms against France. If the Commissioner charges you with treason, it is true."}
    weight = 40
    headline = "{man} is seen in the enemy’s ranks"
    gazette = ("{man} was recognised in the enemy’s ranks. The Commissioner of Public Safety takes this paper.",)
    together = ("{man} were recognised in the enemy’s ranks. The Commissioner of Public Safety takes this paper.",)
