"""Who a post can be from. Each of the GM's voices is known by its name alone, so an invented one needs no record."""

from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import Max, QuerySet
from django.utils.text import slugify

from arcadia.search import searchable
from characters.models import Character, Rank
from characters.month import Month
from military.models.regiments import Officer
from military.rules.roster import corps_name, rank_name
from society.models.ladies import Lady
from society.models.offices import Office
from society.rules.offices import name_of
from turns.models.talk import GM_VOICE, LONGEST_VOICE, Post

COURT = ("The King", "The Queen", "The Cardinal", "The Crown Prince")


class Voice(NamedTuple):
    key: str
    name: str
    #: Who he is, for a list to choose from.
    note: str = ""

    @property
    def is_gms(self) -> bool:
        return self.key.startswith(GM_VOICE)

    @property
    def label(self) -> str:
        return f"{self.name}, {self.note}" if self.note else self.name


#: Voices under their headings.
Directory = dict[str, list[Voice]]


def voice_of(man: Character) -> Voice:
    return Voice(man.key, man.name)


def gm_as(name: str, note: str = "") -> Voice:
    return Voice((GM_VOICE + slugify(searchable(name), allow_unicode=True))[:LONGEST_VOICE], name, note)


THE_GM = gm_as("The GM")


def office_holders(month: Month) -> Iterator[Voice]:
    return (gm_as(post.npc, name_of(month, post)) for post in month.world.all(Office) if post.npc and not post.holder)


def officers(month: Month) -> Iterator[Voice]:
    for npc in month.world.all(Officer):
        if Rank.grade(npc.rank) >= Rank.grade(Rank.MAJOR):
            corps = f" ({corps_name(month, npc.regiment)})" if npc.regiment else ""
            yield gm_as(npc.name, rank_name(npc.rank) + corps)


def gm_voices(month: Month, heard: QuerySet[Post]) -> Directory:
    """Those whom the GM speaks for. An invented one is known only to someone who has `heard` from him."""
    directory = {
        "Out of character": [THE_GM],
        "The court": [gm_as(name) for name in COURT],
        "Others": [],
        "Ladies": sorted(gm_as(lady.name) for lady in month.world.all(Lady)),
        "Holders of office": sorted(office_holders(month)),
        "Officers": sorted(officers(month)),
    }
    listed = by_key(directory)
    spoken = heard.filter(sender__startswith=GM_VOICE).values("sender").annotate(called=Max("name"))
    directory["Others"] = sorted(
        Voice(each["sender"], each["called"]) for each in spoken if each["sender"] not in listed
    )
    return {heading: voices for heading, voices in directory.items() if voices}


def by_key(directory: Directory) -> dict[str, Voice]:
    return {voice.key: voice for voices in directory.values() for voice in voices}
