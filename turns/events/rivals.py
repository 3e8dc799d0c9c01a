from arcadia.engine.events import Event
from characters.models import Character


class ChangeOfHeart(Event, frozen=True):
    man: Character
    rival: Character

    link = "rivals/{address}/"

    @property
    def address(self) -> str:
        return self.rival.key


class MadeAFriend(ChangeOfHeart, frozen=True):
    report = {"man": "{rival} now counts you a friend."}


class MadeAnEnemy(ChangeOfHeart, frozen=True):
    report = {"man": "You have made an enemy of {rival}."}
