"""The editor's judgement: what leads, what has a headline of its own, and what is worth a line."""

from collections.abc import Sequence

from turns.gazette import kinds
from turns.gazette.matters import Matter, Sort
from turns.gazette.writing.choosing import Writer

#: The least weight of each feature in turn.
FOR_A_FEATURE = (8, 12, 20)
#: What a matter loses for being of the same kind, or about the same man, as a lead of so many numbers ago.
SAME_KIND, SAME_MAN = (24, 16, 10, 6, 4, 4), (14, 8, 4)
#: And for each story of its kind that has a headline in this number.
LIKE_ANOTHER = 16
#: Kinds that a reader takes for one.
FAMILIES = (kinds.DUELS, kinds.COURTSHIPS, kinds.SERMONS, kinds.RAIDS, ("OccasionHeld", *kinds.CONTESTS))


def front_page(matters: Sequence[Matter], writer: Writer) -> list[Matter]:
    """The lead, and then the features."""
    candidates = [each for each in matters[:40] if has_a_headline(each)]
    if not candidates:
        return []
    lead = max(candidates, key=lambda each: each.weight - staleness(each, writer))
    chosen = [lead]
    for least in FOR_A_FEATURE:
        left = [each for each in candidates if not any(overlaps(each, other) for other in chosen)]
        best = max(left, key=lambda each: weight_beside(each, chosen) - staleness(each, writer) // 3, default=None)
        if best and weight_beside(best, chosen) >= least:
            chosen.append(best)
    for each in traits(lead):
        writer.has_said(each)
    return chosen


def has_a_headline(matter: Matter) -> bool:
    chief = matter.chief
    is_of_interest = matter.sort is not Sort.NOTICE or (
        chief.event.headline
        and (chief.where.column in ("army", "society") or (chief.kind in kinds.LANDFALLS and chief.threads))
    )
    return bool(matter.weight and is_of_interest) and chief.kind not in (*kinds.WRITTEN, "Reappointed", "CalledOff")


def family(kind: str) -> str:
    return next((each[0] for each in FAMILIES if kind in each), kind)


def traits(matter: Matter) -> tuple[str, str]:
    """What a later number remembers of its having led."""
    return f"led with {family(matter.chief.kind)}", f"led with {matter.man.key if matter.man else matter.chief.id}"


def staleness(matter: Matter, writer: Writer) -> int:
    by_kind, by_man = (
        sum(costs[writer.age_of(each) - 1 :][:1])
        for costs, each in zip((SAME_KIND, SAME_MAN), traits(matter), strict=True)
    )
    # A notice has nobody in it to write about.
    return by_kind + by_man + 20 * (matter.sort is Sort.NOTICE)


def weight_beside(matter: Matter, chosen: Sequence[Matter]) -> int:
    alike = sum(family(each.chief.kind) == family(matter.chief.kind) for each in chosen)
    return matter.weight - LIKE_ANOTHER * alike


def overlaps(one: Matter, other: Matter) -> bool:
    """A man has one headline in a number."""
    return one is other or not set(one.chief.men[:2]).isdisjoint(other.chief.men[:2])
