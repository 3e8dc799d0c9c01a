from arcadia.engine.tables import band
from characters.models import Character
from characters.month import Month
from characters.tables.property import Residence
from society.rules.membership import best_rank
from society.tables.clubs import Club, Clubs


def toadying(month: Month, host: Character, guest: Character) -> tuple[int, int]:
    """The status that the host and the guest gain by being seen together. The lesser man is the toady."""
    table, difference = month.tables[Clubs], abs(host.social_level - guest.social_level)
    patron, toady = band(table.toadying, difference).status, -(-difference // table.levels_per_toady_status)
    return (patron, toady) if host.social_level >= guest.social_level else (toady, patron)


def glamour(month: Month, setting: Club | Residence, guest: Character) -> int:
    """The status that a guest gains from the place itself."""
    if isinstance(setting, Residence):
        return setting.status * month.tables[Clubs].party_status_percent // 100
    return max(best_rank(month, guest) - setting.rank, 0)
