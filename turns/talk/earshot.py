"""Who belongs in a thread, and who hears what is said there."""

from characters.models import Character, Whereabouts
from characters.month import Month
from military.rules.captivity import are_cellmates
from turns.models.talk import ADDRESSED, Kind, Thread


def is_captive(man: Character) -> bool:
    return man.whereabouts == Whereabouts.CAPTIVE


def belongs(man: Character, thread: Thread) -> bool:
    if thread.kind in ADDRESSED:
        return man.key in thread.parties or thread.pk is None
    if is_captive(man):
        return thread.kind == Kind.PRISON
    places: dict[str, str] = {Kind.PONT_NEUF: "", Kind.CLUB: man.club, Kind.REGIMENT: man.regiment}
    return places.get(thread.kind) == thread.place


def can_hear(month: Month, speaker: Character | None, man: Character) -> bool:
    """Prisoners talk only with those held with them. The GM's voices, which have no `speaker`, reach anyone."""
    if speaker is None or speaker.key == man.key or not (is_captive(speaker) or is_captive(man)):
        return True
    return are_cellmates(month, speaker, man)


def hearers(month: Month, thread: Thread, speaker: Character | None) -> list[Character]:
    men = (man for man in month.living.values() if belongs(man, thread) and can_hear(month, speaker, man))
    return sorted(men, key=str)
