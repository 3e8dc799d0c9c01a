"""What a player is working toward."""

from typing import NamedTuple

from characters.ambition import Ambition, Rung, all_ambitions, ambitions_open_to
from characters.models import Character
from characters.month import Month
from turns.models import Aim

#: What everybody wants, when he wants nothing in particular.
TO_RISE = "eminence"


class Course(NamedTuple):
    ambition: Ambition
    rung: Rung

    @property
    def name(self) -> str:
        return to_his_face(self.ambition)


def to_his_face(ambition: Ambition) -> str:
    return ambition.name.replace(" his ", " your ")


def aims_open_to(month: Month, man: Character) -> dict[str, str]:
    """Their names, by key."""
    ambitions = sorted(ambitions_open_to(month, man), key=lambda each: (each.key != TO_RISE, each.name))
    return {each.key: to_his_face(each) for each in ambitions}


def course_of(month: Month, man: Character) -> Course:
    """Toward the aim that he chose, for as long as it is open to him and not yet his."""
    known, chosen = all_ambitions(), Aim.objects.filter(character=man.pk).values_list("ambition", flat=True).first()
    ambition = known[chosen] if chosen in known and known[chosen].beckons(month, man) else known[TO_RISE]
    return Course(ambition, ambition.rung(month, man))
