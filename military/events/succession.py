from arcadia.engine.events import Event, PersonName
from characters.models import Character


class Confirmed(Event, frozen=True):
    man: Character
    rank: str
    regiment: str

    report = {"man": "A place has fallen vacant, and your brevet is confirmed: you are a full {rank}."}
    column = "army"
    place = "The army list"
    gazette = (
        "{man} is confirmed as {rank} in the {regiment}, and may at last draw the pay.",
        "{man}, long a {rank} by courtesy, is now one in earnest in the {regiment}.",
    )


class NpcRetired(Event, frozen=True):
    officer: PersonName

    column = "army"
    place = "The army list"
    gazette = ("{officer} has given up his command, to the open grief and private joy of those below him.",)
    together = ("{officer} have given up their commands, and their juniors are bearing it bravely.",)


class NewColonel(Event, frozen=True):
    officer: Character | str
    regiment: str

    report = {"officer": "You have been given the {regiment}."}
    column = "army"
    place = "The army list"
    gazette = ("The {regiment} go to Colonel {officer}.", "{officer} is the new colonel of the {regiment}.")


class NewMarshal(Event, frozen=True):
    man: Character | str

    report = {"man": "As the senior general, you have succeeded to the marshal’s baton."}
    column = "army"
    place = "The army list"
    headline = "{man} is Marshal of France"
    gazette = ("The King has put the marshal’s baton into the hand of {man}.",)

    def importance(self) -> int:
        return 75 if isinstance(self.man, Character) else 15
