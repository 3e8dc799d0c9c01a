"""An obituary, or a farewell: how he went, and the life that the paper remembers."""

from arcadia.engine.calendar import Date
from turns.gazette.lives.telling import chief_among, milestones, record_to_date, tell_in_order
from turns.gazette.matters import Matter
from turns.gazette.stories.copy import Copy

#: In brief, and at length.
MILESTONES = (4, 7)
A_SHORT_LIFE, A_HIGH_LEVEL = 6, 8


def tell_obituary(copy: Copy, matter: Matter) -> None:
    item, man = matter.chief, matter.chief.men[0]
    arrived = Date(man.came)
    fields = item.fields | {"came": str(arrived), "dead": item.kind == "Died"}
    fields |= {"short": copy.town.date - arrived < A_SHORT_LIFE, "great": man.peak >= A_HIGH_LEVEL}
    fields |= {
        "declined": man.peak > man.level + 1,
        "in_battle": any(each.kind == "casualties.Killed" for each in copy.parts[man]),
    }
    copy.say([f"{item.kind}.told", f"{item.kind}.brief"], fields)
    copy.claim([item])
    copy.say("life.origin", fields)
    deeds = [deed for deed in copy.past.of(man.key) if deed.month < copy.town.date or deed.kind != "duels.Killed"]
    found = chief_among(milestones(copy.writer.book, man, deeds, copy.cast), MILESTONES[copy.at_length or man.player])
    copy.turn()
    tell_in_order(copy, man, found, arrived)
    copy.cite(each.deed for each in found)
    copy.turn()
    copy.say("life.sword", {"man": man} | record_to_date(copy.town, copy.past, man))
    copy.say("life.height", fields, rest=0 if copy.at_length else 2)
    for thread in item.threads:
        copy.recall(thread, "after")
    copy.remark("life.farewell", fields | {"uneventful": not found})
