"""The kinds of sheet. Every game model is one, with a column for each field, under the names that GMs use."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple

from django.utils.text import capfirst

from arcadia.campaigns.models import Campaign
from arcadia.engine.layout import layout
from arcadia.engine.rows import GameRow, game_models
from arcadia.engine.tables import Tables
from arcadia.search import searchable
from characters.models import Character, Debt
from characters.tables.switches import Switches
from domains.models import Holding
from military.models.regiments import Officer
from society.models.influence import Favour
from society.models.investments import Investment
from society.models.ladies import Lady
from society.models.offices import Office
from turns.rules.subsystems import records_left_out

#: The column by which a downloaded row is known again.
KEY = "key"


def letters(text: str) -> str:
    return re.sub(r"[^a-z0-9]", "", searchable(text))


class Column(NamedTuple):
    short: str
    #: The first is the one that a download has.
    headings: tuple[str, ...]
    #: None for a column that stands for more than one field, such as a man's mistress.
    field: Any = None


@dataclass(frozen=True, eq=False)
class Kind:
    model: type[GameRow]
    #: The first is the one that a download has.
    titles: tuple[str, ...]
    #: The columns that come first, each with its headings. A table needs the first, and the preview shows them all.
    chief: Mapping[str, tuple[str, ...]]
    #: Other headings for the remaining fields, and columns that a download does not have.
    more: Mapping[str, tuple[str, ...]]

    @property
    def title(self) -> str:
        return self.titles[0]

    @property
    def needs(self) -> str:
        return next(iter(self.chief), KEY)

    @cached_property
    def columns(self) -> dict[str, Column]:
        fields = {SHORT.get(each.name, each.name): each for each in layout(self.model).fields if each.name != "left_in"}
        rest = sorted(fields, key=lambda short: (short == KEY, not fields[short].editable))
        return {
            short: Column(short, tuple(self.headings_of(short, fields.get(short))), fields.get(short))
            for short in (*self.chief, *rest, *self.more)
        }

    @cached_property
    def downloaded(self) -> list[Column]:
        return [column for column in self.columns.values() if column.field or column.short in self.chief]

    @cached_property
    def by_heading(self) -> dict[str, str]:
        """Where two columns answer to one heading, the earlier has it."""
        return {letters(name): short for short, column in reversed(self.columns.items()) for name in column.headings}

    def headings_of(self, short: str, field: Any) -> Iterator[str]:
        if short in self.chief:
            yield from (*self.chief[short], short)
        if field:
            alike = [each for each in layout(self.model).fields if each.verbose_name == field.verbose_name]
            yield capfirst(field.name.replace("_", " ") if alike[1:] else str(field.verbose_name))
        yield from self.more.get(short, ())


SHORT = {"social_level": "sl", "strength": "str", "constitution": "con", "ability_halves": "ma"}
LEVEL = ("Social level", "level", "niveau social")

MEN = Kind(
    Character,
    ("Roster", "characters", "players", "men", "personnages"),
    {
        "name": ("Name", "character", "character name", "nom", "personnage"),
        "email": ("Email", "email address", "player email", "mail", "courriel"),
        "sl": LEVEL,
        "cash": ("Cash", "crowns", "money", "argent", "wealth", "purse", "funds"),
        "str": ("Strength", "force"),
        "con": ("Constitution",),
        "exp": ("Expertise",),
        "ma": ("Military ability",),
        "club": ("Club",),
        "regiment": ("Regiment",),
        "rank": ("Rank", "grade"),
        "title": ("Title", "titre"),
        "office": ("Office", "appointment"),
        "mistress": ("Mistress", "lady", "maîtresse"),
    },
    {
        "status": ("sp", "sps"),
        "residence": ("house",),
        "endurance": ("end",),
        "mentions": ("mid", "mids", "mentions in despatches", "mentions in dispatches"),
        "sabre_quarters": ("saber",),
        "two_handed_quarters": ("2h", "two-handed", "2-handed", "2h sword"),
        "player": ("Player", "player name", "joueur"),
        "initials": ("Initials", "abbreviation", "abbr"),
        "mistress_sl": ("Mistress’s social level", "mistress sl", "lady sl", "her sl"),
        "mistress_traits": ("Mistress’s traits", "mistress traits", "mistress attributes", "mistress bwi"),
        "debt": ("Debt to the moneylenders", "debt", "debts", "loan", "loans"),
        "favours": ("Favours", "favors"),
    },
)
LADIES = Kind(
    Lady,
    ("Ladies", "mistresses", "femmes fatales", "dames"),
    {
        "name": ("Name", "lady", "mistress", "nom"),
        "sl": LEVEL,
        "beautiful": ("Beautiful", "beauty", "b"),
        "wealthy": ("Wealthy", "wealth", "w"),
        "influential": ("Influential", "influence", "i"),
        "lover": ("Lover", "beau", "attendant", "attached to"),
        "bond": ("Bond",),
    },
    {"traits": ("Traits", "attributes", "attr", "bwi", "biw")},
)
OFFICERS = Kind(
    Officer,
    ("Officers", "npc officers", "army", "army list"),
    {"name": ("Name", "officer", "npc"), "regiment": ("Regiment",), "rank": ("Rank",), "ma": ("Military ability",)},
    {},
)
OFFICES = Kind(
    Office,
    ("Offices", "office-holders", "appointments", "government", "posts"),
    {
        "kind": ("Office", "post", "appointment", "position"),
        "unit": ("Unit",),
        "holder": ("Holder", "held by", "name", "incumbent"),
        "npc": ("NPC",),
    },
    {"npc_ability": ("ma", "military ability")},
)
DEBTS = Kind(
    Debt,
    ("Debts", "loans"),
    {
        "borrower": ("Borrower", "debtor", "name", "character"),
        "lender": ("Lender", "creditor", "owed to"),
        "amount": ("Amount", "crowns", "owes", "debt"),
        "due": ("Due", "due date"),
    },
    {},
)
FAVOURS = Kind(
    Favour,
    ("Favours", "favors", "influence"),
    {
        "man": ("Character", "name", "holder"),
        "level": ("Level", "class", "favour", "favor"),
        "source": ("Source", "from"),
        "until": ("Until", "expires"),
    },
    {},
)
INVESTMENTS = Kind(
    Investment,
    ("Investments",),
    {
        "investor": ("Investor", "name", "character"),
        "kind": ("Investment", "type"),
        "stake": ("Stake", "amount", "crowns"),
    },
    {},
)
HOLDINGS = Kind(
    Holding,
    ("Holdings", "estates", "lands"),
    {
        "name": ("Name", "holding", "estate"),
        "province": ("Province",),
        "ruler": ("Ruler", "owner", "holder"),
        "treasury": ("Treasury",),
    },
    {},
)
#: Those that a GM may write from nothing, in the order in which they are laid over the world.
CHIEF = (MEN, LADIES, OFFICERS, OFFICES, DEBTS, FAVOURS, INVESTMENTS, HOLDINGS)
LONGEST_TITLE = 31


def chief_in(campaign: Campaign) -> list[Kind]:
    left_out = records_left_out(Tables.under(campaign.house_rules)[Switches])
    return [kind for kind in CHIEF if kind.model not in left_out]


@cache
def kinds() -> dict[str, Kind]:
    """By title."""
    found = {kind.title: kind for kind in CHIEF}
    for model in game_models().values():
        if all(model is not kind.model for kind in CHIEF):
            title = capfirst(str(model._meta.verbose_name_plural))[:LONGEST_TITLE]
            title = f"{title[:20]} ({model._meta.app_label[:8]})" if title in found else title
            found[title] = Kind(model, (title,), {}, {})
    return found
