from characters.foresight import foreseen
from characters.models import Character, Posting, Whereabouts
from characters.month import Month
from characters.petitions import Policy
from society.events.gaol import CouldNotPayFine, LetOut, LockedUp, PaidFine
from society.models.gaol import Fine, GaolTerm
from society.tables.gaol import Gaol

GAOL, FRONTIER = "gaol", "frontier"
UNPAID_FINE = Policy(
    "unpaid_fine",
    "If I cannot pay a fine",
    default=GAOL,
    choices={GAOL: "Go to gaol", FRONTIER: "Go to the frontier"},
    switch="crime",
)


def imprison(month: Month, man: Character, months: int, why: str) -> GaolTerm:
    """Gaol him from next month, or from when he is next in Paris. `why` follows “for”."""
    return month.world.add(GaolTerm(man=man, why=why, begins=month.date + 1, months=months), man, month.date.iso)


def fine(month: Month, man: Character, amount: int) -> None:
    if man.cash >= amount:
        pay_fine(month, man, amount)
        return
    unpaid, months = Fine(man=man, amount=amount), month.tables[Gaol].months_for_unpaid_fine
    if UNPAID_FINE.of(month, man) == FRONTIER:
        posting = Posting(man=man, cause=Posting.Cause.SENTENCE, begins=month.date + 1, months=months)
        unpaid.posting = month.world.add(posting, man, "fine")
    else:
        unpaid.term = imprison(month, man, months, "an unpaid fine")
    month.world.add(unpaid, man, month.date.iso)
    month.tell(CouldNotPayFine(man, amount, months, "in gaol" if unpaid.term else "at the frontier"))


def pay_fine(month: Month, man: Character, amount: int) -> None:
    month.pay(man, amount, "Fine")
    month.tell(PaidFine(man, amount))


def term_due(month: Month, man: Character) -> GaolTerm | None:
    """Terms are served one after another."""
    due = (term for term in month.world.where(GaolTerm, man=man) if term.begins <= month.date)
    return min(due, key=lambda term: (term.begins, term.key), default=None)


def begin_sentences(month: Month) -> None:
    for man in (term.man for term in month.world.all(GaolTerm)):
        if man.in_paris and (term := term_due(month, man)):
            man.whereabouts = Whereabouts.GAOL
            month.tell(LockedUp(man, term.why))


@foreseen(lambda month, man: month.world.first(Fine, man=man))
def release_prisoners(month: Month) -> None:
    gaoled = month.world.where(Character, whereabouts=Whereabouts.GAOL)
    for man in gaoled:
        if term := term_due(month, man):
            term.months = max(term.months - 1, 0)
            if not term.months:
                month.world.remove(term)
    collect_fines(month)
    for man in gaoled:
        if not term_due(month, man):
            month.diary(man).bound_for = Whereabouts.PARIS
            month.tell(LetOut(man))


def collect_fines(month: Month) -> None:
    for unpaid in month.world.all(Fine):
        if unpaid.man.alive and unpaid.man.cash >= unpaid.amount:
            pay_fine(month, unpaid.man, unpaid.amount)
            month.world.remove(unpaid.term or unpaid.posting or unpaid)
