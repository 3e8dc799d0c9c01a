from arcadia.engine.events import Event
from characters.models import Character


class LockedUp(Event, frozen=True):
    man: Character
    why: str

    report = {"man": "You are in gaol for {why}. Your posts bring you nothing here, and wounds do not mend."}
    column = "trials"
    place = "The Châtelet"
    gazette = (
        "{man} has taken rooms at the Châtelet, for {why}.",
        "The turnkey has the honour of receiving {man}, for {why}.",
        "{man} is the King’s guest, on straw, for {why}.",
    )
    together = ("{man} share a cell, for {why}.",)


class LetOut(Event, frozen=True):
    man: Character

    report = {"man": "You are let out of gaol, and are free from next month."}
    column = "trials"
    place = "The Châtelet"
    gazette = (
        "{man} is at liberty, and has been advised to bathe.",
        "{man} has been let out, thinner and perhaps wiser.",
        "The gates have opened for {man}, who says that he has been travelling.",
    )
    together = ("{man} are at liberty again.",)


class PaidFine(Event, frozen=True):
    man: Character
    amount: int

    report = {"man": "You paid your fine of {amount} crowns, and owe the court no more."}


class CouldNotPayFine(Event, frozen=True):
    man: Character
    amount: int
    months: int
    where: str

    report = {
        "man": "You could not pay the fine of {amount} crowns, and must spend {months} months {where}. "
        "It will be paid, and you set free, at the end of any month in which you have the money."
    }
