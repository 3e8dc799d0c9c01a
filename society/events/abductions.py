from collections.abc import Sequence

from arcadia.engine.calendar import Date
from arcadia.engine.events import Event, PersonName
from characters.models import Character
from society.models.ladies import Lady


class Abduction(Event, frozen=True):
    lady: Lady
    abductor: PersonName

    column = "society"
    place = "Outrage"


class CarriedOff(Abduction, frozen=True):
    lover: Character | None
    until: Date

    report = {"lover": "{abductor} has carried off {lady}. Unless she is rescued by the end of {until}, she is lost."}
    weight = 55
    headline = "{lady} carried off!"
    common_knowledge = ("lover",)
    gazette = (
        "{lady} was bundled into a closed carriage on her way from Mass by {abductor}, who means to marry her fortune."
        " The banns run out with {until}. Is there no gentleman in Paris?",
        "A ladder, a drugged duenna and an empty bed: {abductor} has made off with {lady}, and will have her at the"
        " altar unless somebody fetches her back by the end of {until}.",
    )


class MarriedByForce(Abduction, frozen=True):
    lover: Character | None

    report = {"lover": "Nobody rescued {lady}. She is married to {abductor}, and will not be seen in Paris again."}
    weight = 35
    headline = "No rescue for {lady}"
    common_knowledge = ("lover",)
    gazette = (
        "No rescue having come, {lady} has been married to {abductor} in a locked chapel. Paris should blush.",
        "{lady} watched the road to the last. She is now the wife of {abductor}, and will not be seen here again.",
    )


class LadyRescued(Abduction, frozen=True):
    rescuers: Sequence[Character]

    report = {"rescuers": "You brought {lady} safe home. She will remember it if you come courting."}
    weight = 58
    headline = "{lady} is rescued"
    gazette = (
        "{lady} is home, snatched from {abductor} by {rescuers}. The story improves with each telling.",
        "{abductor} must look elsewhere for a fortune: {rescuers} rode back into Paris with {lady}, to loud cheers.",
    )
