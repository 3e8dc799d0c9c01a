from arcadia.engine.events import Event
from characters.models import Character


class Practised(Event, frozen=True):
    man: Character
    weapon: str
    school: str
    expertise: float

    report = {"man": "You practised with the {weapon} {how}. Your expertise is now {level}."}

    @property
    def how(self) -> str:
        return f"at {self.school}" if self.school else "alone"

    @property
    def level(self) -> str:
        return f"{self.expertise:g}"


class Taught(Event, frozen=True):
    man: Character
    school: str

    report = {"man": "You spent the week teaching at {school}."}
    place = "The fencing schools"
    gazette = (
        "{man} gave lessons at {school}, and his pupils are expected to recover.",
        "At {school}, {man} spent the week explaining which end goes in.",
        "{man} put the pupils of {school} through their guards.",
    )


class InstructorDismissed(Event, frozen=True):
    man: Character
    school: str

    report = {"man": "You did not teach this month, and have lost your post at {school}."}
    column = "honour"
    place = "The fencing schools"
    weight = 20
    gazette = ("{school} has dismissed {man}, whose pupils had forgotten his face.",)
