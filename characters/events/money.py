from arcadia.engine.calendar import Date
from arcadia.engine.events import Event
from characters.models import Character


class Borrowed(Event, frozen=True):
    man: Character
    amount: int
    owed: int
    due: Date

    report = {"man": "The moneylenders advanced you {amount} crowns. They expect {owed} at the end of {due}."}


class Repaid(Event, frozen=True):
    man: Character
    creditor: Character | str
    amount: int

    report = {"man": "You repaid {creditor} {amount} crowns.", "creditor": "{man} repaid you {amount} crowns."}


class Gave(Event, frozen=True):
    man: Character
    friend: Character
    amount: int

    report = {"man": "You gave {friend} {amount} crowns.", "friend": "{man} gave you {amount} crowns."}


class Lent(Event, frozen=True):
    man: Character
    borrower: Character
    amount: int
    owed: int
    due: Date

    report = {
        "man": "You lent {borrower} {amount} crowns, against {owed} at the end of {due}.",
        "borrower": "{man} lent you {amount} crowns. You owe him {owed} at the end of {due}.",
    }


class LoanDeclined(Event, frozen=True):
    man: Character
    borrower: Character

    report = {"man": "{borrower} declined your loan.", "borrower": "You declined a loan from {man}."}


class LoanForbidden(LoanDeclined, frozen=True):
    """The lender is not told why, since a man's debts are his secret."""

    why: str

    report = {
        **LoanDeclined.report,
        "borrower": "You could not take the loan from {man} on those terms. {why}",
    }


class FellBehind(Event, frozen=True):
    man: Character
    lender: Character
    owed: int

    report = {
        "man": "You could not pay {lender} in full, and still owe him {owed} crowns.",
        "lender": "{man} could not pay you in full, and still owes {owed} crowns.",
    }


class Defaulted(Event, frozen=True):
    man: Character
    owed: int

    report = {"man": "You could not find the {owed} crowns due to the moneylenders. Payment or a mention clears you."}
    column = "society"
    place = "Ruin"
    weight = 45
    headline = "The moneylenders ruin {man}"
    gazette = (
        "The moneylenders have called on {man} and come away with nothing but excuses.",
        "{man} has failed to meet his notes of hand, and the whole Rue des Lombards knows it.",
        "Bailiffs were seen at the door of {man}, who was seen leaving by the window.",
    )
