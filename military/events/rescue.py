from arcadia.engine.events import Event, PersonName, PlaceName
from characters.models import Character
from society.models.ladies import Lady


class RodeOut(Event, frozen=True):
    men: list[Character]
    prisoners: list[Character]
    fortress: PlaceName

    report = {"men": "You left Paris for the month, to get {prisoners} out of {fortress}. The party is {men}."}


class StayedAtHome(Event, frozen=True):
    man: Character
    prisoner: Character

    report = {"man": "You did not set out to rescue {prisoner}, since he was gone or not all your companions came."}


class FoundNobody(Event, frozen=True):
    men: list[Character]
    fortress: PlaceName

    report = {"men": "You reached {fortress} to find nobody left to rescue, and rode home."}


class Raided(Event, frozen=True):
    men: list[Character]
    captives: list[Character]
    fortress: PlaceName
    how: str

    key = "rescue.Raided"
    column = "despatches"
    place = "Prisoners of war"
    link = "prisoners/"


class BrokeIn(Raided, frozen=True):
    report = {
        "men": "You got {captives} out of {fortress}, and {how}.",
        "captives": "{men} got you out of {fortress}, and {how}.",
    }
    weight = 56
    headline = "{captives} snatched from {fortress}"
    gazette = (
        "{men} went into {fortress} by night, and came out with {captives}; {how}.",
        "In the habit of St Francis, {men} brought {captives} out of {fortress}, and {how}.",
        "A keg of powder, applied by {men}, has opened {fortress} for {captives}; {how}.",
    )


class BeatenOff(Raided, frozen=True):
    report = {
        "men": "You could not get {captives} out of {fortress}: {how}.",
        "captives": "{men} tried to get you out of {fortress}, but {how}.",
    }
    weight = 30
    gazette = (
        "{men} tried to get {captives} out of {fortress}, but {how}.",
        "A gallant attempt on {fortress} by {men} has done nothing for {captives}: {how}.",
        "{men} rode all the way to {fortress} for {captives}, only to find that {how}.",
    )


class BroughtHerOut(Event, frozen=True):
    men: list[Character]
    lady: Lady
    abductor: PersonName
    how: str

    report = {"men": "You got {lady} out of the house of {abductor}, and {how}."}


class LeftHerBehind(BroughtHerOut, frozen=True):
    report = {"men": "You could not get {lady} away from {abductor}: {how}."}
    column = "society"
    place = "Outrage"
    weight = 26
    gazette = (
        "{men} rode to take {lady} from {abductor}, but {how}.",
        "{lady} saw {men} from her window, coming to save her; but {how}.",
        "{abductor} still has {lady}, in spite of {men}: {how}.",
    )


class LadyKilled(Event, frozen=True):
    lady: Lady
    men: list[Character]
    lover: Character | None

    report = {"men": "{lady} was killed as you brought her away.", "lover": "{lady} was killed during her rescue."}
    column = "obituaries"
    place = "{lady}"
    weight = 60
    headline = "{lady} is killed"
    common_knowledge = ("lover",)
    gazette = ("{lady} was struck by a ball meant for her rescuers, within sight of the road to Paris.",)
