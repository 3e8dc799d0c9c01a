from arcadia.engine.events import Event
from characters.models import Character


class Casualty(Event, frozen=True):
    column = "despatches"
    place = "The casualty list"


class Killed(Casualty, frozen=True):
    man: Character
    rank: str
    unit: str

    gazette = ("Killed: {man}, {rank}, {unit}.",)


class OfficersKilled(Casualty, frozen=True):
    officers: list[str]

    gazette = ("The army mourns {officers}.", "Among the dead: {officers}.", "France has lost {officers}.")


class HorseKilled(Casualty, frozen=True):
    man: Character

    report = {"man": "The ball that was meant for you killed your horse."}
    gazette = ("{man} had a horse shot under him.", "{man} is unhurt, which cannot be said of his horse.")
    together = ("{man} had horses shot under them.",)


class Unscathed(Event, frozen=True):
    man: Character

    report = {"man": "The ball that was meant for you passed where a horse would have been."}


class Wounded(Casualty, frozen=True):
    man: Character

    report = {"man": "You were wounded, and will come home with half your endurance."}
    gazette = ("Wounded: {man}.",)
    together = gazette


class Infected(Casualty, frozen=True):
    man: Character

    report = {"man": "You were wounded, and the wound has turned bad. You will come home with half your endurance."}
    gazette = ("Wounded, and in the hands of the surgeons, which is worse: {man}.",)
    together = gazette


class Maimed(Casualty, frozen=True):
    man: Character
    strength: int
    expertise: int
    constitution: int

    report = {
        "man": "You were maimed, which costs you {strength} strength, {expertise} expertise and {constitution} "
        "constitution for good. You will come home with half your endurance."
    }
    weight = 35
    headline = "{man} is gravely wounded"
    gazette = ("Gravely wounded, and never to be the man he was: {man}.",)
    together = ("Gravely wounded: {man}.",)
