"""A man's life, year by year, from the public facts that name him."""

from itertools import groupby

from arcadia.campaigns.models import Campaign
from arcadia.engine.calendar import Date
from turns.gazette import archive, kinds
from turns.gazette.facts.finding import Wanted, public_facts
from turns.gazette.lives.telling import chief_among, duelling_record, milestones, tell_in_order
from turns.gazette.memory.deeds import deeds_in
from turns.gazette.memory.keeping import published
from turns.gazette.writing.book import Book
from turns.gazette.writing.choosing import Writer
from turns.gazette.writing.overlays import overlays_of
from turns.gazette.writing.prose import Draft
from turns.gazette.writing.words import Person
from turns.models.edition import Story

MOST_IN_A_YEAR = 9


def biography(campaign: Campaign, man: Person, arrived: Date) -> Story:
    """A paragraph for each year. It has no words if he has done nothing."""
    without_facts = archive.naming(campaign, man.key).filter(turn__public_facts=None)
    facts = [fact for _, _, recovered, _ in published(without_facts) for fact in recovered]
    facts += public_facts(campaign, Wanted(kinds=kinds.MILESTONES, person=man.key))
    deeds = [deed for fact in facts for deed in deeds_in(fact, "", fact.date) if man.key in deed.who.values()]
    named = (each for fact in facts for each in fact.everyone() if each.kind == "character")
    cast = {each.key: Person(each.name, each.key) for each in named} | {man.key: man}
    draft = Draft(Writer(Book(overlays_of(campaign.pk)), salt=man.key))
    if not (found := list(milestones(draft.writer.book, man, deeds, cast.get))):
        return Story("life", "")
    draft.say("life.arrival", {"man": man, "came": str(arrived)})
    for year, each in groupby(found, lambda each: each.deed.date.year):
        if year != arrived.year:
            draft.new_paragraph()
        tell_in_order(draft, man, chief_among(each, MOST_IN_A_YEAR), arrived if year == arrived.year else None)
    draft.say("life.sword_so_far" if man.alive else "life.sword", {"man": man} | duelling_record(man, deeds))
    return Story("life", draft.text, draft.people, marks=[mark for mark in draft.marks if mark.key != man.key])
