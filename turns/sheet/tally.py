"""Where a rehearsed sheet leaves him at the reckoning, and what he should be warned of."""

from collections.abc import Iterator
from dataclasses import dataclass

from arcadia.engine.events import Line
from characters.orders.death import Retire
from characters.orders.duties import SHIRK
from characters.orders.money import BORROW_UP_TO
from characters.rules.money import credit_left
from characters.rules.status import status_to_rise, support_line, wants_company
from society.rules.ladies import acknowledged
from society.tables.ladies import Ladies
from turns.rules.outlook import ask, chosen_support, pays_support
from turns.sheet.rehearsal import Rehearsal


@dataclass(frozen=True)
class Tally:
    purse: int
    lines: list[Line]
    crowns: int
    status: int
    to_keep: int
    to_rise: int
    level: int
    next_level: int
    warnings: list[str]
    #: Whether it counts on an attempt that may fail.
    hopeful: bool
    retiring: bool

    @property
    def prospect(self) -> str:
        return "rise" if self.next_level > self.level else "fall" if self.next_level < self.level else "stay"


def tally_of(rehearsal: Rehearsal) -> Tally:
    month, man = rehearsal.month, rehearsal.man
    reckoning = [support_line(man, chosen_support(month, man))] if pays_support(month, man) else []
    reckoning += [*ask("upkeep", month, man), *ask("standing", month, man)]
    crowns = man.cash + sum(line.crowns for line in reckoning)
    status = man.status + sum(line.status for line in reckoning)
    level, to_rise = man.social_level, status_to_rise(month, man)
    to_keep = level if man.in_paris else 0
    falls = man.in_paris and status < to_keep and level > 1
    lines = [line for line in (*rehearsal.ledger, *reckoning) if line.crowns or line.status]
    verdicts = rehearsal.verdicts
    retiring = any(
        isinstance(order, Retire) and not (verdicts[path].refusal or verdicts[path].passed_over)
        for path, order in rehearsal.parsed.orders.items()
    )
    warnings = [] if retiring else _warnings(rehearsal, crowns, to_keep - status if falls else 0)
    return Tally(
        purse=crowns - sum(line.crowns for line in lines),
        lines=lines,
        crowns=crowns,
        status=status,
        to_keep=to_keep,
        to_rise=to_rise,
        level=level,
        next_level=level + (status >= to_rise) - falls,
        warnings=list(dict.fromkeys(warnings)),
        hopeful=any(each.preview.chance not in (None, 1) for each in verdicts.values()),
        retiring=retiring,
    )


def _warnings(rehearsal: Rehearsal, crowns: int, status_short: int) -> Iterator[str]:
    month, man = rehearsal.month, rehearsal.man
    provided_for = {f"week{week}" for week in month.diary(man).alternatives}
    for path, verdict in rehearsal.verdicts.items():
        if verdict.refusal and not verdict.passed_over and path.partition(".")[0] not in provided_for:
            yield f"{rehearsal.parsed.orders[path].label}: {verdict.refusal}"
    if crowns < 0:
        covered = min(int(BORROW_UP_TO.of(month, man)), credit_left(month, man)) >= -crowns
        remedy = "Your policy will borrow them." if covered else "Spend less, or borrow."
        yield f"You will be {-crowns:,} crowns short of your upkeep. {remedy}"
    if wants_company(month, man):
        yield "You have no female company this month, which costs SP. Court a lady, see your own or visit a bawdyhouse."
    lady = acknowledged(month, man) if man.in_paris and not month.diary(man).saw_lady else None
    if lady and not (lady.married or lady.abductor):
        leaving = lady.months_neglected + 1 >= month.tables[Ladies].months_neglected_before_leaving
        yield f"You spend no week with {lady}, and she {'will leave you' if leaving else 'will take it ill'}."
    if status_short:
        yield f"You are {status_short} SP short of keeping your social level."
    if man.in_paris and not man.ill:
        done = month.diary(man).duties
        for weeks, activity in ask("duties", month, man):
            if (short := weeks - done.get(activity.duty, 0)) > 0:
                cause = "you have chosen to shirk" if SHIRK.of(month, man) else "there is no week left for it"
                yield f"{activity.label}: {short} week{'s' * (short > 1)} short, since {cause}."
