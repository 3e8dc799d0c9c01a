from typing import Any

from characters.models import Character
from characters.month import Month
from duelling.rules.duels import Outcomes
from turns.simulation.scenarios.file import Written

#: The causes of a duel, in the words that the rules use of them.
CAUSES = {
    "enemy-regiments": "regiment",
    "enemy-regiment": "regiment",
    "enemy": "regiment",
    "suitors": "suitor",
    "mistress": "lady",
    "drunken-insult": "insult",
}


def reword(month: Month, name: str, sheet: Written) -> Written:
    match sheet:
        case {"duel": {"challenge_on": list(causes)} as duel}:
            keys = [CAUSES.get(str(cause).replace("_", "-"), cause) for cause in causes]
            return sheet | {"duel": {**duel, "challenge_on": keys}}
    return sheet


def facts(month: Month, man: Character) -> dict[str, Any]:
    return {"duel": month.state(Outcomes).get(man.key, "")}
