"""One man's month, followed from its chief event to its end."""

from collections import Counter
from collections.abc import Sequence

from turns.gazette import kinds
from turns.gazette.lives.telling import milestones
from turns.gazette.matters import Matter, in_order
from turns.gazette.memory.deeds import Deed
from turns.gazette.news import Item
from turns.gazette.stories.copy import Copy, untold
from turns.gazette.writing.choosing import FORGOTTEN, FRESH
from turns.gazette.writing.words import Person, When

#: How many more of his facts have a sentence each: in brief, and at length.
SENTENCES = (2, 3)
MOST_IN_A_LIST = 3
#: In words.
A_FULL_STORY = 60
#: What makes a deed worth recalling whatever the story: its weight in a life, or a lesser weight and its age in months.
MEMORABLE, NOTABLE, RECENT = 45, 30, 2
#: The least weight of a fact that is worth a comment in the columns.
REMARKABLE = 12
A_LEADING_FEW, A_GOOD_LEVEL, WEEKS = 4, 6, 4


def tell_man(copy: Copy, matter: Matter) -> None:
    chief, man = matter.chief, matter.chief.men[0]
    causes = [item for item in untold(matter.items) if leads_to(item, chief)]
    chain = [
        *causes,
        chief,
        *(item for item in untold(matter.items) if (chief.kind, item.kind) in kinds.CHAINS and leads_to(chief, item)),
    ]
    for item in chain:
        if item is chief:
            copy.tell_with_history(item)
        else:
            copy.tell(item)
    if not chief.overtaken and chain[-1] is chief and chief.weight >= REMARKABLE:
        copy.remark(f"{chief.subject}.comment", chief.fields, FRESH + 1 if copy.at_length else FORGOTTEN)
    tell_the_rest(copy, man, matter.items, chief.tone)
    if copy.at_length and man.alive:
        copy.turn()
        portray(copy, man, chief.kind)
        if copy.words < A_FULL_STORY:
            tell_his_round(copy, man, rest=FRESH)
    if copy.at_length or man.player:
        sum_up(copy, man, matter.items)


def sketch_man(copy: Copy, matter: Matter) -> None:
    """In a column, but with what bears on it from his past, and where the month leaves him."""
    man = matter.chief.men[0]
    tell_man(copy, matter)
    if not recall_his_past(copy, man, matter.chief.kind) and not copy.follows:
        say_who_he_is(copy, man)
    sum_up(copy, man, matter.items)


def leads_to(first: Item, second: Item) -> bool:
    """Whether the second cannot well be told before the first."""
    return first.number < second.number and (first.kind == "Arrived" or (first.kind, second.kind) in kinds.CHAINS)


def tell_the_rest(copy: Copy, man: Person, items: Sequence[Item], tone: str = "") -> None:
    """Whatever of his month is left: the weightiest in sentences, and his own words."""
    left = untold(items)
    worthy = [item for item in left if item.kind not in kinds.SMALL_CHANGE or item.threads]
    worthy = [
        item for item in worthy if item.kind not in kinds.WRITTEN and (item.weight or man.player or copy.at_length)
    ]
    chosen = sorted(worthy, key=lambda item: -item.weight)[: SENTENCES[copy.at_length or man.player]]
    chosen = [item for item in chosen if item.kind not in kinds.SEQUELS]
    chosen += [
        item
        for item in left
        if item.kind in kinds.WRITTEN or any(item.kind in kinds.SEQUELS and leads_to(each, item) for each in chosen)
    ]
    week = max((item.fact.week for item in copy.items), default=0)
    for item in in_order(list(dict.fromkeys(chosen))):
        copy.turn()
        if tone and item.tone and item.tone != tone and copy.at_length:
            copy.remark(f"man.turn_to_{item.tone}", {"man": man, "month": copy.town.month_name}, FRESH)
        lead_in = (
            "man.that_week" if item.fact.week == week else "man.in_week" if item.fact.week > week else "man.earlier"
        )
        if (
            copy.tell(item, lead_in=lead_in if item.fact.week and copy.text and not item.undoes else ())
            and not item.overtaken
        ):
            copy.recall(next(iter(item.threads), None), "after", rest=0 if man.player else FRESH)
        week, tone = item.fact.week or week, item.tone or tone


def sum_up(copy: Copy, man: Person, items: Sequence[Item]) -> None:
    """The small things in one sentence, and then where the month leaves him."""
    items = untold(items)
    level = [item for item in items if item.kind in ("Rose", "Fell") and not item.undoes]
    small = [
        item
        for item in items
        if item not in level and item.kind not in ("Arrived", "CampNews") and copy.deeds(man, [item])
    ]
    small = list({item.subject: item for item in small}.values())[:MOST_IN_A_LIST]
    if small and copy.say(
        "man.besides" if copy.has_named(man) else "story.plainly",
        {"he": man, "man": man, "deed": copy.deeds(man, small)},
    ):
        copy.claim(small)
    if level and man.alive and copy.say(f"man.{level[0].kind.lower()}", level[0].fields | station(copy, man)):
        copy.claim(level)


