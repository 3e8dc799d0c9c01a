"""The GM's part in a month, as the resolver takes it."""

from msgspec import Struct

from turns.rules.rulings import AnyEffect


class Rulings(Struct, omit_defaults=True):
    #: Totals, by the key of the roll.
    dice: dict[str, int] = {}
    #: Whether a roll against a target succeeds whatever it shows, by its key.
    decisions: dict[str, bool] = {}
    #: Answers to the questions that the rules put to him, by their keys.
    judgements: dict[str, str] = {}
    effects: list[AnyEffect] = []
