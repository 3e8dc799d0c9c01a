from arcadia.engine.calendar import Date
from arcadia.engine.events import PlaceName
from characters.models import Character
from society.events.church import ChurchNews


class Embarked(ChurchNews, frozen=True):
    man: Character
    location: PlaceName
    ends: Date

    key = "missions.Embarked"
    report = {"man": "You left on a mission to {location}, which lasts until the end of {ends}."}
    place = "The missions"
    weight = 18
    headline = "{man} sails for {location}"
    gazette = (
        "{man} has sailed for {location} with a breviary and a large empty chest.",
        "{man} is gone to convert {location}, which has not been warned.",
        "Prayers are asked for {man}, who is bound for {location}.",
    )


class SentOnMission(Embarked, frozen=True):
    report = {"man": "Your superiors sent you to {location}, on a mission that lasts until the end of {ends}."}
    gazette = (
        "The superiors of {man} have discovered that he has a vocation for {location}.",
        "{man} is to reflect on his conduct in {location}.",
        "{man} was seen on board for {location} by two large deacons.",
    )


class MissionRenewed(Embarked, frozen=True):
    report = {"man": "Your sentence keeps you in {location} for another mission, until the end of {ends}."}
    headline = ""
    weight = 6
    gazette = (
        "{man} writes from {location} that he is asked to stay on.",
        "The superiors of {man} feel that {location} cannot yet spare him.",
        "The ship from {location} brought a letter from {man}, but not its author.",
    )


class CameHome(ChurchNews, frozen=True):
    man: Character
    location: PlaceName

    key = "missions.CameHome"
    report = {"man": "Your mission to {location} is over, and you come home with nothing held against you."}
    place = "The missions"
    weight = 24
    headline = "{man} returns from {location}"
    gazette = (
        "{man} is home from {location}, and the number of his converts grows at every dinner.",
        "{man} has returned from {location}, thinner, browner and with a parrot.",
        "A Te Deum was sung for the return of {man} from {location}.",
    )
