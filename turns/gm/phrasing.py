"""A GM's own wordings for his gazette. They are used from the next month that is resolved."""

from collections.abc import Mapping, Sequence

from arcadia.campaigns.audit import Change, differences
from turns.gazette.writing.book import Overlay
from turns.gazette.writing.overlays import overlays_of
from turns.gm.desk import Desk
from turns.models.paper import Phrasing


def set_wordings(desk: Desk, topic: str, wordings: Sequence[str], *, replaces: bool) -> None:
    """With none, the topic goes back to the standard ones."""
    with desk.locked():
        own = Phrasing.objects.filter(campaign=desk.campaign, topic=topic)
        before, text = own.values_list("wordings", "replaces").first() or ("", False), "\n".join(wordings)
        if before == (text, replaces and bool(text)):
            return
        own.delete()
        if text:
            Phrasing.objects.create(campaign=desk.campaign, topic=topic, wordings=text, replaces=replaces)
        desk.log("Changed the gazette’s wordings", topic, [("Wordings", before[0], text)])


def changes_to(desk: Desk, new: Mapping[str, Overlay]) -> list[Change]:
    def in_words(overlays: Mapping[str, Overlay]) -> dict[str, str]:
        return {topic: "Only: " * each.replaces + " / ".join(each.wordings) for topic, each in overlays.items()}

    return differences(in_words(overlays_of(desk.campaign.pk)), in_words(new))


def replace_all(desk: Desk, new: Mapping[str, Overlay]) -> None:
    for topic, each in (dict.fromkeys(overlays_of(desk.campaign.pk), Overlay(())) | dict(new)).items():
        set_wordings(desk, topic, each.wordings, replaces=each.replaces)
