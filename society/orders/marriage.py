from collections import ChainMap
from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from msgspec import Meta

from arcadia.engine.dice import hoped_for
from arcadia.engine.orders import Pick
from characters.models import Character
from characters.month import Month, Place, RuleState
from characters.order import Activity, Affair, Preview, Refusal
from characters.petitions import ACCEPT, Petition, Policy
from characters.rules.names import new_name
from society.events.marriage import NotYet
from society.orders.parties import AtHome
from society.rules.courting import plain_target
from society.rules.ladies import acknowledged, out_of_reach
from society.rules.marriage import engage, marry, positions_for
from society.tables.marriage import Marriage, Service

WEDDINGS = Policy(
    "wedding", "Requests to conduct a wedding, in a week that I have left empty", default=ACCEPT, switch="church"
)


class Asked(RuleState, set[str]):
    """Those who have proposed this month."""


def cannot_marry(month: Month, man: Character) -> Refusal:
    lady = acknowledged(month, man)
    if man.church:
        return "A clergyman cannot marry."
    return "You are already married." if lady and lady.married else out_of_reach(lady)


def clergy(month: Month) -> Mapping[str, Any]:
    """A character, or the position of an NPC."""
    return ChainMap[str, Any](month.living, {key: key for key in month.tables[Marriage].services})


def may_marry_him(month: Month, groom: Character, cleric: Character | str) -> bool:
    return (cleric if isinstance(cleric, str) else cleric.church) in positions_for(month, groom)


def styled(cleric: Character | str) -> str:
    return f"Any {cleric}" if isinstance(cleric, str) else f"{cleric} ({cleric.church})"


def is_betrothed(month: Month, man: Character) -> bool:
    lady = acknowledged(month, man)
    return lady is not None and lady.engaged


class Propose(Affair, frozen=True):
    """Ask your mistress to marry you. A betrothed is harder for another man to win."""

    label = "Propose marriage"

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        lady = acknowledged(month, man)
        if (reason := cannot_marry(month, man)) or not lady:
            return reason
        if lady.engaged:
            return "You are already engaged."
        if lady.since and month.date < (ripe := lady.since + month.tables[Marriage].months_before_proposing):
            return f"It is too soon to ask {lady}: wait until {ripe}."
        return "You have asked her once this month." if man.key in month.state(Asked) else None

    def preview(self, month: Month, man: Character) -> Preview:
        lady = acknowledged(month, man)
        return Preview(chance=plain_target(month, man, lady).chance if lady else None)

    def carry_out(self, month: Month, man: Character) -> None:
        month.state(Asked).add(man.key)
        if lady := acknowledged(month, man):
            if month.attempt(hoped_for(plain_target(month, man, lady)), man, "proposing", secret=True):
                engage(month, man, lady)
            else:
                month.tell(NotYet(man, lady))


class Wed(AtHome, frozen=True):
    """Marry your betrothed, and receive your guests at home. A wife brings more status, and never leaves."""

    label = "Marry"
    repeats = False

    cleric: Annotated[
        str,
        Meta(description="Leave it empty for the humblest NPC who will do."),
        Pick(clergy, "cleric", may_marry_him, styled),
    ] = ""

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        unpromised = None if is_betrothed(month, man) else "You must first be engaged."
        return cannot_marry(month, man) or unpromised or super().lacks(month, man)

    def position(self, month: Month, man: Character) -> str:
        if cleric := month.living.get(self.cleric):
            return cleric.church
        return self.cleric or next(iter(positions_for(month, man)), "")

    def service(self, month: Month, man: Character) -> Service:
        return month.tables[Marriage].services[self.position(month, man)]

    def check(self, month: Month, man: Character) -> Refusal:
        if not (suitable := positions_for(month, man)):
            return "No clergyman will marry a man of your level."
        if self.position(month, man) not in suitable:
            return f"A man of your level must be married by a {' or '.join(suitable)}."
        return None

    def cost(self, month: Month, man: Character) -> int:
        return self.service(month, man).fee

    def preview(self, month: Month, man: Character) -> Preview:
        return Preview(-self.cost(month, man), self.service(month, man).status)

    def place(self, month: Month, man: Character) -> Place:
        return Place("party", man.key, f"{man}’s wedding")

    def as_shown_to(self, guest: Character) -> "Wed":
        return Wed(guests=(guest.key,))

    def invitations(self, month: Month, man: Character) -> Iterable[tuple[Petition, Activity]]:
        yield from super().invitations(month, man)
        if (cleric := month.living.get(self.cleric)) and may_marry_him(month, man, cleric):
            text = f"{man} asks you to conduct his wedding, for a fee of {self.cost(month, man):,} crowns."
            about, shown = f"{man.key}:{cleric.key}", Wed(cleric=cleric.key)
            request = Petition(WEDDINGS, cleric, about, text, binding=False, shows=shown, premises=self.premises(man))
            yield request, Officiate(groom=man.key)

    def partners(self, key: str) -> dict[str, Activity]:
        return {self.cleric: Officiate(groom=key)}

    def partner_missing(self, month: Month, man: Character) -> Refusal:
        if cleric := month.living.get(self.cleric):
            doing = month.doing.get(cleric.key)
            if not (isinstance(doing, Officiate) and doing.bridegroom(month, cleric) is man):
                return f"{cleric} was not there to marry you."
        return None

    def carry_out(self, month: Month, man: Character) -> None:
        if lady := acknowledged(month, man):
            place, service = self.place(month, man), self.service(month, man)
            cleric = month.living.get(self.cleric) or f"the {self.position(month, man)} {new_name(month, man.key)}"
            marry(month, man, lady, cleric, service, place.name)
            self.join(month, man, place).setting = service


class Officiate(Activity, frozen=True):
    """Conduct a wedding, for its fee and status. The groom must name you in the same week."""

    label = "Conduct a wedding"
    switch = "church"
    repeats = False

    groom: Annotated[
        str,
        Meta(description="Leave it empty to marry whoever asks for you."),
        Pick(lambda month: month.living, "gentleman", lambda month, _, groom: is_betrothed(month, groom)),
    ] = ""

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        services = month.tables[Marriage].services
        return None if man.church in services else f"You must be a {next(iter(services), 'clergyman')} or above."

    def bridegroom(self, month: Month, cleric: Character) -> Character | None:
        for key in [self.groom] if self.groom else month.doing:
            doing = month.doing.get(key)
            if isinstance(doing, Wed) and doing.cleric == cleric.key:
                return month.living.get(key)
        return None

    def preview(self, month: Month, man: Character) -> Preview:
        service = month.tables[Marriage].services[man.church]
        return Preview(note=f"{service.fee:,} crowns and {service.status} SP, if the groom comes.")

    def partner_missing(self, month: Month, man: Character) -> Refusal:
        return None if self.bridegroom(month, man) else "No groom came to be married by you."

    def place(self, month: Month, man: Character) -> Place | None:
        groom = self.bridegroom(month, man)
        return month.doing[groom.key].place(month, groom) if groom else None

    def carry_out(self, month: Month, man: Character) -> None:
        """The groom's order does it all."""
