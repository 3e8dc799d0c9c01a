"""The sections of the sheet, each built when the rehearsal reaches it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from arcadia.campaigns.models import Campaign
from arcadia.engine.orders import Option, options
from arcadia.inputs import ItemKeys
from characters.month import WEEKS
from characters.order import Affair, Preview
from characters.rules.status import support_line
from characters.rules.support import chosen_support
from characters.sheet import MOST_ALTERNATIVES
from characters.tables.status import Status
from turns.rules import sheets
from turns.sheet.form import menus
from turns.sheet.form.chapters import Chapter
from turns.sheet.form.fields import FieldBuilder
from turns.sheet.form.widgets import Adder, Choice, ClosedOrders, Hidden, Item, Listing, Select, Week, Widget
from turns.sheet.parsing import as_group, as_list, as_text
from turns.sheet.rehearsal import Rehearsal
from turns.sheet.wording import AS_NEEDED

FREE_WEEK = "Nothing planned"


@dataclass
class Sections:
    affairs: Listing = field(init=False)
    closed_affairs: ClosedOrders = field(init=False)
    weeks: list[Week] = field(default_factory=list)
    closed_activities: ClosedOrders | None = None
    chapters: dict[str, Chapter] = field(default_factory=dict)
    support: Widget = field(init=False)
    #: Empty if he is away, and so has no way of living to choose.
    support_note: str = ""
    policies: list[Widget] = field(default_factory=list)
    policies_opened: bool = False
    special: Widget = field(init=False)


def sections_of(rehearsal: Rehearsal, keys: ItemKeys, campaign: Campaign) -> Sections:
    """This walks the rehearsal."""
    build, sections = FieldBuilder(rehearsal, keys, f"{campaign.get_absolute_url()}rules/"), Sections()
    draft, option = rehearsal.parsed.draft, {each.name: each for each in options(sheets.whole_sheet())}
    affairs: dict[int, Item] = {}
    kinds, offers = sheets.catalogue(Affair).values(), menus.Offers()

    def affair(at: int) -> Item:
        return affairs.get(at) or build.item(option["affairs"], draft["affairs"][at], "affairs", at)

    for moment in rehearsal.moments(rounds=True):
        name, _, place = moment.partition(".")
        if name == "round":
            # An affair is offered as things will stand in its own round, wherever on the sheet it is put.
            offers |= menus.offers_of(
                (each for each in kinds if each.round == int(place)), rehearsal.month, rehearsal.man
            )
        elif name == "affairs" and place:
            affairs[int(place)] = affair(int(place))
        elif name == "affairs":
            menu = menus.arranged({each: offers[each] for each in kinds if each in offers})
            items = [affair(at) for at in range(len(as_list(draft.get(name))))]
            sections.affairs = replace(build.listing(option[name], items, name, menu), bare=True)
            sections.closed_affairs = build.closed_orders(menu, "Affairs that are not open to you", name)
        elif place:
            sections.chapters[name].build_field(place)
        elif part := sheets.parts().get(name):
            if draft.get(name) or part.concerns(rehearsal.month, rehearsal.man):
                sections.chapters[name] = Chapter(build, part, campaign)
        elif rehearsal.has_weeks or any(draft.get(f"week{week}") for week in WEEKS):
            menu = build.menu(option[name])
            if not sections.weeks:
                sections.closed_activities = build.closed_orders(menu, "Pastimes that are not open to you", "weeks")
            sections.weeks.append(_week(build, option[name], menu))
    sections.support, sections.support_note = _support(build)
    sections.policies, sections.policies_opened = list(_policies(build)), build.has_problems("policy")
    sections.special = build.box(
        option["special"], draft.get("special"), "special", label="A word to the GM", bare=True
    )
    return sections


def _week(build: FieldBuilder, option: Option, menu: menus.Menu) -> Week:
    name, label = option.name, f"Week {build.rehearsal.month.week}"
    first, *others = [as_group(each) for each in as_list(build.rehearsal.parsed.draft.get(name))] or [{}]
    # A later alternative is for when things have not gone as planned, so it may be any order.
    closed = [Choice(each.key(), each.label, menus.CLOSED) for orders in menu.closed.values() for each in orders]
    whole = menus.Menu([*menu.choices, *closed], {})
    alternatives = [build.order_choice(option, first, f"{name}.0", menu, label, FREE_WEEK)]
    alternatives += [
        build.order_choice(option, each, f"{name}.{at}", whole, f"Otherwise, in {label.lower()}", "Nothing")
        for at, each in enumerate(others, 1)
    ]
    if (last := alternatives[-1].details) and (count := len(alternatives)) < MOST_ALTERNATIVES:
        otherwise = Adder(
            name=name,
            label=f"{label}, choice {count + 1}",
            input_name=build.keys.name(f"{name}.{count}.do"),
            choices=(Choice("", "If that cannot be done…"), *whole.choices),
        )
        alternatives[-1] = replace(alternatives[-1], details=replace(last, otherwise=otherwise))
    return Week(name=name, label=label, alternatives=tuple(alternatives), note=_note_on_week(build.rehearsal))


def _note_on_week(rehearsal: Rehearsal) -> str:
    if not rehearsal.has_weeks:
        return f"This week will lapse: you will be {rehearsal.man.get_whereabouts_display()}."
    if taken := rehearsal.taken.get(rehearsal.month.week):
        return f"This week goes to: {getattr(taken, 'label', 'another claim on your time')}."
    return ""


def _policies(build: FieldBuilder) -> Iterator[Widget]:
    form, given = sheets.whole_policy(), as_group(build.rehearsal.parsed.draft.get("policy"))
    for option in options(form):
        path, switch = f"policy.{option.name}", sheets.policies()[option.name].switch
        if not switch or getattr(build.rehearsal.month.switches, switch):
            yield build.field(form, option, given, path)
        elif option.name in given:
            yield Hidden(name=path, value=as_text(given[option.name]))


def _support(build: FieldBuilder) -> tuple[Widget, str]:
    month, man, chosen = build.rehearsal.month, build.rehearsal.man, build.rehearsal.parsed.sheet.support
    if not man.in_paris:
        return Hidden(name="support", value=chosen), ""
    lines = {key: support_line(man, each) for key, each in month.tables[Status].support.items()}
    choices = [Choice("as-needed", AS_NEEDED)]
    choices += [
        Choice(key, menus.with_terms(each.reason, Preview(each.crowns, each.status))) for key, each in lines.items()
    ]
    select = Select(
        name="support", label="Way of living", problem=build.problem("support"), choices=tuple(choices), chosen=chosen
    )
    if chosen != "as-needed":
        return select, "Paid at the end of the month."
    line = support_line(man, chosen_support(month, man))
    needed = menus.with_terms(line.reason.lower(), Preview(line.crowns, line.status))
    return select, f"The cheapest that gains you a level, or else keeps it. As things stand: {needed}."
