"""Types for a figure that names a row of another table. They are here, lowest, so that any table may use them."""

from typing import Annotated

from arcadia.engine.ranges import key_of
from characters.models.character import Rank, Weapon

RANK_NAMES = dict(Rank.choices)

RankKey = Annotated[str, key_of(also=RANK_NAMES)]
RankOrNone = Annotated[str, key_of(also=RANK_NAMES, blank=True)]
WeaponName = Annotated[str, key_of(also=dict(Weapon.choices))]
BrigadeKey = Annotated[str, key_of("army.brigades")]
RegimentKey = Annotated[str, key_of("army.regiments")]
PositionKey = Annotated[str, key_of("church.positions")]
OfficeKey = Annotated[str, key_of("offices.kinds")]
OffenceKey = Annotated[str, key_of("trials.offences", "trials.statutes")]
