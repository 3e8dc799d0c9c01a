"""What is worth a line in the columns, while there is room. The rest is left to the tables."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from turns.gazette import kinds
from turns.gazette.matters import Matter, Sort, weightiest
from turns.gazette.news import Item, Where
from turns.gazette.stories import TELLERS
from turns.gazette.stories.copy import Copy, Office, untold
from turns.gazette.writing.choosing import FRESH

#: The words that each is likely to take.
LENGTHS = {Sort.DUEL: 55, Sort.BATTLE: 55, Sort.OBITUARY: 55, Sort.OCCASION: 50, Sort.MAN: 30, Sort.NOTICE: 20}
A_LINE = 15
#: Of this weight, it is printed even in words that the reader has lately seen.
NEWS = 24
#: With this much room left, the paper is glad of routine.
THIN = 700
MOST_NAMED = 6
#: With fewer matters than this in a month, every death has its obituary.
A_SMALL_TOWN = 150


class Brief(NamedTuple):
    chief: Item
    write: Callable[[Copy], object]
    length: int = A_LINE
    #: Printed whether there is room or not.
    is_owed: bool = False

    @property
    def where(self) -> Where:
        return self.chief.where


def briefs(office: Office, matters: Sequence[Matter], items: Sequence[Item], room: int) -> Iterator[Brief]:
    for brief in candidates(office, matters):
        if brief.is_owed or room > 0:
            room -= brief.length
            yield brief
    for group in alike([item for item in items if item.kind in kinds.ROUTINE]) if room > THIN else ():
        if room > THIN:
            room -= A_LINE
            yield Brief(group[0], partial(tell_together, items=group))


def candidates(office: Office, matters: Sequence[Matter]) -> Iterator[Brief]:
    """The stories, the weightiest first; then single lines, in which like facts are joined."""
    lines: list[Item] = []
    for matter in matters:
        left = untold(matter.items)
        if matter.sort is Sort.MAN:
            matter = Matter(Sort.MAN, weightiest(left), left)
        chief, is_owed = matter.chief, any(item.kind in kinds.WRITTEN for item in left)
        is_owed |= matter.sort is not Sort.MAN and any(man.player for item in left for man in item.men)
        is_owed |= matter.sort is Sort.OBITUARY and len(matters) < A_SMALL_TOWN
        is_minor = chief.weight < NEWS and not chief.threads and not any(each.kind in kinds.SEQUELS for each in left)
        if matter.sort in (Sort.MAN, Sort.NOTICE) and is_minor and not is_owed and chief.kind != "Committed":
            lines += left
        elif not chief.told:
            yield Brief(chief, partial(TELLERS[matter.sort], matter=matter), LENGTHS[matter.sort], is_owed)
    lines = [item for item in lines if not item.overtaken and item.kind not in (*kinds.OF_COMMANDS, "Marched")]
    for group in sorted(alike(lines), key=lambda each: -each[0].weight * (each[0].kind not in kinds.SMALL_CHANGE)):
        yield Brief(group[0], partial(tell_together, items=group))


def alike(items: Sequence[Item]) -> list[list[Item]]:
    """Those that differ only in their first field, where the event has wordings for several."""
    groups = defaultdict(list)
    for item in sorted(items, key=lambda item: item.number):
        first = item.event.__struct_fields__[0]
        rest = [str(value) for name, value in item.fields.items() if name not in (first, "week")]
        is_joined = item.event.together and not item.undoes
        groups[(item.kind, *rest) if is_joined else item.number].append(item)
    return list(groups.values())


def tell_together(copy: Copy, items: list[Item]) -> None:
    """Only in words that are fresh: where there are none, the table says it as well."""
    first, field = items[0], items[0].event.__struct_fields__[0]
    subjects = list({str(item.fields.get(field)): item.fields.get(field) for item in items}.values())
    rest = FRESH if f"{first.subject}.deed" in copy.writer.book or first.kind in kinds.SMALL_CHANGE else 0
    if len(subjects) == 1:
        if copy.tell(first, rest=rest, under_its_place=True):
            copy.claim(items)
    elif len(subjects) <= MOST_NAMED and copy.say(
        f"{first.kind}.together", first.fields | {field: subjects}, rest=rest
    ):
        copy.claim(items)
