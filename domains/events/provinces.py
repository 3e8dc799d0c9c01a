from typing import ClassVar

from arcadia.engine.events import Event
from characters.models import Character

#: A character, or the name of an NPC lord, who reads no report.
Master = Character | str


class Provincial(Event, frozen=True):
    """News from the provinces."""

    column: ClassVar[str] = "provinces"


class ProvinceOpened(Provincial, frozen=True):
    province: str

    place = "Land"
    gazette = (
        "With land so much in fashion, the notaries now have estates to show in {province}.",
        "The lords of {province}, hearing what Parisians will pay for a damp manor, find that they too might sell.",
    )
