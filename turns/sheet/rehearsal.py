"""Walks a sheet through its month with no dice, on a scratch world that holds only what its player knows.

Every attempt is taken to succeed, and every partner to come.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from arcadia.engine.events import Line
from arcadia.engine.orders import stale
from characters.models import Character
from characters.month import WEEKS, Month
from characters.order import Activity, Affair, Order, Preview, Refusal
from characters.petitions import Petition
from turns.phases import PHASES
from turns.rules import duties, sheets
from turns.rules.conditions import conditions_hold
from turns.rules.outlook import ask
from turns.rules.weeks import possibilities
from turns.sheet.parsing import ParsedSheet

#: Steps of the opening that only the dice, or other men's sheets, can settle.
UNFORESEEABLE = {"bury", "call_the_roll", "find_employment", "make_plans", "pay_investors"}
OPENING = [step for step in PHASES[0].steps if step.__name__ not in UNFORESEEABLE]


class Verdict(NamedTuple):
    """How an order looks when its moment comes."""

    refusal: Refusal = None
    preview: Preview = Preview()
    passed_over: bool = False


@dataclass
class Rehearsal:
    """It changes the month that it is given."""

    month: Month
    man: Character
    parsed: ParsedSheet
    verdicts: dict[str, Verdict] = field(default_factory=dict)
    #: What is malformed, and so left out of the sheet; and what names something that is not there.
    problems: dict[str, str] = field(default_factory=dict)
    #: The petitions that it sends, each with its week.
    asked: list[tuple[int, Petition]] = field(default_factory=list)
    #: What his offices and the state of the world put to him.
    questions: list[Petition] = field(default_factory=list)
    ledger: list[Line] = field(default_factory=list)
    #: The weeks that go to something that he did not order, such as a duty.
    taken: dict[int, Activity] = field(default_factory=dict)

    @property
    def has_weeks(self) -> bool:
        return self.man.in_paris or self.month.diary(self.man).in_camp

    @property
    def petitions(self) -> list[Petition]:
        return sheets.dated(self.asked)

    def walk(self) -> "Rehearsal":
        for _ in self.moments():
            pass
        return self

    def moments(self) -> Iterator[str]:
        """Pauses before each affair, part, order in a part and week, with its path, so that it can be drawn."""
        self.problems |= self.parsed.problems
        self._open()
        affairs = self._under("affairs")
        for path, affair in sorted(affairs.items(), key=lambda each: _round(each[1])):
            yield from self._play(path, affair)
        yield "affairs"
        for key in sheets.parts():
            yield key
            for path, order in self._under(key).items():
                yield from self._play(path, order)
        for week in WEEKS:
            self.month.week = week
            for path, alternative in self._under(f"week{week}").items():
                self._judge(path, alternative)
            if self.has_weeks:
                activity = next(possibilities(self.month, self.man, []))
                self._note_if_taken(week, activity)
            yield f"week{week}"
            if self.has_weeks:
                self._spend(activity)
        self.month.week = 0

    def _open(self) -> None:
        month, man = self.month, self.man
        month.sheets = defaultdict(sheets.whole_sheet(), {man.key: self.parsed.sheet})
        self.questions = ask("questions", month, man)
        everyone, month.living = month.living, {man.key: man}
        for step in OPENING:
            step(month)
        month.living = everyone
        month.chronicle.turn_to("")
        self.ledger += [line for entry in month.chronicle.entries[man.key] for line in entry.lines]

    def _under(self, name: str) -> dict[str, Order]:
        return {path: order for path, order in self.parsed.orders.items() if path.startswith(f"{name}.")}

    def _play(self, path: str, order: Order) -> Iterator[str]:
        self._judge(path, order)
        yield path
        if not (self.verdicts[path].refusal or self.verdicts[path].passed_over):
            self._foresee(order)

    def _judge(self, path: str, order: Order) -> None:
        month, man = self.month, self.man
        if outdated := stale(order, month):
            self.problems[f"{path}.{outdated[0]}"] = outdated[1]
        self.verdicts[path] = verdict_on(order, month, man)._replace(passed_over=not conditions_hold(month, man, order))
        # Want of money does not hold a petition back, since the month may bring him some.
        if not (outdated or order.unavailable(month, man) or order.check(month, man)):
            self.asked += [(month.week, petition) for petition in order.petitions(month, man)]

    def _note_if_taken(self, week: int, activity: Activity) -> None:
        if week not in self.month.diary(self.man).alternatives and not duties.is_rest([activity]):
            self.taken[week] = activity

    def _spend(self, activity: Activity) -> None:
        month, man, diary = self.month, self.man, self.month.diary(self.man)
        if activity.refusal(month, man):
            return
        diary.company |= activity.gives_company(month, man)
        self._foresee(activity)
        if activity.duty:
            diary.duties[activity.duty] = diary.duties.get(activity.duty, 0) + 1

    def _foresee(self, order: Order) -> None:
        preview = order.preview(self.month, self.man)
        order.foresee(self.month, self.man)
        self.man.cash += preview.crowns
        self.man.status += preview.status
        if preview.crowns or preview.status:
            self.ledger.append(Line(order.label, preview.crowns, preview.status))


def verdict_on(order: Order, month: Month, man: Character) -> Verdict:
    refusal = order.refusal(month, man)
    return Verdict(refusal) if refusal else Verdict(preview=order.preview(month, man))


def _round(order: Order) -> int:
    return order.round if isinstance(order, Affair) else 0
