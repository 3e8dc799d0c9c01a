from arcadia.engine.events import Event, PersonName
from characters.models import Character
from domains.events.provinces import Master, Provincial
from domains.models import Holding


class Adventured(Provincial, frozen=True):
    man: Character
    holding: Holding
    throw: str

    report = {"man": "You rode out adventuring, and came home the richer ({throw})."}
    place = "On the highway"
    gazette = (
        "{man} has routed a band of brigands near {holding}. There were four, or by his latest account eleven.",
        "{man} rode out from {holding} with an empty purse and came back with somebody else’s.",
        "The great wolf of {holding} has been slain by {man}, who has claimed the bounty in three parishes.",
    )


class Misadventure(Provincial, frozen=True):
    man: Character
    holding: Holding
    throw: str
    damage: int

    report = {"man": "You rode out adventuring, and took {damage} damage for your pains ({throw})."}
    place = "On the highway"
    gazette = (
        "{man} went looking for brigands near {holding}, and had the misfortune to find them.",
        "{man} rode out from {holding} in search of adventure, and was brought home on a hurdle.",
        "A horse belonging to {man} has returned to {holding}. Its master followed two days later.",
    )


class Ruled(Event, frozen=True):
    ruler: Master
    agent: str
    holding: Holding
    bonus: str

    key = "government.Ruled"
    report = {"ruler": "{agent} saw to the granaries, markets and tolls of {holding}: {bonus}"}


class Engaged(Event, frozen=True):
    ruler: Master
    official: PersonName
    post: str
    card: str
    die: int

    key = "government.Engaged"
    report = {"ruler": "{official} is your new {post}. His card was {card}, so he rolls a d{die}."}
