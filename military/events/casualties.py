from arcadia.engine.events import Event, PersonName
from characters.models import Character

#: How a man dies, by his command's mission. His own report says it too, after “You”.
DEATHS = {
    "siege": ("fell in the trenches before {field}", "fell in the breach at {field}", "fell to a mine under {field}"),
    "assault": ("fell on the glacis at {field}", "fell on the ladders at {field}", "fell in the ditch at {field}"),
    "defence": ("fell on the ramparts of {field}", "fell holding the gate of {field}", "fell in a sally from {field}"),
    "field-operations": ("fell in a charge near {field}", "fell at the ford below {field}", "fell at {field}"),
}


class Casualty(Event, frozen=True):
    column = "despatches"
    place = "The casualty list"


class Killed(Casualty, frozen=True):
    man: Character
    rank: str
    unit: str

    key = "casualties.Killed"
    gazette = ("Killed: {man}, {rank} in the {unit}.",)


class OfficersKilled(Casualty, frozen=True):
    officers: list[PersonName]

    gazette = ("The army mourns {officers}.", "The dead include {officers}.", "France has lost {officers}.")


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

    key = "casualties.Maimed"
    report = {
        "man": "You were maimed, which costs you {strength} strength, {expertise} expertise and {constitution} "
        "constitution for good. You will come home with half your endurance."
    }
    weight = 35
    headline = "{man} is gravely wounded"
    gazette = ("Gravely wounded, and never to be the man he was: {man}.",)
    together = ("Gravely wounded: {man}.",)
