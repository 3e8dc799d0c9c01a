from typing import Any

import tomli_w

from arcadia.campaigns.models import Campaign
from arcadia.engine.tables import difference
from arcadia.engine.upgrades import RELEASE
from turns.gazette.writing.overlays import overlays_of
from turns.house_rules.amending import planned
from turns.house_rules.draft import Draft

FORMAT = 1
PREFACE = """\
# House rules for Arcadia: only what differs from the standard game.
# Load it under House rules, which shows what it would change. "(absent)" takes a row or a figure out.

"""


def file_of(campaign: Campaign) -> str:
    draft = Draft(rules := planned(campaign))
    changes = {topic: difference(filled(draft.standard(topic)), filled(draft[topic])) for topic in draft.rules()}
    document = {
        "format": FORMAT,
        "release": RELEASE,
        "rules": {topic: changes[topic] for topic in rules if changes[topic]},
    }
    if own := overlays_of(campaign.pk):
        document["wordings"] = {
            topic: {"lines": each.wordings, "replaces": each.replaces} for topic, each in own.items()
        }
    return PREFACE + tomli_w.dumps(document)


def filled(value: Any) -> Any:
    """Without the figures that are empty, for which TOML has no word."""
    if isinstance(value, dict):
        return {key: filled(each) for key, each in value.items() if each is not None}
    return list(map(filled, value)) if isinstance(value, list) else value
