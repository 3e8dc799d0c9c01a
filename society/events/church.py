from arcadia.engine.events import Event, PersonName
from characters.models import Character


class ChurchNews(Event, frozen=True):
    column = "church"
    link = "church/"


class Ordained(ChurchNews, frozen=True):
    man: Character

    report = {"man": "You were ordained a priest."}
    place = "Vocations"
    weight = 12
    gazette = (
        "{man} has heard the call, and been measured for a cassock.",
        "{man} is ordained, to the surprise of those who knew him at school.",
        "{man} has renounced the world, or as much of it as a priest must.",
    )
    together = ("{man} are ordained.", "{man} have taken holy orders; the tailors are out of black.")


class LeftChurch(ChurchNews, frozen=True):
    man: Character

    report = {"man": "You have left the church."}
    place = "Vocations"
    weight = 22
    headline = "{man} throws off the cloth"
    gazette = (
        "{man} has hung his cassock on a nail and gone out by the side door.",
        "{man} finds that the call he heard was meant for somebody else.",
        "{man} has left the church, which is bearing up.",
    )


class KeptOffices(Event, frozen=True):
    man: Character

    report = {"man": "You said Mass, heard confessions and visited the sick."}


class NeglectedFlock(ChurchNews, frozen=True):
    man: Character

    report = {
        "man": "You left your duties short, and forfeit this month’s status and next month’s pay from the church."
    }
    place = "The parishes"
    weight = 8
    gazette = (
        "The flock of {man} would be glad of news of its shepherd.",
        "The bell was rung for Mass, but {man} was not found.",
        "Penitents who are waiting for {man} are advised to go on sinning until further notice.",
    )
    together = ("{man} have been missed at the altar.",)


class Preached(Event, frozen=True):
    man: Character

    report = {"man": "You preached against sin in general, and offended nobody."}


class Sermonised(ChurchNews, frozen=True):
    man: Character
    subject: Character
    position: str
    status: int

    place = "From the pulpit"

    def importance(self) -> int:
        return 6 * self.status


class Praised(Sermonised, frozen=True):
    report = {"man": "You preached in praise of {subject}.", "subject": "{man} praised you from the pulpit."}
    headline = "The {position} praises {subject}"
    gazette = (
        "{man} held up {subject} as a pattern of every virtue; his friends asked if there were two of that name.",
        "{man} preached for two hours on the merits of {subject}, and had some left over.",
        "{man} likened {subject} to the cedars of Lebanon.",
        "The congregation of {man} is urged to be more like {subject}.",
    )


class Condemned(Sermonised, frozen=True):
    report = {"man": "You preached against {subject}.", "subject": "{man} condemned you from the pulpit."}
    headline = "The {position} thunders against {subject}"
    gazette = (
        "{man} took the seven deadly sins in order, and illustrated each from the life of {subject}.",
        "{man} described the torments of the damned, looking steadily at the pew of {subject}.",
        "{man} asked for prayers for {subject}, while doubting that they would be enough.",
        "Nobody slept when {man} preached on {subject}.",
    )


class NoVacancy(Event, frozen=True):
    man: Character
    position: str

    report = {"man": "You hoped to be made {position}, but no place fell vacant."}


class Preferred(ChurchNews, frozen=True):
    man: Character
    position: str
    status: int

    common_knowledge = ("status",)
    report = {"man": "You are made {position}."}
    place = "Preferments"
    headline = "{man} is made {position}"
    gazette = (
        "{man} is made {position}, having protested his unworthiness for as long as was safe.",
        "Providence, duly prompted, has raised {man} to be {position}.",
        "{man} is installed as {position}, and gave a dinner of eleven courses, all fish.",
    )

    def importance(self) -> int:
        return 5 * self.status


class Demoted(ChurchNews, frozen=True):
    man: Character
    position: str

    key = "church.Demoted"
    report = {"man": "You have lost your place as {position}, and are a plain priest again."}
    place = "Preferments"
    weight = 30
    gazette = ("{man}, lately {position}, is to practise humility as a plain priest.",)


class PlaceFellVacant(ChurchNews, frozen=True):
    name: PersonName
    position: str

    place = "Preferments"
    weight = 6
    gazette = (
        "{position} {name} has been called to Rome.",
        "{position} {name} has gone to his reward, after a dish of lampreys.",
        "{position} {name} has retired to an abbey with a notable cellar.",
    )


class NpcPreferred(ChurchNews, frozen=True):
    name: PersonName
    position: str

    place = "Preferments"
    weight = 5
    gazette = (
        "{name} is the new {position}.",
        "{name}, a nephew, becomes {position}.",
        "{name} is made {position}, being the candidate to whom fewest objected.",
    )
