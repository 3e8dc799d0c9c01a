"""The house rules from which a new campaign may start."""

from typing import NamedTuple

from arcadia.engine.tables import SWITCHES
from characters.tables.switches import SUBSYSTEMS
from turns.house_rules.draft import HouseRules


class Preset(NamedTuple):
    words: str
    rules: HouseRules


PRESETS = {
    "arcadia": Preset("Arcadia: everything, with the church, the arts, crime, ventures and holdings", {}),
    "classic": Preset(
        "Classic: clubs, ladies, regiments, offices, duels and war", {SWITCHES: dict.fromkeys(SUBSYSTEMS, False)}
    ),
}
