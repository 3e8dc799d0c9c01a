from typing import Annotated, Literal

from arcadia.engine.ranges import Count, Many, Months, Name, Positive, Rate, Share, StatusPoints, one_of
from arcadia.engine.tables import Figures, Table

AMBITIONS = ("colonelcy", "mitre", "ministry", "lady", "sword", "estate", "fortune", "eminence")


class Temperament(Figures, frozen=True):
    name: Name
    #: What `arcadia balance` counts him as.
    career: Name
    #: He pursues the first that is open to him and that he has not achieved.
    ambitions: tuple[Annotated[str, one_of(*AMBITIONS)], ...]
    #: How much he cares for each, where 100 is ordinary.
    pursuits: dict[str, Many]


class Rivals(Table, frozen=True):
    #: How readily rivals plot against players. Gentle ones never do.
    fierceness: Literal["gentle", "ordinary", "fierce"]
    #: At each fierceness, the chance in a month that an enemy takes an opening against a player.
    plots_percent: dict[str, Share]
    #: No rival plots against a player’s character in his first months.
    months_of_grace: Months
    #: The most letters, and the most invitations, that rivals send one player in a month.
    most_letters: Count
    most_invitations: Count
    #: The crowns that a rival keeps in hand.
    reserve_per_level: Rate
    #: With this much regard for a man he is a friend, and with as much against him an enemy.
    friendship: Positive
    #: The points by which regard fades each month.
    fading: Count
    #: How many other rivals he keeps in mind. He never drops a player to make room.
    rivals_remembered: Count
    #: How far each thing that a man does moves a rival’s regard for him.
    deeds: dict[str, StatusPoints]
    temperaments: dict[str, Temperament]

    def of(self, temperament: str) -> Temperament:
        return self.temperaments.get(temperament) or next(iter(self.temperaments.values()))
