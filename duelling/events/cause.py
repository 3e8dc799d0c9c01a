from arcadia.engine.events import Event, PlaceName
from characters.models import Character


class TookOffence(Event, frozen=True):
    man: Character
    offenders: tuple[Character, ...]
    cause: str
    scene: PlaceName

    report = {"man": "At {scene} you found cause for a duel with {offenders}: {cause}."}


class Apologised(Event, frozen=True):
    man: Character
    offended: Character

    report = {
        "man": "{offended} accepted your apology, and has no more cause against you.",
        "offended": "You accepted the apology of {man}, and have no more cause against him.",
    }
    column = "honour"
    place = "Apologies"
    weight = 10
    gazette = (
        "{man} has begged the pardon of {offended}, who was good enough to give it.",
        "{offended} has accepted the regrets of {man}, to the grief of the surgeons.",
        "{man} finds that he was misunderstood, and {offended} agrees to have misunderstood him.",
    )


class ApologySpurned(Event, frozen=True):
    man: Character
    offended: Character

    report = {
        "man": "{offended} would not hear your apology. His cause stands.",
        "offended": "You would not hear the apology of {man}. Your cause stands.",
    }
    column = "honour"
    place = "Apologies"
    weight = 10
    gazette = (
        "{man} sent his apologies to {offended}, who lit his pipe with them.",
        "{offended} has returned a letter from {man} with the seal unbroken.",
        "{man} is sorry; {offended} intends him to be sorrier.",
    )
