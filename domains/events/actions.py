from arcadia.engine.events import Event
from characters.models import Character
from domains.models import Holding


class AtTheEstate(Event, frozen=True):
    man: Character
    holding: Holding

    report = {"man": "You spent the week on the affairs of {holding}."}
