"""Complete first months for a newcomer: a few ways of life, each as grand as his birth and purse allow."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import msgspec

from arcadia.campaigns.models import Campaign
from arcadia.engine.orders import options
from characters.models import Character
from characters.month import Month
from characters.order import Order, Preview
from characters.rules.money import credit_left
from characters.tables.money import Money
from characters.viewing import month_seen_by
from military.orders.regiments import JoinRegiment
from society.orders.clubs import JoinClub
from society.orders.courting import Court
from turns.rules.sheets import Draft
from turns.sheet.current import CurrentSheet
from turns.sheet.parsing import LISTS
from turns.sheet.saving import rehearsal_of
from turns.sheet.tally import Tally, tally_of

#: The least chance that a newcomer is advised to take, where he has the choice.
FAIR_CHANCE = 0.6
LOANS_ARE_ROUNDED_TO = 10
AS_NEEDED = {"support": "as-needed"}


class Plan(NamedTuple):
    steps: list[str]
    draft: Draft

    def after(self, step: str, affair: Draft) -> "Plan":
        return Plan([step, *self.steps], self.draft | {"affairs": [affair, *self.draft.get("affairs", [])]})


class FirstMonth(NamedTuple):
    key: str
    title: str
    steps: list[str]
    draft: Draft
    tally: Tally


class Opening(NamedTuple):
    """Something that an order of his could name."""

    key: str
    thing: Any
    preview: Preview


def order(do: str, **given: Any) -> Draft:
    return {"do": do, **given}


def openings(month: Month, man: Character, kind: type[Order], name: str) -> list[Opening]:
    if kind.unavailable(month, man):
        return []
    [pick] = (option.pick for option in options(kind) if option.name == name and option.pick)
    each = {key: msgspec.convert({name: key}, kind) for key in pick.choices(month, man)}
    possible = (key for key in each if not each[key].check(month, man))
    return [Opening(key, pick.among(month)[key], each[key].preview(month, man)) for key in possible]


def likeliest(among: list[Opening]) -> list[Opening]:
    fair = min(FAIR_CHANCE, max((each.preview.chance or 0 for each in among), default=0))
    return [each for each in among if fair and (each.preview.chance or 0) >= fair]


def weeks(*each: Draft | list[Draft]) -> Draft:
    return {f"week{at}": week if isinstance(week, list) else [week] for at, week in enumerate(each, 1)}


BAWDYHOUSE, CAROUSE = order("bawdyhouse", carouse=True), order("club", carouse=True)


def man_about_town(month: Month, man: Character) -> Iterator[Plan]:
    for club in openings(month, man, JoinClub, "club"):
        steps = [f"Join {club.thing.name}", "Carouse there for three weeks", "Find company at a bawdyhouse"]
        yield Plan(steps, {"affairs": [order("join_club", club=club.key)]} | weeks(*[CAROUSE] * 3, BAWDYHOUSE))
    quiet = weeks(BAWDYHOUSE, BAWDYHOUSE, order("rest"), order("rest"))
    yield Plan(["Carouse for two weeks at the bawdyhouses", "Rest, and spare your purse"], quiet)


def suitor(month: Month, man: Character) -> Iterator[Plan]:
    ladies = [each for each in likeliest(openings(month, man, Court, "lady")) if each.thing.lover is None]
    ladies.sort(key=lambda each: (-each.thing.beautiful, -each.thing.social_level))
    for lady in ladies[:1] + ladies[-1:]:
        court, visit = order("court", lady=lady.key), order("visit", when={"has_mistress": True})
        steps = [
            f"Court {lady.thing.name} ({lady.preview.chance:.0%} chance)",
            "Try once more if she refuses you",
            "Spend your other weeks with her, or at a bawdyhouse",
        ]
        again = [court | {"when": {"has_mistress": False}}, order("visit")]
        yield Plan(steps, weeks(court, again, [visit, BAWDYHOUSE], BAWDYHOUSE))


def soldier(month: Month, man: Character) -> Iterator[Plan]:
    regiments = likeliest(openings(month, man, JoinRegiment, "regiment"))
    for regiment in regiments[:2] + regiments[-1:]:
        steps = [
            f"Apply to the {regiment.thing.name} ({regiment.preview.chance:.0%} chance)",
            "Serve two weeks’ duty as a private",
            "Carouse for two weeks at the bawdyhouses",
        ]
        duty = [order("duty", when={"in_regiment": True}), order("rest")]
        yield Plan(
            steps, {"affairs": [order("join_regiment", regiment=regiment.key)]} | weeks(duty, duty, *[BAWDYHOUSE] * 2)
        )


WAYS_OF_LIFE: dict[str, tuple[str, Callable[[Month, Character], Iterator[Plan]]]] = {
    "town": ("The man about town", man_about_town),
    "suitor": ("The suitor", suitor),
    "soldier": ("The soldier", soldier),
}


def first_months(campaign: Campaign, key: str) -> list[FirstMonth]:
    """Of each way of life, the first plan that he can pay for and that keeps his level; or else that he can pay for."""
    month, found = month_seen_by(campaign, key), []
    man = month.living[key]
    for name, (title, plans) in WAYS_OF_LIFE.items():
        best = None
        for steps, draft in variations(campaign, month, man, list(plans(month, man))):
            if (tally := rehearsed(campaign, key, draft)) and not tally.short:
                if best is None or tally.status > best.tally.status:
                    best = FirstMonth(name, title, steps, AS_NEEDED | draft, tally)
                if tally.prospect != "fall":
                    break
        found += [best] if best else []
    return found


def variations(campaign: Campaign, month: Month, man: Character, plans: list[Plan]) -> Iterator[Plan]:
    """The plans as they are; then, for one whose rank outruns his purse, with a club, a loan or both."""
    yield from plans
    if not plans:
        return
    grandest = plans[0]
    clubs = openings(month, man, JoinClub, "club")
    if clubs and all(affair["do"] != "join_club" for affair in grandest.draft.get("affairs", [])):
        grandest = grandest.after(f"Join {clubs[0].thing.name}", order("join_club", club=clubs[0].key))
        yield grandest
    for plan in (plans[-1], grandest):
        yield financed(campaign, month, man, plan)


def rehearsed(campaign: Campaign, key: str, draft: Draft) -> Tally | None:
    """`None` if any order that the month would come to is refused."""
    rehearsal = rehearsal_of(campaign, key, AS_NEEDED | draft).walk()
    refused = any(each.refusal and not each.passed_over for each in rehearsal.verdicts.values())
    return None if refused or rehearsal.problems else tally_of(rehearsal)


def financed(campaign: Campaign, month: Month, man: Character, plan: Plan) -> Plan:
    """The plan with the loan that covers it."""
    credit, due = credit_left(month, man), month.date + (month.tables[Money].loan_months - 1)
    tally = rehearsed(campaign, man.key, plan.after("", order("borrow", amount=credit)).draft)
    needed = credit - tally.crowns if tally and not tally.short else credit
    amount = min(max(needed // LOANS_ARE_ROUNDED_TO + 1, 1) * LOANS_ARE_ROUNDED_TO, credit)
    return plan.after(f"Borrow {amount:,} crowns, to be repaid in {due}", order("borrow", amount=amount))


def offered_to(current: CurrentSheet) -> list[FirstMonth]:
    """Only in his first month, and only until he has ordered something."""
    man, turn = current.man, current.turn
    if man.arrived != turn.month or not turn.takes_orders or any(current.draft().get(name) for name in LISTS):
        return []
    return first_months(current.viewpoint.campaign, man.key)
