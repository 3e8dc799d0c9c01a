"""A campaign's living characters as a workbook that reads back in."""

import io

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font

from arcadia.campaigns.models import Campaign
from arcadia.engine import store
from arcadia.engine.tables import Tables
from arcadia.engine.world import World
from characters.models import Character, Weapon
from characters.month import Month
from society.rules.ladies import acknowledged
from society.rules.offices import kind_of, name_of, offices_of, outranks
from turns.models.moving import Claim
from turns.transfer.roster.columns import COLUMNS
from turns.transfer.roster.newcomers import names
from turns.transfer.roster.places import AND

WIDEST = 45


def workbook_of(campaign: Campaign) -> bytes:
    month = Month(campaign.month, World(store.read(campaign.pk)), Tables.under(campaign.house_rules))
    # Only the addresses that the GM himself gave: an account's is its owner's business.
    addresses = dict(Claim.objects.filter(campaign=campaign).values_list("characters__key", "email"))
    book = Workbook()
    [sheet] = book.worksheets
    sheet.title, sheet.freeze_panes = "Roster", "B2"
    sheet.append([full for full, *_ in COLUMNS.values()])
    for man in sorted(month.living.values(), key=lambda man: (-man.social_level, man.name)):
        cells = row_of(month, man) | {"email": addresses.get(man.key, "")}
        sheet.append([printable(cells[column]) for column in COLUMNS])
    for heading, *cells_below in sheet.columns:
        heading.font = Font(bold=True)
        width = max(len(str(cell.value or "")) for cell in (heading, *cells_below))
        sheet.column_dimensions[heading.coordinate.rstrip("1")].width = min(width + 2, WIDEST)
        for cell in cells_below:
            if isinstance(cell.value, str):
                # The type keeps “=1+1” from being a formula, and the prefix keeps it so when the cell is edited.
                cell.data_type, cell.quotePrefix = "s", True
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def printable(value: str | float) -> str | float | None:
    return (ILLEGAL_CHARACTERS_RE.sub("", value) or None) if isinstance(value, str) else value


def row_of(month: Month, man: Character) -> dict[str, str | float]:
    held = (post for post in offices_of(month, man) if not (post.assumed or outranks(man, kind_of(month, post))))
    return {
        "name": man.name,
        "sl": man.social_level,
        "cash": man.cash,
        "str": man.strength,
        "con": man.constitution,
        "exp": max(map(man.expertise, Weapon.values)),
        "ma": man.ability_halves / 2,
        **{column: called.get(getattr(man, column), "") for column, called in names(month.tables).items()},
        "office": AND.join(name_of(month, post) for post in held),
        "mistress": str(acknowledged(month, man) or ""),
    }
