"""A GM's own wordings for his gazette. They are used from the next month that is resolved."""

from collections.abc import Sequence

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
