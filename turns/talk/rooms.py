"""The places where people talk, and what each says of who can read it."""

from collections.abc import Iterator
from dataclasses import dataclass

from arcadia.campaigns.models import Role
from arcadia.engine.events import listed
from characters.month import Month
from characters.tables.army import Army
from society.tables.clubs import Clubs
from turns.models.talk import ADDRESSED, Kind, Thread
from turns.talk.earshot import belongs, hearers
from turns.talk.reading import open_to
from turns.talk.talker import Talker
from turns.talk.voices import THE_GM

NAMES: dict[str, str] = {
    Kind.PONT_NEUF: "The Pont Neuf",
    Kind.TABLE: "The players’ table",
    Kind.ANNOUNCEMENTS: "Announcements",
    Kind.PRISON: "The fortress",
    Kind.CIRCLE: "Circles",
    Kind.LETTERS: "Letters",
}
PURPOSES: dict[str, str] = {
    Kind.PONT_NEUF: "Where all Paris talks",
    Kind.TABLE: "Rules, absences and everything else",
    Kind.ANNOUNCEMENTS: "From the GM",
    Kind.CLUB: "Among members",
    Kind.REGIMENT: "In the mess",
    Kind.PRISON: "Among prisoners",
    Kind.CIRCLE: "Among men whom you name",
    Kind.LETTERS: "Between two",
}


@dataclass
class Room:
    kind: str
    place: str
    name: str
    unread: int = 0

    @property
    def key(self) -> str:
        return Thread(kind=self.kind, place=self.place).room

    @property
    def purpose(self) -> str:
        return PURPOSES[self.kind]

    def new_thread(self, talker: Talker) -> Thread:
        return Thread(campaign=talker.campaign, kind=self.kind, place=self.place)


def room_at(month: Month, kind: str, place: str = "") -> Room:
    """A club or regiment that a house rule has abolished is called by its key."""
    if kind in NAMES:
        return Room(kind, "", NAMES[kind])
    named = month.tables[Clubs].clubs.get(place) if kind == Kind.CLUB else month.tables[Army].corps(place)
    return Room(kind, place, named.name if named else place)


def rooms_of(talker: Talker) -> Iterator[Room]:
    """Those that he may enter. A GM may begin a thread in any that has a player in it."""
    month, visit = talker.month, talker.visit
    yield from (room_at(month, kind) for kind in open_to(visit))
    if not talker.is_member:
        return
    men = [talker.me] if talker.me else []
    if visit.is_gm:
        men += [month.living[key] for key in sorted(talker.company.players) if key in month.living]
    places = {
        (kind, place): None
        for man in men
        for kind, place in ((Kind.CLUB, man.club), (Kind.REGIMENT, man.regiment), (Kind.PRISON, ""))
        if (place or kind == Kind.PRISON) and belongs(man, Thread(kind=kind, place=place))
    }
    yield from (room_at(month, *place) for place in places)
    yield from (room_at(month, kind) for kind in ADDRESSED)


def who_reads(talker: Talker, thread: Thread) -> str:
    """Who would read what he now wrote there."""
    if thread.kind == Kind.PONT_NEUF:
        if talker.campaign.private:
            return "Every member of the campaign can read this, and so will those who join later."
        return "Anyone who has the campaign’s address can read this, with or without an account."
    if thread.is_public:
        who = "Every player and the GM" if thread.kind == Kind.TABLE else "Every member of the campaign"
        return f"{who} can read this, and so will those who join later."
    if thread.kind in ADDRESSED and thread.pk is None:
        return "Only those whom you name will read it. The GM does not, unless he or someone he plays is among them."
    return privately(talker, thread)


def privately(talker: Talker, thread: Thread) -> str:
    company, me = talker.company, talker.me
    speaker = me if me and belongs(me, thread) else None
    men = [man for man in hearers(talker.month, thread, speaker) if man.key in company.players]
    gms_men = [man for man in men if company.roles[company.players[man.key]] == Role.GM]
    names = [f"{man} (whom a GM plays)" if man in gms_men else man.name for man in men]
    if parts := thread.gm_voices:
        roles = sorted(name for key, name in parts.items() if key != THE_GM.key)
        names.append(f"the GM, as {listed(roles)}" if roles else "the GM")
    words = f"Read only by {listed(names)}." if names else "Nobody is here to read what is said."
    if thread.pk is None:
        return f"{words} The GM reads only threads that he begins. Whoever comes later reads nothing from before."
    return words if parts or gms_men else f"{words} Not by the GM."
