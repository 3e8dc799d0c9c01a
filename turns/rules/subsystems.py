"""The records that go with each part of the game that can be switched off."""

from arcadia.engine.rows import GameRow, game_models
from characters.tables.switches import Switches
from military.models.captivity import Spy
from society.models.arrests import Immunity, Misdeed
from society.models.arts import Laurels, Play, Tickets
from society.models.church import Cleric, Mission
from society.models.embezzlement import Embezzlement
from society.models.expeditions import Berth, Expedition, Share
from society.models.gaol import Fine, GaolTerm
from society.models.investments import Investment
from society.models.tax import UnpaidTax

RECORDS: dict[str, tuple[type[GameRow], ...]] = {
    "church": (Cleric, Mission),
    "arts": (Play, Laurels),
    "crime": (GaolTerm, Fine, Immunity, Misdeed, Embezzlement, Spy, UnpaidTax),
    "ventures": (Investment, Share, Berth, Expedition, Tickets),
}


def records_left_out(switches: Switches) -> set[type[GameRow]]:
    holdings = tuple(model for model in game_models().values() if model._meta.app_label == "domains")
    every = RECORDS | {"holdings": holdings}
    return {model for switch, models in every.items() if not getattr(switches, switch) for model in models}
