from typing import Any

from characters.models import Character
from characters.month import Month
from duelling.rules.duels import Outcomes


def facts(month: Month, man: Character) -> dict[str, Any]:
    return {"duel": month.notes(Outcomes).get(man.key, "")}
