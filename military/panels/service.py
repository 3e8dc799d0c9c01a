from django.template.loader import render_to_string

from characters import hooks
from characters.models import Character, Posting
from characters.month import Month
from characters.tables.army import Army
from military.models.war import Mention
from military.rules.formation import coming_summer, summer_unit, unit_name
from military.rules.frontier import cause_of
from military.rules.roster import rank_name
from military.rules.tours import next_battle, serving_rank, tour_of


@hooks.panel.join
def panel(month: Month, man: Character) -> str | None:
    tour, postings = tour_of(month, man), [] if man.church else month.world.where(Posting, man=man)
    summer = None if tour else summer_unit(month, man)
    if not (man.rank or man.mentions or tour or postings or summer):
        return None
    context = {
        "man": man,
        "corps": month.tables[Army].corps(man.regiment),
        "rank": rank_name(man.rank),
        "brevet": rank_name(man.brevet),
        "fresh": [each for each in month.world.where(Mention, man=man) if each.until >= month.date],
        "postings": [cause_of(each) for each in postings],
        "summer": summer and {"unit": unit_name(month, summer), "year": coming_summer(month.date)},
        "tour": tour
        and {
            "unit": unit_name(month, tour.unit),
            "rank": rank_name(serving_rank(month, man, tour)),
            "battle": next_battle(month, tour) if man.whereabouts == "front" else None,
            "ends": tour.ends,
            "wounded": tour.wounded,
        },
    }
    return render_to_string("military/panels/service.html", context)
