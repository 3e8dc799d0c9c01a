"""What is worth a line in the columns, while there is room. The rest is left to the tables."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from turns.gazette import kinds
from turns.gazette.matters import Matter, Sort, keys_in, weightiest
from turns.gazette.news import Item, Where
from turns.gazette.stories import TELLERS
from turns.gazette.stories.copy import Copy, Office, untold
from turns.gazette.stories.man import sketch_man
from turns.gazette.writing.choosing import FRESH, Clause, Clauses

#: The words that each is likely to take.
LENGTHS = {Sort.DUEL: 55, Sort.BATTLE: 55, Sort.OBITUARY: 55, Sort.OCCASION: 50, Sort.MAN: 30, Sort.NOTICE: 20}
A_LINE, A_SKETCH = 11, 24
#: Of this weight, it is printed even in words that the reader has lately seen.
NEWS = 18
A_SKETCHS_WEIGHT = 6
MOST_NAMED, MOST_OF_STRANGERS = 5, 3
#: Of a month's matters; and with fewer than this, every death has its obituary.
MOST_CONSIDERED = 100
#: Told in one sentence, whatever the level.
STEPS = ("Rose", "Fell")


class Brief(NamedTuple):
    chief: Item
    write: Callable[[Copy], object]
    length: int = A_LINE
    #: Printed whether there is room or not.
    is_owed: bool = False
    at_length: bool = False

    @property
    def where(self) -> Where:
        return self.chief.where


def briefs(office: Office, matters: Sequence[Matter], items: Sequence[Item], room: int) -> Iterator[Brief]:
    """With room to spare, the weightiest are told more fully. A small town has room even for routine."""
    matters = [each for place, each in enumerate(matters) if place < MOST_CONSIDERED or is_owed(office, each)]
    spare = room - sum(brief.length for brief in candidates(office, matters, ()))
    men = [each for each in matters if each.sort is not Sort.NOTICE and is_worth_following(each)]
    for brief in candidates(office, matters, men[: max(spare, 0) // A_SKETCH]):
        if brief.is_owed or room > 0:
            room -= brief.length
            yield brief
    routine = (item for item in items if item.kind in kinds.ROUTINE and len(item.men) <= MOST_NAMED)
    for group in alike(list(routine)) if office.town.is_small else ():
        if room > 0:
            room -= A_LINE
            yield Brief(group[0], partial(tell_together, items=group))


def is_worth_following(matter: Matter) -> bool:
    chief = matter.chief
    doings = (item for item in matter.items if item.kind not in kinds.SMALL_CHANGE)
    is_news = chief.threads or any(item.weight >= A_SKETCHS_WEIGHT for item in doings)
    return bool(is_news) and not (chief.told or chief.overtaken or chief.kind in (*kinds.SERMONS, "FellIll"))


def candidates(office: Office, matters: Sequence[Matter], followed: Collection[Matter]) -> Iterator[Brief]:
    """The stories, the weightiest first; then single lines, in which like facts are joined."""
    lines: list[Item] = []
    for whole in matters:
        if not (
            left := [
                item for item in untold(whole.items) if whole.sort is not Sort.MAN or not is_old_news(office, item)
            ]
        ):
            continue
        matter = Matter(Sort.MAN, weightiest(left), left) if whole.sort is Sort.MAN else whole
        owed = is_owed(office, matter) or (matter.sort is Sort.OBITUARY and len(matters) < MOST_CONSIDERED)
        if matter.chief.kind == "CalledOff" and not owed:
            continue
        if whole in followed and matter.sort is not Sort.MAN:
            yield Brief(
                matter.chief, partial(TELLERS[matter.sort], matter=matter), LENGTHS[matter.sort] + A_SKETCH, owed, True
            )
        elif whole in followed:
            yield Brief(matter.chief, partial(sketch_man, matter=matter), A_SKETCH + A_LINE, owed)
        elif matter.sort in (Sort.MAN, Sort.NOTICE) and is_minor(matter) and not owed:
            lines += left
        elif not matter.chief.told:
            yield Brief(matter.chief, partial(TELLERS[matter.sort], matter=matter), LENGTHS[matter.sort], owed)
    lines = [item for item in lines if not item.overtaken and item.kind not in (*kinds.OF_COMMANDS, "Marched")]
    strangers = [item for item in lines if not item.men and item.kind not in kinds.SMALL_CHANGE]
    lines = [item for item in lines if item.men] + sorted(strangers, key=lambda item: -item.weight)[:MOST_OF_STRANGERS]
    for group in sorted(alike(lines), key=lambda each: -each[0].weight * (each[0].kind not in kinds.SMALL_CHANGE)):
        yield Brief(group[0], partial(tell_together, items=group))


def is_old_news(office: Office, item: Item) -> bool:
    """The same men have lately been reported doing the same, as a preacher with one theme is."""
    return item.kind in kinds.REPETITIVE and not office.writer.is_due(item.gist, FRESH)


def is_owed(office: Office, matter: Matter) -> bool:
    """A person wrote it, or a player's character was there."""
    if any(item.kind in kinds.WRITTEN - {"Declared"} for item in matter.items):
        return True
    if matter.bulletin:
        return any(office.town.men[key].player for key in keys_in(matter.bulletin) if key in office.town.men)
    return matter.sort is not Sort.MAN and any(man.player for item in matter.items for man in item.men)


def is_minor(matter: Matter) -> bool:
    chief, is_a_trial = matter.chief, any(each.kind in kinds.SEQUELS for each in matter.items)
    is_of_strangers = not chief.men and chief.where.column in ("provinces", "arts")
    return is_of_strangers or not (chief.weight >= NEWS or chief.threads or is_a_trial)


def alike(items: Sequence[Item]) -> list[list[Item]]:
    """Those that differ only in their first field, where the event has wordings for several, or not at all."""
    groups = defaultdict(list)
    for item in sorted(items, key=lambda item: item.number):
        first = item.event.__struct_fields__[0]
        rest = [str(value) for name, value in item.fields.items() if name not in (first, "week")]
        rest, is_joined = rest * (item.kind not in STEPS), item.event.together and not item.undoes
        apart = () if is_joined else (item.number,) if item.undoes else (str(item.fields.get(first)),)
        groups[(item.kind, *apart, *rest)].append(item)
    return list(groups.values())


def tell_together(copy: Copy, items: list[Item]) -> None:
    """Only in words that are fresh: where there are none, the table says it as well."""
    first, field = items[0], items[0].event.__struct_fields__[0]
    subjects = list({str(item.fields.get(field)): item.fields.get(field) for item in items}.values())
    rest = FRESH if f"{first.subject}.deed" in copy.writer.book or first.kind in kinds.SMALL_CHANGE else 0
    if len(subjects) == 1:
        if copy.tell(first, rest=rest, under_its_place=True):
            copy.claim(items)
    elif first.kind in STEPS:
        highest = sorted(items, key=lambda item: -item.fields["level"])[:MOST_NAMED]
        if copy.say(
            f"man.all_{first.kind.lower()}",
            {"steps": Clauses(Clause("man.step", each.fields) for each in highest)},
            rest=rest,
        ):
            copy.claim(highest)
    elif len(subjects) <= MOST_NAMED and copy.say(
        f"{first.kind}.together", first.fields | {field: subjects}, rest=rest
    ):
        copy.claim(items)
