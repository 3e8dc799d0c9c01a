from typing import Annotated

from msgspec import Meta

from arcadia.engine.orders import Form
from characters.order import Crowns


class Bets(Form, frozen=True):
    count: Annotated[int, Meta(ge=0, le=99, title="Number of bets")] = 0
    stake: Annotated[Crowns, Meta(title="Stake on each")] = 0
    cut_on: Annotated[
        int,
        Meta(ge=0, le=6, title="Cut on", description="Give up half the stake if the house rolls this or more."),
    ] = 0


Wager = Annotated[Bets | None, Meta(title="Gambling")]
