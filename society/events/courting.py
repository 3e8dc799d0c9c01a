from typing import ClassVar

from arcadia.engine.events import Event
from characters.models import Character
from society.models.ladies import Lady


class Suit(Event, frozen=True):
    man: Character
    lady: Lady

    place = "On the doorsteps"


class WonLady(Suit, frozen=True):
    report = {"man": "{lady} is yours. {discovery}"}
    headline = "{man} wins {lady}"
    gazette: ClassVar[tuple[str, ...]] = (
        "{lady} has lowered her fan for {man}.",
        "{man} laid siege to {lady}, and the garrison has marched out with full honours.",
        "{lady} has accepted the flowers of {man}, and then {man}.",
        "{man} sang beneath the window of {lady}, who let him in to make him stop.",
        "{lady} is at home to {man}, and to nobody else.",
        "A sonnet, believed to be his own, has won {lady} for {man}.",
    )

    @property
    def discovery(self) -> str:
        wealth = "wealthy" if self.lady.wealthy else "not wealthy"
        return f"You find that she is {wealth}, and has {'great' if self.lady.influential else 'no special'} influence."

    def importance(self) -> int:
        return 10 + self.lady.social_level


class StoleLady(WonLady, frozen=True):
    rival: Character

    report = {
        "man": "You took {lady} from {rival}, who has cause against you. {discovery}",
        "rival": "{man} has taken {lady} from you. You have cause against him.",
    }
    headline = "{man} steals {lady} from {rival}"
    gazette = (
        "{lady} has exchanged {rival} for {man}, and thinks it a bargain.",
        "{rival} called on {lady}, and found the hat of {man} on his peg.",
        "{man} has carried the heart of {lady} from under the nose of {rival}. Swords are being looked out.",
    )

    def importance(self) -> int:
        return 22 + self.lady.social_level


class WonInSecret(WonLady, frozen=True):
    report = {"man": "{lady} is yours, so long as her husband does not ask where she goes. {discovery}"}
    gazette = ()


class Rebuffed(Suit, frozen=True):
    report = {"man": "{lady} would not have you."}


class Forestalled(Suit, frozen=True):
    report = {"man": "Another suitor won {lady} before your turn came. You spent nothing."}


class SeenRebuffed(Suit, frozen=True):
    report = {"man": "You were indiscreet, and all Paris knows that you tried."}
    gazette = (
        "{lady} was not at home to {man}, and came to the window to say so.",
        "The flowers that {man} took to {lady} have been seen on her cook.",
        "{man} serenaded {lady}, and is drying his lute.",
    )


class FoundOut(Suit, frozen=True):
    rival: Character

    report = {
        "man": "You were indiscreet. {rival} knows of your attentions to {lady}, and has cause against you.",
        "rival": "You have learned of the attentions of {man} to {lady}. You have cause against him.",
    }
    weight = 26
    headline = "{man} is caught at the door of {lady}"
    gazette = (
        "A note from {man} to {lady} has been delivered, by some mistake, to {rival}.",
        "{man} was seen on the balcony of {lady}. {rival} would like to know what he was mending.",
        "Everybody knows that {man} has been calling on {lady}, and now so does {rival}.",
    )
