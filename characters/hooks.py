"""Every question that is put to all topics. A topic answers one by decorating a function: `@hooks.income.join`."""

from collections.abc import Iterable

from arcadia.engine.events import Line
from arcadia.engine.hooks import Hook
from characters.decisions import Decision
from characters.models import Character
from characters.month import Month
from characters.order import Duty
from characters.petitions import Petition
from characters.rival import Rival

#: What he is paid at the opening: allowance, pay, pension.
income: Hook[[Month, Character], Iterable[Line]] = Hook("income", "rules", joined_by_name=True)
#: What the topic's own step of the reckoning will charge him, so that he can borrow for it and the sheet can show it.
upkeep: Hook[[Month, Character], Iterable[Line]] = Hook("upkeep", "rules", joined_by_name=True)
#: The status that he is awarded at the reckoning, for what he holds.
standing: Hook[[Month, Character], Iterable[Line]] = Hook("standing", "rules", joined_by_name=True)
#: The weeks that he owes.
duties: Hook[[Month, Character], Iterable[Duty]] = Hook("duties", "rules")
#: The petitions that his offices, or the state of the world, put to him.
questions: Hook[[Month, Character], Iterable[Petition]] = Hook("questions", "rules")
#: The rolls that NPCs may make on his business, at which influence can be aimed.
decisions: Hook[[Month, Character], Iterable[Decision]] = Hook("decisions", "rules")

#: Free his posts: he has died, retired or gone to the country.
vacate: Hook[[Month, Character], None] = Hook("vacate", "rules")
#: Pass on what he owned to his heir, if he has one.
bequeath: Hook[[Month, Character, Character | None], None] = Hook("bequeath", "rules")
#: Whether one of the topic's NPCs has this name.
bears_name: Hook[[Month, str], bool] = Hook("bears_name", "rules")
#: Whether one of the topic's NPCs holds this rank in this regiment.
holds_rank: Hook[[Month, str, str], bool] = Hook("holds_rank", "rules")

#: The topic's part of his page, as HTML, if it has anything to show.
panel: Hook[[Month, Character], str | None] = Hook("panel", "panels")
#: Add the topic's orders to a computer player's sheet.
plan: Hook[[Rival], None] = Hook("plan", "rivals", joined_by_name=True)
