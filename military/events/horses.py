from arcadia.engine.events import Event
from characters.models import Character


class BoughtHorses(Event, frozen=True):
    man: Character
    stable: int

    report = {"man": "You went to the horse fair, and your stable now holds {stable}."}


class SoldHorse(Event, frozen=True):
    man: Character
    stable: int

    report = {"man": "You sold a horse, which leaves you {stable}."}


class HorsesUnfed(Event, frozen=True):
    man: Character
    stable: int

    report = {"man": "You could not pay for fodder, so your groom sold what he could not feed. You have {stable} left."}
