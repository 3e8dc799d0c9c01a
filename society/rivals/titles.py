"""The road to a ministry: a title first, and then each office that leads the King to grant a higher one."""

from arcadia.engine.calendar import MONTHS_IN_A_YEAR, Date
from characters.ambition import Ambition, Rung, level_needed
from characters.models import Character
from characters.month import Month
from society.orders.academy import Research
from society.orders.expeditions import Sponsor
from society.rules.candidates import want_of_station
from society.rules.offices import is_minister, kind_of, offices_of
from society.rules.titles import next_title
from society.tables.academy import Academy
from society.tables.expeditions import Expeditions
from society.tables.offices import Kind, Offices


def leads_on(kind: Kind) -> bool:
    return kind.minister or kind.december_title


class Ministry(Ambition):
    key = "ministry"
    name = "a ministry"
    pursuits = ("office",)

    def beckons(self, month: Month, man: Character) -> bool:
        return any(kind.minister for kind in month.tables[Offices].kinds.values()) and not is_minister(month, man)

    def rung(self, month: Month, man: Character) -> Rung:
        kinds = month.tables[Offices].kinds.values()
        if within_station := [kind for kind in kinds if leads_on(kind) and not any(want_of_station(month, man, kind))]:
            held = [kind_of(month, post) for post in offices_of(month, man)]
            kind = min(within_station, key=lambda kind: (not kind.minister, kind.die, kind.terms.minimum_level))
            if kind.minister or not any(map(leads_on, held)):
                heard: Date = month.date + (kind.month - month.date.month) % MONTHS_IN_A_YEAR
                wait = (f"to apply in {heard}",) * (heard != month.date)
                return Rung(kind.name, level_needed(man, kind.terms.minimum_level) + wait, topic="appointments")
            return title_rung(month, man, ["your office at the King’s yearly honours"])
        return title_rung(month, man, claims_to_a_title(month))


def claims_to_a_title(month: Month) -> list[str]:
    theses, capital = month.tables[Academy].theses_per_title_attempt, month.tables[Expeditions].capital_to_sail
    return [
        *[f"{theses} theses accepted"] * Research.exists(month),
        *[f"an expedition of {capital:,} crowns"] * Sponsor.exists(month),
        "glory in the field",
    ]


def title_rung(month: Month, man: Character, claims: list[str]) -> Rung:
    if man.church or not (sought := next_title(month, man)):
        return Rung(
            "A station that opens a ministry", ("a higher rank, or a higher place in the church",), 0, "offices"
        )
    title = sought[1]
    capital = month.tables[Expeditions].capital_to_sail * Sponsor.exists(month)
    needs = (*level_needed(man, title.minimum_level), f"a claim on the King: {', or '.join(claims)}")
    return Rung(f"The title of {title.name}", needs, capital, "titles")
