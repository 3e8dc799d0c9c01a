"""A man who has answered a petition has made a plan too, and learns why if it comes to nothing."""

from characters.foresight import for_later_months
from characters.models import Character, Whereabouts
from characters.month import Month
from characters.petitions import REFUSE, Heard
from turns.events.petitions import AnsweredInVain
from turns.rules import sheets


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


def hindrance(man: Character, sender: Character | None) -> str:
    """As much as all Paris knows: that the other could not pay, say, is his own secret."""
    if sender and not sender.alive:
        return f"He {sender.fate or 'is dead'}."
    for who, subject in ((sender, "He is"), (man, "You are")):
        if who and not who.in_paris:
            return f"{subject} {Whereabouts(who.whereabouts).label}."
        if who and who.ill:
            return f"{subject} ill."
    return "He withdrew it, changed its terms or could not go on with it." if sender else "The matter had lapsed."
