"""What a man should be warned of as he comes to the reckoning, while he can still change his sheet."""

from collections.abc import Iterator

from characters import hooks
from characters.models import Character
from characters.month import Month
from characters.orders.duties import SHIRK
from characters.rules.status import wants_company
from society.rules.fixtures import on_in
from society.rules.ladies import acknowledged, neglects, would_tire
from turns.rules.petitions import missed_engagements
from turns.rules.status import loan_for_upkeep, shortfall


def cautions(month: Month, man: Character) -> Iterator[str]:
    if short := shortfall(month, man):
        remedy = "Your policy will borrow them." if loan_for_upkeep(month, man) >= short else "Spend less, or borrow."
        yield f"You will be {short:,} crowns short of your upkeep. {remedy}"
    if wants_company(month, man):
        yield "You have no female company this month, which costs SP. Court a lady, see your own or visit a bawdyhouse."
    lady = acknowledged(month, man) if neglects(month, man) else None
    if lady and not (lady.married or lady.abductor):
        leaving = would_tire(month, man, lady)
        yield f"You spend no week with {lady}, and she {'will leave you' if leaving else 'will take it ill'}."
    for guest, missed in missed_engagements(month):
        if guest is man:
            remedy = "To go, leave the week empty or order the visit."
            yield f"You have accepted {missed.host}’s invitation for {missed.when}, but will not be there. {remedy}"
    yield from forgotten_occasions(month, man)
    if man.in_paris and not man.ill:
        done = month.diary(man).duties
        for weeks, activity in hooks.duties.collect(month, man):
            if (short := weeks - done.get(activity.duty, 0)) > 0:
                cause = "you have chosen to shirk" if SHIRK.of(month, man) else "there is no week left for it"
                yield f"{activity.label}: {short} week{'s' * (short > 1)} short, since {cause}."


def forgotten_occasions(month: Month, man: Character) -> Iterator[str]:
    for occasion in on_in(month, month.date):
        choices = month.sheets[man.key].weeks[occasion.week - 1] if occasion.host is man else None
        if choices is not None and not any(getattr(each, "occasion", "") == occasion.key for each in choices):
            yield f"You are holding {occasion.called} in week {occasion.week}. Put it on your sheet, or it is off."