def station(copy: Copy, man: Person) -> dict[str, object]:
    above, is_crowded = copy.town.men_above(man), not copy.town.is_small
    return {
        "man": man,
        "settled": man.level == man.level_before,
        "risen": man.level == man.peak >= A_GOOD_LEVEL,
        "above": is_crowded and above <= A_LEADING_FEW and above,
        "foremost": is_crowded and not above,
    }


def portray(copy: Copy, man: Person, kind: str) -> None:
    """Who he is, and what of his past bears on a story of this kind."""
    say_who_he_is(copy, man)
    recall_his_past(copy, man, kind)


def say_who_he_is(copy: Copy, man: Person) -> None:
    """Unless the paper has lately said, or he has only just been announced."""
    is_due = copy.writer.is_due(f"portrait {man.key}", FORGOTTEN // 2)
    is_announced = any(item.kind == "Arrived" and item.told for item in copy.parts[man])
    if is_due and not is_announced and copy.say("man.portrait", station(copy, man), rest=FRESH):
        copy.writer.has_said(f"portrait {man.key}")


def bears_on(deed: Deed, kind: str, now: int) -> bool:
    is_alike = any(deed.kind in sphere and kind in sphere for sphere in kinds.SPHERES)
    return is_alike or deed.standing >= MEMORABLE or (deed.standing >= NOTABLE and now - deed.month <= RECENT)


def recall_his_past(copy: Copy, man: Person, kind: str) -> bool:
    """One deed or two, which neither this story nor any lately has recalled."""
    writer, now = copy.writer, copy.town.date
    earlier = [deed for deed in copy.past.of(man.key) if bears_on(deed, kind, now) and copy.is_news_of(deed)]
    found = [
        each for each in milestones(writer.book, man, earlier, copy.cast) if writer.is_due(each.mark(man), FORGOTTEN)
    ]
    if not found or not writer.is_due(f"recalled {man.key}", 1):
        return False
    *others, best = sorted(found, key=lambda each: (each.deed.standing - 3 * (now - each.deed.month), each.deed.month))
    told = sorted([*others[-1:], best], key=lambda each: each.deed.month)
    if told[0].deed.month == told[-1].deed.month or told[0].deed.kind == told[-1].deed.kind:
        told = [best]
    fields = {"man": man, "then": When(told[0].deed.date, now), "deed": told[0].clause}
    fields |= {"lately": now - best.deed.month <= RECENT, "memorable": best.deed.standing >= NOTABLE}
    if len(told) > 1:
        fields |= {"later": When(told[1].deed.date, now), "next": told[1].clause}
    if not copy.say("man.recalled_twice" if told[1:] else "man.recalled", fields, rest=FRESH - copy.at_length):
        return False
    copy.cite(each.deed for each in told)
    for matter in (f"recalled {man.key}", *(each.mark(man) for each in told)):
        writer.has_said(matter)
    return True


def tell_his_round(copy: Copy, man: Person, rest: int = 0) -> bool:
    """Where he spent most of his weeks, and the best that he did there."""
    routine = [item for item in copy.parts[man] if item.kind in kinds.ROUTINE]
    routine = [item for item in routine if (item.kind, item.man) != ("Witnessed", man)]  # His wedding is its own story.
    if not routine:
        return False
    weeks = Counter(place for place, _ in {(item.where.place, item.fact.week) for item in routine})
    best = max(routine, key=lambda item: (weeks[item.where.place], kinds.ROUTINE_IN_ORDER.index(item.kind)))
    fields = {"man": man, "deed": copy.deeds(man, [best]), "place": best.where.place, "week": best.fact.week}
    spent = weeks[best.where.place]
    fields |= {"weeks": 1 < spent < WEEKS and spent, "always": spent == WEEKS, "once": spent == 1}
    return copy.say("man.otherwise" if copy.has_named(man) else "man.about_town", fields, rest=rest)


def tell_a_quiet_month(copy: Copy, man: Person, own: Sequence[Item]) -> None:
    """For a player's character who has no story: his part in another's, or his round of the town, or his absence."""
    fields = {"man": man, "he": man, "month": copy.town.month_name}
    parts = [item for item in copy.parts[man] if item.kind not in kinds.ROUTINE and item not in own]
    if best := max((item for item in parts if copy.deeds(man, [item])), key=lambda item: item.weight, default=None):
        copy.say("story.plainly", fields | {"deed": copy.deeds(man, [best])})
    if not (tell_his_round(copy, man) or best or untold(own)):
        copy.say("man.in_company" if parts else "man.unseen", fields)
