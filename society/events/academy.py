from arcadia.engine.events import Event
from characters.models import Character


class Researched(Event, frozen=True):
    man: Character
    weeks: int

    report = {"man": "You spent the week among your books. Weeks of research in hand: {weeks}."}


class Verdict(Event, frozen=True):
    man: Character
    title: str
    chairman: Character | None

    key = "academy.Verdict"
    column = "arts"
    place = "The Royal Academy"


class ThesisAccepted(Verdict, frozen=True):
    report = {"man": "The Academy accepted “{title}”.", "chairman": "Your Academy accepted “{title}”, by {man}."}
    weight = 30
    headline = "The Academy crowns {man}"
    common_knowledge = ("chairman",)
    gazette = (
        "The Academy has accepted “{title}”, by {man}, and hopes in time to understand it.",
        "{man} read “{title}” to the Academy. Those awake were unanimous in its favour.",
        "“{title}” has made the name of {man}, and is already being refuted in Leiden.",
    )


class ThesisRejected(Verdict, frozen=True):
    report = {"man": "The Academy rejected “{title}”.", "chairman": "Your Academy rejected “{title}”, by {man}."}
    common_knowledge = ("chairman",)
    gazette = (
        "The Academy has returned “{title}” to {man}, with a wine ring on it.",
        "“{title}”, by {man}, was found to contradict Aristotle, and in places itself.",
        "The Academy thanks {man} for “{title}”, which has steadied a table.",
    )
