from turns.gazette.matters import Matter, Sort
from turns.gazette.stories.battle import fields_of
from turns.gazette.stories.copy import Office
from turns.gazette.writing.choosing import FORGOTTEN, FRESH
from turns.gazette.writing.prose import plainly


def headline_of(office: Office, matter: Matter | None, *, is_lead: bool) -> str:
    """Its history's, then its event's, then one that would do for anything. A lead's is not seen twice in a year."""
    fields: dict[str, object] = {"month": office.town.month_name}
    topics = ["story.quiet_headline"]
    if matter:
        chief = matter.chief
        thread = next(iter(chief.threads), None)
        fields = chief.fields | (thread.fields if thread else {}) | {"he": chief.man, chief.tone: True}
        if matter.sort is Sort.BATTLE and matter.bulletin:
            fields = fields_of(office.town, matter.bulletin) | fields
        topics = [thread.topic("headline")] if thread else []
        topics += [
            f"{chief.subject}.headline",
            *["story.occasion_headline"] * (matter.sort is Sort.OCCASION),
            "story.headline",
        ]
    wording = office.writer.take(topics, fields, fresh=FORGOTTEN if is_lead else FRESH)
    text = plainly(wording, fields) if wording else office.town.month_name
    return text[:1].upper() + text[1:]
