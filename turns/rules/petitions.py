"""A man who has answered a petition has made a plan too, and learns why if it comes to nothing."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from arcadia.engine.events import listed
from characters.foresight import for_later_months
from characters.models import Character, Whereabouts
from characters.month import Month, RuleState
from characters.petitions import REFUSE, Heard
from turns.events.petitions import AnsweredInVain
from turns.rules import sheets


@dataclass
class Engagement:
    """An invitation that a man has accepted by name. One of its weeks is enough to keep it."""

    host: Character
    weeks: set[int] = field(default_factory=set)
    kept: bool = False

    @property
    def when(self) -> str:
        return f"week{'s' * (len(self.weeks) > 1)} {listed(sorted(self.weeks))}"


class Engagements(RuleState, dict[tuple[Character, str], Engagement]):
    """By the guest, and the petition's key."""


def note_who_came(month: Month) -> None:
    for (guest, _), engagement in month.state(Engagements).items():
        if month.week in engagement.weeks and (doing := month.doing.get(guest.key)):
            engagement.kept |= engagement.host.key in doing.partners(guest.key)


def missed_engagements(month: Month) -> Iterator[tuple[Character, Engagement]]:
    return ((guest, each) for (guest, _), each in month.state(Engagements).items() if not each.kept and guest.alive)


@for_later_months
def account_for_answers(month: Month) -> None:
    """It goes by whether any rule asked for the answer, so it covers every petition, however that fell through."""
    heard, men = month.state(Heard), month.world.keyed(Character)
    for man in month.living.values():
        if man.temperament or man.key not in month.sheets:
            continue
        for key, answer in month.sheets[man.key].answers.items():
            kind, _, about = key.partition(":")
            if answer != REFUSE and (man.key, key) not in heard and (policy := sheets.policies().get(kind)):
                sender = men.get(about.partition(":")[0])
                matter = f"{sender}’s {policy.called}" if sender else f"a question under “{policy.label}”"
                month.tell(AnsweredInVain(man, matter, hindrance(man, sender)))
    for guest, missed in missed_engagements(month):
        if not guest.temperament:
            otherwise = f"It was for {missed.when}, which you spent otherwise."
            month.tell(AnsweredInVain(guest, f"{missed.host}’s invitation", hindrance(guest, missed.host, otherwise)))


def hindrance(man: Character, sender: Character | None, otherwise: str = "") -> str:
    """As much as all Paris knows: that the other could not pay, say, is his own secret."""
    if sender and not sender.alive:
        return f"He {sender.fate or 'is dead'}."
    for who, subject in ((sender, "He is"), (man, "You are")):
        if who and not who.in_paris:
            return f"{subject} {Whereabouts(who.whereabouts).label}."
        if who and who.ill:
            return f"{subject} ill."
    usual = "He withdrew it, changed its terms or could not go on with it." if sender else "The matter had lapsed."
    return otherwise or usual
