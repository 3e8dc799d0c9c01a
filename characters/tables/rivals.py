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
#: The deeds that belong to a subsystem.
SWITCHES = {
    **dict.fromkeys(("praised", "condemned"), "church"),
    **dict.fromkeys(("arrested", "convicted", "acquitted"), "crime"),
    "wronged_lands": "holdings",
}


class Temperament(Figures, frozen=True):
    name: Name
    career: Name
    ambitions: tuple[Annotated[str, one_of(*AMBITIONS)], ...]
    pursuits: dict[str, Many]
    manner: Literal["smooth", "blunt", "airy", "learned", "homely"] = "smooth"


class Rivals(Table, frozen=True):
    fierceness: Literal["gentle", "ordinary", "fierce"]
    plots_percent: dict[str, Share]
    months_of_grace: Months
    most_letters: Count
    most_invitations: Count
    occasions_percent: Share
    reserve_per_level: Rate
    friendship: Positive
    fading: Count
    rivals_remembered: Count
    crowns_per_level_for_status: Rate
    favour_price_percent: Percent
    trust_percent: Share
    deeds: dict[Annotated[str, one_of(*DEEDS)], StatusPoints]
    temperaments: dict[str, Temperament]

    @property
    def in_words(self) -> list[tuple[str, str, int]]:
        """Each deed with its words, its subsystem’s switch if it has one, and its points. The kindest comes first."""
        known = sorted((key for key in self.deeds if key in DEEDS), key=lambda key: -self.deeds[key])
        return [(DEEDS[key].format(him="him", his="his"), SWITCHES.get(key, ""), self.deeds[key]) for key in known]

    def of(self, temperament: str) -> Temperament:
        return self.temperaments.get(temperament) or next(iter(self.temperaments.values()))
