from django.http import HttpRequest, HttpResponseBase

from characters.viewing import Viewpoint, game_page
from duelling.orders.schools import INSTRUCTOR
from duelling.rules.arms import WEAPONS
from duelling.tables.schools import Schools
from society.rules.offices import office, posts, unit_name

DIRECTOR = "director-of-fencing-schools"


@game_page
def schools(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    month, me = viewpoint.month, viewpoint.me
    instructors = {unit_name(month, post): post.incumbent for post in posts(month, INSTRUCTOR)}
    skills = {name.lower(): me.expertise(key) for key, name in WEAPONS.items()} if me else {}
    listed = [
        (school, instructors.get(school.name), [weapon for weapon, skill in skills.items() if school.takes(skill)])
        for school in month.tables[Schools].schools.values()
    ]
    return viewpoint.render(request, "duelling/schools.html", schools=listed, director=office(month, DIRECTOR))
