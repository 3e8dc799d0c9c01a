"""Plays a sheet through the month's own steps with no dice, on a scratch world that holds only what its player knows.

Each step and order goes as far as its first die. A roll that he hopes for is taken to succeed, and a partner to agree.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from arcadia.engine.events import Line
from arcadia.engine.layout import layout
from arcadia.engine.orders import stale
from characters import hooks
from characters.foresight import NoDice, Section, Step, as_far_as_foreseen, foresight_of
from characters.models import Character
from characters.month import Month
from characters.order import Activity, Affair, Due, Order, Preview, Refusal, Round
from characters.petitions import ACCEPT, Petition
from characters.rules.status import status_to_keep, status_to_rise, support_line
from characters.rules.support import chosen_support
from society.rules.conditions import conditions_hold
from turns.resolver import steps_through
from turns.rules import duties, sheets
from turns.rules.status import shortfall
from turns.sheet.cautions import cautions
from turns.sheet.parsing import ParsedSheet
from turns.sheet.solo import Received, SoloMonth, agreeing, furnish, supposed_sheets


class Verdict(NamedTuple):
    """How an order looks when its moment comes."""

    refusal: Refusal = None
    preview: Preview = Preview()
    passed_over: bool = False
    #: Whether nothing before it rests on a die or on another man.
    certain: bool = True


class Reckoning(NamedTuple):
    """What he faces once his weeks are over, and where it leaves him."""

    short: int
    support: Line
    to_keep: int
    to_rise: int
    cautions: list[str]
    lines: list[Line]
    crowns: int
    status: int
    level: int
    certain: bool
    hopeful: bool


class Rehearsal:
    """It changes the world of the month that it is given."""

    def __init__(self, month: Month, man: Character, parsed: ParsedSheet, received: Sequence[Received] = ()) -> None:
        supposed = supposed_sheets(month, man.key, parsed.sheet, received)
        furnish(month.world, supposed, received)
        self._dice = NoDice()
        self._dice.certain = not received
        self.month = SoloMonth(month, month.world, self._dice, man.key, supposed | {man.key: parsed.sheet})
        self.man, self.parsed, self.level = man, parsed, man.social_level
        self.verdicts: dict[str, Verdict] = {}
        #: What is malformed, and so left out of the sheet; and what names something that is not there.
        self.problems = dict(parsed.problems)
        #: The petitions that it sends, each with its week.
        self.asked: list[tuple[int, Petition]] = []
        #: What his offices and the state of the world put to him.
        self.questions: list[Petition] = []
        #: The weeks that go to something that he did not order, such as a duty or an invitation.
        self.taken: dict[int, Activity] = {}
        self._steps = steps_through(self.month)
        self._reckoning_step: Step | None = None

    @property
    def has_weeks(self) -> bool:
        return self.man.alive and (self.man.in_paris or self.month.diary(self.man).in_camp)

    @property
    def petitions(self) -> list[Petition]:
        return sheets.dated(self.asked)

    def walk(self) -> "Rehearsal":
        for _ in self.moments():
            pass
        return self

    def moments(self, *, rounds: bool = False) -> Iterator[str]:
        """Pauses with a path wherever the sheet has something to draw, and stops before the reckoning.

        It pauses before each order that takes no week, at `affairs` and each part's key once the affairs are settled,
        and at `week1` to `week4`. With `rounds`, also at `round.1` to `round.3`, as each round of affairs ends.
        """
        self.questions = list(hooks.questions.collect(self.month, self.man))
        for step in self._steps:
            foresight = foresight_of(step)
            if foresight.reads is Section.SUPPORT:
                self._reckoning_step = step
                break
            if foresight.reads is Section.WEEK:
                yield from self._week(step)
            elif foresight.orders is None:
                self._play(step)
            elif foresight.reads is Section.AFFAIRS:
                yield from self._affairs(foresight.orders(self.month), rounds)
            elif foresight.concerns(self.month, self.man):
                with as_far_as_foreseen():
                    for due in foresight.orders(self.month):
                        yield from self._take(due)
        yield from self._unreached(self.parsed.orders)

    @cached_property
    def reckoning(self) -> Reckoning:
        """Plays the rest of a walked month. He is then put back as he was, for the page that shows him."""
        month, man = self.month, self.man
        before = {name: getattr(man, name) for name in layout(Character).names}
        faced = (
            shortfall(month, man) if man.alive else 0,
            support_line(man, chosen_support(month, man)),
            status_to_keep(man),
            status_to_rise(month, man),
            list(cautions(month, man)) if man.alive else [],
        )
        self.finish()
        lines = [line for entry in month.chronicle.entries[man.key] for line in entry.lines]
        result = Reckoning(
            *faced, lines, man.cash, man.status, man.social_level, self._dice.certain, self._dice.hopeful
        )
        for name, value in before.items():
            if getattr(man, name) != value:
                setattr(man, name, value)
        return result

    def finish(self) -> None:
        """Plays the rest of a walked month, and leaves the world as the next would find it."""
        if self._reckoning_step:
            self._play(self._reckoning_step)
        for step in self._steps:
            self._play(step)

    def _play(self, step: Step) -> None:
        month, man, foresight = self.month, self.man, foresight_of(step)
        if not man.alive:
            return
        if self._dice.certain and foresight.doubtful(month, man):
            self._dice.certain = False
        if foresight.rehearsed and foresight.concerns(month, man):
            with as_far_as_foreseen():
                month.play(step)

    def _affairs(self, dues: Iterable[Due], rounds: bool) -> Iterator[str]:
        open_rounds = list(Round) if rounds else []
        for due in dues:
            while open_rounds and isinstance(due.order, Affair) and open_rounds[0] < due.order.round:
                yield f"round.{open_rounds.pop(0)}"
            yield from self._take(due)
        yield from self._unreached(self._under("affairs"))
        yield from (f"round.{each}" for each in open_rounds)
        yield "affairs"
        yield from sheets.parts()

    def _take(self, due: Due) -> Iterator[str]:
        if due.man is self.man:
            path = next(path for path, order in self.parsed.orders.items() if order is due.order)
            self._judge(path, due.order, due.hindrance)
            yield path
        due.take(self.month)
        # His sheet is still drawn after an order that ends his life.
        self.month.living.setdefault(self.man.key, self.man)

    def _unreached(self, paths: Iterable[str]) -> Iterator[str]:
        """Orders that the month never comes to, such as those of a man who has retired."""
        for path in [path for path in paths if path not in self.verdicts]:
            self._judge(path, self.parsed.orders[path], None if self.man.alive else f"You will have {self.man.fate}.")
            yield path

    def _week(self, choose: Step) -> Iterator[str]:
        month, man, name = self.month, self.man, f"week{self.month.week}"
        for path in self._under(name):
            self._judge(path, self.parsed.orders[path])
        self._play(choose)
        activity = month.doing.get(man.key)
        if activity and month.week not in month.diary(man).alternatives and not duties.is_rest([activity]):
            self.taken[month.week] = activity
        considered = [*self.parsed.sheet.weeks[month.week - 1], *filter(None, [activity])]
        expected = [each.when.is_there for each in considered if each.when]
        expected += [other for each in considered for other in each.partners(man.key)]
        if any(other in month.living for other in expected):
            self._dice.hope()
        yield name

    def _under(self, name: str) -> list[str]:
        return [path for path in self.parsed.orders if path.startswith(f"{name}.")]

    def _judge(self, path: str, order: Order, hindrance: Refusal = None) -> None:
        month, man = self.month, self.man
        if outdated := stale(order, month):
            self.problems[f"{path}.{outdated[0]}"] = outdated[1]
        verdict, passed_over = verdict_on(order, month, man), not conditions_hold(month, man, order)
        if hindrance and not passed_over:
            verdict = Verdict(hindrance)
        self.verdicts[path] = verdict._replace(passed_over=passed_over, certain=self._dice.certain)
        # Want of money does not hold a petition back, since the month may bring him some.
        if man.alive and not (outdated or order.unavailable(month, man) or order.check(month, man)):
            for petition in order.petitions(month, man):
                self.asked.append((month.week, petition))
                if not (verdict.refusal or passed_over):
                    self._count_on(petition)

    def _count_on(self, petition: Petition) -> None:
        if petition.hoped and ACCEPT in petition.answers and petition.to is not self.man:
            self.month.sheets[petition.to.key] = agreeing(self.month.sheets[petition.to.key], petition)
            self._dice.hope()
        else:
            self._dice.certain = False


def verdict_on(order: Order, month: Month, man: Character) -> Verdict:
    refusal = order.refusal(month, man)
    return Verdict(refusal) if refusal else Verdict(preview=order.preview(month, man))
