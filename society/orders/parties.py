from itertools import islice

from characters.models import Character
from characters.month import Month, Place
from characters.order import Activity, Preview, Refusal
from characters.rules.property import residence_of
from characters.tables.property import Residence
from society.orders.outings import Carouse, Hosting, Pleasures, Treat, Visiting, WithLady
from society.rules.guests import queue_for


class AtHome(Hosting, frozen=True):
    """A party or a wedding."""

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return None if residence_of(month, man) else "You need a residence of your own."

    def premises(self, host: Character) -> dict[str, str]:
        return {"residence": host.residence}

    def acceptance(self, host: Character) -> Activity:
        return Attend(host=host.key, carouse=self.treats)


class Party(AtHome, frozen=True):
    """Entertain at your residence. Your guests toady to you as they would at a club."""

    label = "Give a party"

    carouse: Carouse = False
    with_lady: WithLady = False
    treat: Treat = False

    @property
    def pleasures(self) -> Pleasures:
        return Pleasures(self.carouse, self.with_lady, treat=self.treat)

    def as_shown_to(self, guest: Character) -> "Party":
        return Party(guests=(guest.key,), treat=self.treat)

    def place(self, month: Month, man: Character) -> Place | None:
        residence = residence_of(month, man)
        return Place("party", man.key, f"{man}’s {residence.name.lower()}") if residence else None

    def preview(self, month: Month, man: Character) -> Preview:
        own, residence = super().preview(month, man), residence_of(month, man)
        note = f"There is room for {residence.guests} guests." if residence else ""
        return Preview(own.crowns, own.status, note=note)

    def carry_out(self, month: Month, man: Character) -> None:
        if place := self.place(month, man):
            outing = self.join(month, man, place)
            outing.setting, outing.treats = residence_of(month, man), self.treat


class Attend(Visiting, frozen=True):
    """A week at another man's party or wedding."""

    label = "Attend a party or wedding"
    occasion = AtHome
    absent = "was not at home to guests"

    carouse: Carouse = False
    with_lady: WithLady = False

    @property
    def pleasures(self) -> Pleasures:
        return Pleasures(self.carouse, self.with_lady)

    def hosting(self, guest: str) -> Party:
        return Party(guests=(guest,))

    def setting(self, month: Month, host: Character) -> Residence | None:
        return residence_of(month, host)

    def partner_missing(self, month: Month, man: Character) -> Refusal:
        return super().partner_missing(month, man) or self.crowded_out(month, man)

    def crowded_out(self, month: Month, man: Character) -> Refusal:
        host, hospitality = month.living[self.host], self.hospitality(month)
        residence, guests = residence_of(month, host), hospitality.guest_list if hospitality else ()
        room = residence.guests if residence else 0
        coming = (each for each in queue_for(month, host, guests) if self.is_shared_by(month, each))
        return None if man in islice(coming, room) else f"{host} has room for only {room} guests."

    def is_shared_by(self, month: Month, other: Character) -> bool:
        doing = month.doing.get(other.key)
        return isinstance(doing, Attend) and doing.host == self.host
