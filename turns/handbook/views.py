from collections.abc import Iterator

from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import render

from arcadia.campaigns.access import Visit, campaign_page
from arcadia.engine.rooms import topic_of
from arcadia.engine.tables import Tables, defaults
from arcadia.search import searchable, terms_of
from characters.order import Order
from characters.tables.switches import SUBSYSTEMS, Switches
from turns.handbook.pages import Page, handbook
from turns.handbook.tables import heading
from turns.rules import sheets


def matching(pages: dict[str, Page], terms: list[str]) -> Iterator[tuple[Page, str]]:
    """Pages that hold every term, those with one in their title first, each with a sentence that holds the first."""
    for page in sorted(pages.values(), key=lambda page: terms[0] not in searchable(page.title)):
        if all(term in searchable(f"{page.title} {page.text}") for term in terms):
            yield page, next((each for each in page.text.split(". ") if terms[0] in searchable(each)), "")


def switches(house_rules: dict) -> list[tuple[str, object, bool]]:
    """Each switch, its setting, and whether that is the campaign's own."""
    settings = Tables.under(house_rules).document(Switches)
    hidden = {name for name in SUBSYSTEMS if not settings[name]} | (set() if settings["holdings"] else {"npc_lords"})
    return [
        (heading(name), {True: "on", False: "off"}.get(setting, setting), setting != defaults(Switches)[name])
        for name, setting in settings.items()
        if name not in hidden
    ]


@campaign_page
def rules(request: HttpRequest, visit: Visit) -> HttpResponseBase:
    pages, query = handbook(visit.campaign.house_rules), request.GET.get("q", "")
    terms = terms_of(query)
    context = {
        "query": query,
        "found": list(matching(pages, terms)) if terms else None,
        "pages": pages.values(),
        "switches": switches(visit.campaign.house_rules),
    }
    return render(request, "turns/handbook/contents.html", context)


@campaign_page
def rule(request: HttpRequest, visit: Visit, topic: str) -> HttpResponseBase:
    page = handbook(visit.campaign.house_rules).get(topic)
    if page is None:
        raise Http404("There is no such rule.")
    played = Tables.under(visit.campaign.house_rules)[Switches]
    orders = [
        (key, each.label, each.__doc__)
        for key, each in sheets.catalogue(Order).items()
        if topic_of(each) == topic and (not each.switch or getattr(played, each.switch))
    ]
    return render(request, "turns/handbook/rule.html", {"page": page, "orders": orders})
