from arcadia.engine.events import Event
from characters.models import Character


class Rested(Event, frozen=True):
    man: Character
    healed: int

    report = {"man": "You rested{benefit}."}

    @property
    def benefit(self) -> str:
        return f", and regained {self.healed} endurance" if self.healed else ""


class Retreated(Rested, frozen=True):
    report = {"man": "You spent the week with the monks{benefit}."}


class Healed(Event, frozen=True):
    man: Character
    healed: int

    report = {"man": "Your wounds mended by {healed} endurance."}


class FellIll(Event, frozen=True):
    man: Character

    report = {
        "man": "You have fallen seriously ill. Until you recover you can only rest, go to the monastery, "
        "write a play, do research or have your lady visit you."
    }
    column = "society"
    place = "The sickroom"
    weight = 15
    gazette = (
        "{man} has taken to his bed with a fever.",
        "The physicians have been called to {man}, and his friends fear both the illness and the cure.",
        "{man} is gravely ill and receives nobody.",
    )
    together = ("{man} are all abed with fever.", "The physicians are attending {man}.")


class Recovered(Event, frozen=True):
    man: Character

    report = {"man": "You have recovered from your illness."}
    column = "society"
    place = "The sickroom"
    gazette = ("{man} is on his feet again.", "{man} has recovered, in spite of his doctors.")
    together = ("{man} are on their feet again.",)


class StillIll(Event, frozen=True):
    man: Character

    report = {"man": "You are still ill."}


class Weakened(Event, frozen=True):
    man: Character

    report = {"man": "The illness has cost you a point of constitution."}
