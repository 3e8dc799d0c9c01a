from arcadia.engine.events import Event, PlaceName
from characters.models import Character


class PrisonNews(Event, frozen=True):
    column = "despatches"
    place = "Prisoners of war"
    link = "prisoners/"


class TakenPrisoner(PrisonNews, frozen=True):
    man: Character
    fortress: PlaceName

    report = {"man": "You are a prisoner in {fortress}, without your horses. You may try a ransom or an escape."}
    weight = 42
    headline = "{man} in the enemy’s hands"
    gazette = (
        "{man} has given up his sword, and is lodged in {fortress}.",
        "A trumpeter brings word that {man} is alive, in {fortress}, and would like to hear from his richer friends.",
        "{man} has entered {fortress} well ahead of the army, though not in the manner that he intended.",
    )
    together = ("{man} are prisoners in {fortress}.", "The enemy has marched {man} off to {fortress}.")


class RansomAccepted(PrisonNews, frozen=True):
    man: Character
    payer: Character
    price: int

    report = {
        "man": "The enemy took {price} crowns from {payer} for you. You will be in Paris at the month’s end.",
        "friend": "The enemy took your {price} crowns for {man}, who will be in Paris at the month’s end.",
    }
    weight = 25
    headline = "{man} is ransomed"
    gazette = (
        "{man} is coming home, ransomed out of {purse}.",
        "The enemy has parted with {man} for a sum out of {purse}, and each side thinks it has the better bargain.",
        "A heavy bag, filled from {purse}, has crossed the lines, and {man} has crossed the other way.",
    )

    @property
    def friend(self) -> Character | None:
        return None if self.payer is self.man else self.payer

    @property
    def purse(self) -> str:
        return f"the purse of {self.friend}" if self.friend else "his own purse"


class RansomRefused(Event, frozen=True):
    man: Character
    readers: list[Character]
    price: int
    next_price: int

    report = {"readers": "The enemy refused {price} crowns for {man}. Nothing is spent; the price is now {next_price}."}


class RansomNotNeeded(Event, frozen=True):
    man: Character
    prisoner: Character
    why: str

    report = {"man": "Your offer for {prisoner} was not put to the enemy: {why}."}


class Released(PrisonNews, frozen=True):
    man: Character

    report = {"man": "Your captors have let you go. You will be in Paris at the month’s end."}
    weight = 20
    headline = "{man} is free"
    gazette = (
        "The enemy has tired of feeding {man}, and has let him go.",
        "{man} has been set free, and is walking home.",
        "{man} has been turned out of his cell with a loaf and no explanation.",
    )
    together = ("{man} have been set free, and are walking home.",)


class StillHeld(Event, frozen=True):
    man: Character
    fortress: PlaceName
    last_month: str

    report = {"man": "Another month passes in {fortress}. Your fate will be settled at the end of {last_month}."}
