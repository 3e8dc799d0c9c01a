"""The month being played: everything that a rule may read or do."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar, TypeVarTuple

from msgspec import Struct

from arcadia.engine.calendar import Date
from arcadia.engine.dice import Dice, Modifier, Roll, Target, number
from arcadia.engine.events import Chronicle, Event, Line
from arcadia.engine.rows import GameRow
from arcadia.engine.snapshot import encode
from arcadia.engine.tables import Tables
from arcadia.engine.world import World
from characters.models import Character
from characters.tables.switches import Switches

if TYPE_CHECKING:
    from characters.order import Activity
    from characters.sheet import Sheet

T = TypeVar("T")
S = TypeVar("S", bound="RuleState")
Arguments = TypeVarTuple("Arguments")
WEEKS = (1, 2, 3, 4)
#: All that the column holds. No play comes near it, but release 1.0.0 let a GM type it in.
FULLEST_PURSE = 2**31 - 1


class RuleState:
    """What a topic must remember from one of its steps to another. It lasts for the month, and is never stored."""


class RuledEffect(Protocol):
    def apply(self, month: "Month") -> None: ...


class Fixed(NamedTuple):
    """What a scenario settles beforehand, and a campaign leaves to the rules."""

    #: Every command's mission, and the result of its battle.
    mission: str = ""
    result: int = 0
    #: No province is added to the map.
    map: bool = False


class Place(Struct, frozen=True):
    """Where people meet: a `club`, `party`, `theatre` or `door`, and which one."""

    kind: str
    key: str
    name: str


class Filed(NamedTuple):
    """An `Exhibit` that will be stored if the month is published."""

    kind: str
    key: str
    reader: str
    document: str


class Diary(Struct):
    """What a man has done so far this month, where a later rule needs to know."""

    company: bool = False
    saw_lady: bool = False
    bawdyhouse: bool = False
    monastery: bool = False
    won_duel: bool = False
    #: A regiment has taken him, or a patron has given him an office or a living.
    accepted: bool = False
    #: He failed to pay even plain support.
    destitute: bool = False
    #: Away from Paris, he still pays support.
    supported_away: bool = False
    #: At the front with no battle, he has his weeks.
    in_camp: bool = False
    #: A new title has set his level, in place of the month's ordinary change.
    level_settled: bool = False
    #: A wound that he must bring home keeps his endurance from healing past this.
    endurance_on_return: int | None = None
    #: Where he will be once the reckoning is over.
    bound_for: str = ""
    #: The occasions for a title attempt that he has earned, in words: “his conduct at the siege”.
    title_claims: list[str] = []
    #: A `mention` or `promotion` won outside the army's own battles, for the army to confer.
    honours: list[str] = []
    #: Weeks that are not his to choose, such as one in gaol.
    forced: dict[int, "Activity"] = {}
    #: The weeks that he has given to each kind of duty.
    duties: dict[str, int] = {}
    #: Which of his alternatives each week used, from 0; a week that used none is missing.
    alternatives: dict[int, int] = {}
    failed_weeks: set[int] = set()


class Month:
    #: The man whose rehearsal or forecast this is. In a real month, everyone's sheet is known.
    played_for: Character | None = None

    def __init__(
        self,
        date: Date,
        world: World,
        tables: Tables,
        dice: Dice | None = None,
        sheets: Mapping[str, "Sheet"] | None = None,
        judgements: Mapping[str, str] | None = None,
        *,
        effects: Sequence[RuledEffect] = (),
        awards: Mapping[str, int] | None = None,
        habits: Mapping[str, "Sheet"] | None = None,
        fixed: Fixed | None = None,
    ) -> None:
        self.date = date
        self.world = world
        self.tables = tables
        self.dice = dice or Dice("", "")
        #: By character key. A page's month has none; in a played one, a man without a sheet is absent.
        self.sheets = dict(sheets or {})
        #: For a man with no sheet, how he lived, fought and answered on his last one. It holds no order.
        self.habits = habits or {}
        #: The GM's answers to questions that the rules put to him, by the key of the question.
        self.judgements = judgements or {}
        #: What he has ruled shall happen as the month opens, in the order that he ruled it.
        self.effects = effects
        #: The SP that he gives for this month's press, by the author's key.
        self.awards = awards or {}
        self.fixed = fixed or Fixed()
        self.chronicle = Chronicle()
        self.exhibits: list[Filed] = []
        self.carried_out: Counter[str] = Counter()
        #: 1 to 4 during the weeks, and otherwise 0.
        self.week = 0
        self.weeks_spent = 0
        #: This week's activities by character key, and who is where.
        self.doing: dict[str, Activity] = {}
        self.gatherings: dict[Place, list[Character]] = {}
        self._diaries: dict[str, Diary] = defaultdict(Diary)
        self._states: dict[type[RuleState], Any] = {}
        self._cache: dict[tuple[object, ...], Any] = {}

    @property
    def switches(self) -> Switches:
        return self.tables[Switches]

    @cached_property
    def living(self) -> dict[str, Character]:
        """By key, in order of precedence as it stood when the month began."""
        men = (man for man in self.world.all(Character) if man.alive)
        return {man.key: man for man in sorted(men, key=self.precedence)}

    def men(self) -> list[Character]:
        """The living, first in precedence first, and without those frozen in the country."""
        return [man for man in self.living.values() if man.whereabouts != "country"]

    def in_paris(self) -> list[Character]:
        return [man for man in self.living.values() if man.whereabouts == "paris"]

    def precedence(self, man: Character) -> tuple[int, int, int]:
        """Sort by this to break a tie: the higher level, then seniority, then a die."""
        return -man.social_level, man.arrived, number(self.dice.seed, f"{man.key}/precedence")

    def diary(self, man: Character) -> Diary:
        return self._diaries[man.key]

    def state(self, kind: type[S]) -> S:
        """This month's one instance of a topic's state, empty at first."""
        if kind not in self._states:
            self._states[kind] = kind()
        state: S = self._states[kind]
        return state

    def cached(self, function: Callable[["Month", *Arguments], T], *arguments: *Arguments) -> T:
        """`function(month, *arguments)`, worked out once in each phase. It must change nothing and roll no die."""
        key = (function, *arguments)
        if key not in self._cache:
            self._cache[key] = function(self, *arguments)
        result: T = self._cache[key]
        return result

    def begin_phase(self, name: str, week: int) -> None:
        self.chronicle.stage = name
        self.week = self.chronicle.week = week
        self.doing, self.gatherings, self._cache = {}, {}, {}

    def pay(self, man: Character, crowns: int, reason: str) -> None:
        if crowns > man.cash:
            raise ValueError(f"{man} cannot pay {crowns} crowns for “{reason}”: the rule must check first.")
        self.credit(man, -crowns, reason)

    def credit(self, man: Character, crowns: int, reason: str) -> None:
        if crowns := min(crowns, FULLEST_PURSE - man.cash):
            man.cash += crowns
            self.chronicle.enter(man.key, Line(reason, crowns))

    def award(self, man: Character, status: int, reason: str) -> None:
        """Give status points, or take them."""
        if status:
            man.status += status
            self.chronicle.enter(man.key, Line(reason, 0, status))

    def post(self, man: Character, lines: Iterable[Line]) -> None:
        for line in lines:
            if line.crowns:
                self.pay(man, -line.crowns, line.reason)
            self.award(man, line.status, line.reason)

    def roll(
        self, dice: str, who: GameRow | str, purpose: str, modifiers: Sequence[Modifier] = (), *, secret: bool = False
    ) -> Roll:
        """Roll for a total. The purpose is shown to players as it is written: “drink”, “the house's die”."""
        return self._recorded(who, self.dice.roll(dice, self._roller(who), purpose, modifiers, secret=secret))

    def attempt(self, target: Target, who: GameRow | str, purpose: str, *, secret: bool = False) -> Roll:
        """Roll against a target. The result is true if it succeeded."""
        return self._recorded(who, self.dice.against(target, self._roller(who), purpose, secret=secret))

    def choose(self, among: Sequence[str], who: GameRow | str, purpose: str) -> str:
        """Choose a key by lot, where the choice matters. Only the GM sees the roll, and he may choose otherwise."""
        roll = self.dice.choose(among, self._roller(who), purpose)
        self.chronicle.record("", roll)
        return among[roll.total - 1]

    def pick(self, among: Sequence[T], who: GameRow | str, purpose: str) -> T:
        return self.dice.pick(among, self._roller(who), purpose)

    def tell(self, event: Event) -> None:
        self.chronicle.tell(event)

    def exhibit(self, kind: str, key: str, document: Any, readers: Sequence[Character] | None = None) -> None:
        """File a struct for a page to show: to everyone, or only to the readers named."""
        text = encode(document).decode()
        addressees = [""] if readers is None else [man.key for man in readers]
        self.exhibits += [Filed(kind, key, each, text) for each in addressees]

    def falter(self, man: Character) -> None:
        """Note that his week did not achieve its aim, for a later `when = {week_failed = …}`."""
        self.diary(man).failed_weeks.add(self.week)

    def _roller(self, who: GameRow | str) -> str:
        return f"{self.week}/{who if isinstance(who, str) else who.key}"

    def _recorded(self, who: GameRow | str, roll: Roll) -> Roll:
        self.chronicle.record(who.key if isinstance(who, Character) else "", roll)
        return roll
