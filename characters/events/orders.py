from arcadia.engine.events import Event
from characters.models import Character


class OrderFailed(Event, frozen=True):
    man: Character
    order: str
    reason: str
    order_topic: str

    report = {"man": "“{order}” could not be done. {reason}"}

    @property
    def topic(self) -> str:
        return self.order_topic
