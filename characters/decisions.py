"""What influence can be aimed at."""

from typing import NamedTuple

from msgspec.structs import replace

from arcadia.engine.dice import Modifier, Target


class Decision(NamedTuple):
    """A roll that an NPC may make on a man's business this month."""

    what: str
    #: What the roll would bring about: “Appointed Chancellor”.
    outcome: str
    decider: str
    level: int
    target: Target
    #: Reaching the target goes against him, as a guilty verdict does.
    adverse: bool = False

    def chance(self, sway: int = 0) -> float:
        """With so much influence; as ever, a negative figure is in his favour."""
        return amended(self.target, ("Influence", -sway if self.adverse else sway)).chance


def amended(target: Target, modifier: Modifier) -> Target:
    return replace(target, modifiers=[*target.modifiers, modifier])
