from typing import Annotated, Literal

from arcadia.engine.ranges import Count, Many, Months, Name, Percent, Positive, Rate, Share, StatusPoints, one_of
from arcadia.engine.tables import Figures, Table

AMBITIONS = ("colonelcy", "mitre", "ministry", "lady", "sword", "estate", "fortune", "eminence")
#: What a man may have done to a rival, to follow “You”.
DEEDS = {
    "kept_company": "spent an evening with {him}",
    "gave_money": "made {him} a present",
    "lent_money": "lent {him} money without interest",
    "repaid": "repaid {him} in full",
    "fell_behind": "failed to repay {him}",
    "gave_favour": "gave {him} a favour",
    "was_obliged": "had a good turn from {him}",
    "appointed": "gave {him} a post",
    "turned_away": "kept {him} out of your regiment",
    "dismissed": "turned {him} out of office",
    "praised": "praised {him} from the pulpit",
    "condemned": "preached against {him}",
    "stole_lady": "took {his} lady",
    "courted_lady": "were caught courting {his} lady",
    "insulted": "insulted {him} in your cups",
    "beat": "beat {him} in a duel",
    "fought": "crossed swords with {him}",
    "shunned": "refused {his} challenge",
    "picked_a_quarrel": "challenged {him} without cause",
    "apologised": "begged {his} pardon",
    "spurned_apology": "spurned {his} apology",
    "seconded": "stood as {his} second",
    "arrested": "had {him} arrested",
    "convicted": "found {him} guilty",
    "acquitted": "acquitted {him}",
    "ransomed": "paid {his} ransom",
    "rescued": "risked your life for {his} sake",
    "wronged_lands": "did {his} lands an injury",
}


class Temperament(Figures, frozen=True):
    name: Name
    #: What `arcadia balance` counts him as.
    career: Name
    #: He pursues the first that is open to him and that he has not achieved.
    ambitions: tuple[Annotated[str, one_of(*AMBITIONS)], ...]
    #: How much he cares for each, where 100 is ordinary.
    pursuits: dict[str, Many]
    #: How he writes a letter.
    manner: Literal["smooth", "blunt", "airy", "learned", "homely"] = "smooth"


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
    #: The chance in a month that one of them announces an occasion.
    occasions_percent: Share
    #: The crowns that a rival keeps in hand.
    reserve_per_level: Rate
    #: With this much regard for a man he is a friend, and with as much against him an enemy.
    friendship: Positive
    #: The points by which regard fades each month.
    fading: Count
    #: How many other rivals he keeps in mind. He never drops a player to make room.
    rivals_remembered: Count
    #: What he asks, for each of his own levels, to give up one SP for a guest.
    crowns_per_level_for_status: Rate
    #: What he asks for a favour, as a share of the bribe of that level, less his regard.
    favour_price_percent: Percent
    #: What he will lend a stranger, as a share of what the moneylenders would. His regard is added.
    trust_percent: Share
    #: How far each thing that a man does moves a rival’s regard for him.
    deeds: dict[Annotated[str, one_of(*DEEDS)], StatusPoints]
    temperaments: dict[str, Temperament]

    @property
    def in_words(self) -> list[tuple[str, int]]:
        known = (
            (DEEDS[key].format(him="him", his="his"), points) for key, points in self.deeds.items() if key in DEEDS
        )
        return sorted(((words[0].upper() + words[1:], points) for words, points in known), key=lambda each: -each[1])

    def of(self, temperament: str) -> Temperament:
        return self.temperaments.get(temperament) or next(iter(self.temperaments.values()))
