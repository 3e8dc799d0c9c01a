from arcadia.engine.events import Event, PlaceName
from characters.models import Character


class Fought(Event, frozen=True):
    """In a drawn duel, the challenger stands as `winner`."""

    winner: Character
    loser: Character
    scene: PlaceName
    tale: str
    address: str

    key = "duels.Fought"
    column = "honour"
    place = "{winner} and {loser}"
    link = "duels/{address}/"


class Yielded(Fought, frozen=True):
    key = "duels.Yielded"
    report = {
        "winner": "You fought {loser} at {scene}, and he surrendered. {tale}",
        "loser": "You fought {winner} at {scene}, and surrendered. {tale}",
    }
    weight = 40
    headline = "{winner} humbles {loser}"
    gazette = (
        "{winner} and {loser} crossed swords at {scene}. {tale} {loser} then declared honour satisfied.",
        "Steel was drawn at {scene} between {winner} and {loser}. {tale} {loser} asked for quarter, and had it.",
        "{winner} met {loser} at {scene}, in defiance of the edicts. {tale} {loser} gave up his sword.",
        "The watch arrived at {scene} too late to part {winner} and {loser}. {tale} The day went to {winner}.",
    )


class Felled(Fought, frozen=True):
    report = {
        "winner": "You fought {loser} at {scene}, and cut him down. He will live. {tale}",
        "loser": "You fought {winner} at {scene}, and were cut down. {tale}",
    }
    weight = 50
    headline = "{winner} cuts down {loser}"
    gazette = (
        "{winner} and {loser} fought at {scene}. {tale} {loser} went home on a door, and will not be the man he was.",
        "{winner} and {loser} made bloody work at {scene}. {tale} The surgeons have saved most of {loser}.",
        "{winner} met {loser} at {scene}. {tale} A priest was fetched for {loser}, but was not in the end required.",
    )


class Killed(Fought, frozen=True):
    key = "duels.Killed"
    report = {
        "winner": "You fought {loser} at {scene}, and killed him. {tale}",
        "loser": "You fought {winner} at {scene}, and it was your last fight. {tale}",
    }
    weight = 60
    headline = "{winner} kills {loser} in a duel"
    gazette = (
        "{winner} and {loser} fought at {scene}. {tale} {loser} was dead before the surgeon had his coat off.",
        "Two men came to {scene}, {winner} and {loser}. {tale} Only {winner} walked away.",
        "{winner} met {loser} at {scene}. {tale} {loser} fell, and did not rise.",
    )


class Drawn(Fought, frozen=True):
    report = {
        "winner": "You fought {loser} at {scene}, and the duel was drawn. {tale}",
        "loser": "You fought {winner} at {scene}, and the duel was drawn. {tale}",
    }
    weight = 40
    headline = "Nothing settled between {winner} and {loser}"
    gazette = (
        "{winner} and {loser} fought at {scene}. {tale} Neither could claim the day.",
        "{winner} met {loser} at {scene}. {tale} All wagers have been returned.",
        "Steel was drawn at {scene} between {winner} and {loser}. {tale} So, in the end, was the duel.",
    )


class PlanSetAside(Event, frozen=True):
    man: Character
    opponent: Character
    fault: str
    weapon: str

    report = {"man": "Against {opponent} you fell back on the {weapon}’s default plan. {fault}"}


class Maimed(Event, frozen=True):
    man: Character
    injury: str
    strength: int
    constitution: int
    expertise_lost: int

    key = "duels.Maimed"
    report = {
        "man": "You survived, with {injury}. Your strength is now {strength} and your constitution {constitution}, "
        "and it costs you {expertise_lost} expertise in every weapon."
    }


class Learnt(Event, frozen=True):
    man: Character
    weapon: str
    expertise: str

    key = "duels.Learnt"
    report = {"man": "The duel raised your expertise with the {weapon} to {expertise}."}


class Murdered(Event, frozen=True):
    man: Character
    victim: Character

    report = {"man": "You killed {victim} after he had surrendered, and are charged with murder."}
    column = "honour"
    place = "{man} and {victim}"
    weight = 70
    headline = "{man} is charged with the murder of {victim}"
    gazette = ("{victim} had asked for quarter. The magistrates call it murder, and {man} must answer for it.",)
