from arcadia.engine.events import Event
from characters.models import Character


class Quarrel(Event, frozen=True):
    challenger: Character
    opponent: Character

    column = "honour"
    place = "Cartels"


class LackedCause(Quarrel, frozen=True):
    verdict: str

    report = {
        "challenger": "Your challenge to {opponent} lacked cause: {verdict}.",
        "opponent": "{challenger} challenged you, but lacked cause: {verdict}.",
    }


class CauseUpheld(Quarrel, frozen=True):
    verdict: str

    report = {
        "challenger": "Your challenge to {opponent} had cause: {verdict}.",
        "opponent": "{challenger} challenged you, and had cause: {verdict}.",
    }


class Lapsed(Quarrel, frozen=True):
    why: str

    report = {"challenger": "Your challenge to {opponent} came to nothing. {why}"}


class Declared(Quarrel, frozen=True):
    """The reason that went with a challenge which was not fought."""

    words: str

    gazette = ("{challenger} sent a cartel to {opponent}, which ran: “{words}”",)


class Refused(Quarrel, frozen=True):
    why: str

    report = {
        "challenger": "{opponent} refused your challenge, although you had cause.",
        "opponent": "You refused to meet {challenger}, who had cause: {why}.",
    }
    weight = 25
    gazette = (
        "{challenger} demanded satisfaction of {opponent}, who remembered a pressing engagement elsewhere.",
        "{opponent} has declined to meet {challenger}, and has been sent several white feathers.",
        "{challenger} threw down his glove before {opponent}, who politely handed it back.",
    )


class Excused(Quarrel, frozen=True):
    report = {
        "challenger": "{opponent} pleaded his wounds, and would not meet you.",
        "opponent": "Being under half endurance, you declined to meet {challenger}, at no cost to your honour.",
    }
    weight = 10
    gazette = (
        "{opponent} begs {challenger} to wait until the holes already in him have closed.",
        "{challenger} called out {opponent}, whose surgeon would not hear of it.",
        "{opponent} showed {challenger} his bandages, and was excused.",
    )


class Dismissed(Quarrel, frozen=True):
    key = "challenges.Dismissed"
    report = {
        "challenger": "{opponent} refused your challenge, as he was free to.",
        "opponent": "You refused to meet {challenger}, as you were free to.",
    }
    weight = 10
    gazette = (
        "{challenger} has challenged {opponent}, for no reason that anyone can discover. It was not taken up.",
        "{opponent} received a cartel from {challenger}, and corrected the spelling.",
        "{challenger} believes himself wronged by {opponent}. He is alone in this.",
    )


class LeftTheDoor(Event, frozen=True):
    man: Character
    rival: Character

    report = {"man": "You had to leave the lady’s door to {rival}, and your week was lost."}
