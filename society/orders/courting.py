from typing import Annotated

from msgspec import Meta

from arcadia.engine.orders import Pick
from characters.models import Character
from characters.month import Month, Place
from characters.order import Activity, Preview, Refusal
from society.models.ladies import Lady
from society.rules import courting, ladies


def receives(month: Month, man: Character, lady: Lady) -> bool:
    return (
        lady.lover is not man and not lady.abductor and man.social_level >= courting.lowest_level_received(month, lady)
    )


def introduced(lady: Lady) -> str:
    attachment = f", {lady.get_bond_display()} of {lady.lover}" if lady.lover else ""
    return f"{lady} (level {lady.social_level}{', beautiful' * lady.beautiful}{attachment})"


class Court(Activity, frozen=True):
    """Try to win a lady. Winning her gives up the one you have."""

    label = "Court a lady"

    lady: Annotated[str, Pick(lambda month: month.world.keyed(Lady), "lady", receives, introduced)]
    gifts: Annotated[
        int, Meta(ge=0, le=20, description="Each costs as much as the call, and helps unless she is wealthy.")
    ] = 0

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return "You are a married man." if ladies.wife_of(month, man) else None

    def beloved(self, month: Month) -> Lady:
        return month.world.keyed(Lady)[self.lady]

    def check(self, month: Month, man: Character) -> Refusal:
        lady = self.beloved(month)
        if ladies.mistress_of(month, man) is lady:
            return f"{lady} is already yours."
        if man.social_level < (lowest := courting.lowest_level_received(month, lady)):
            return f"{lady} will not see a man below social level {lowest}."
        return ladies.out_of_reach(lady)

    def cost(self, month: Month, man: Character) -> int:
        return courting.price_of_suit(month, self.beloved(month), self.gifts)

    def preview(self, month: Month, man: Character) -> Preview:
        lady = self.beloved(month)
        target = courting.suit_target(month, man, lady, self.gifts)
        worth = f"{ladies.status_from(month, lady, man)} SP a month, for {ladies.cost_of(month, lady)} crowns"
        note = "She could be yours only in secret, for no SP." if lady.married else f"She would bring {worth}."
        warning = f" {lady.lover} may have cause against you." if lady.lover else ""
        return Preview(-self.cost(month, man), chance=target.chance, note=note + warning)

    def place(self, month: Month, man: Character) -> Place:
        return Place("door", self.lady, f"the door of {self.beloved(month)}")

    def carry_out(self, month: Month, man: Character) -> None:
        courting.court(month, man, self.beloved(month), self.gifts)
