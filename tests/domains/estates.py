"""Armand's estate, for the tests of holdings. His holding's key is his name, and Valmont is his neighbour."""

from domains.models import Fortification, Holding, Official, Settlement, Unit
from domains.rules.treasury import Books
from domains.rules.troops import enlist
from tests.playing import Paris, man

RICH = 1_000_000
#: Every die of a Revenue check shows a blank, so a settlement pays its plain Revenue.
ORDINARY = {f"Revenue, {kind} dice": 0 for kind in ("ability", "proficiency", "difficulty", "challenge")}


def trait(name, total):
    """Dice that bring a trait roll to this total, from 2 to 5 or 7 to 11, on the ruler's own d6."""
    return {name: 1, f"{name}, the ruler’s die": total if total < 6 else [6, total - 6]}


def critical(name):
    return {name: 1, f"{name}, the ruler’s die": 1}


def lord(name="Armand", *, neighbour="Valmont", relationship=0, treasury=RICH, levels=None, units=(), **given):
    holding = {"treasury": treasury, "neighbours": [{"name": neighbour, "relationship": relationship}]}
    holding["units"] = [{"troops": unit} if isinstance(unit, str) else unit for unit in units]
    if levels:
        holding["settlements"] = [each if isinstance(each, dict) else {"level": each} for each in levels]
    return man(name, holding=holding, **given)


class Estate(Paris):
    def __init__(self, *characters, **scenario):
        super().__init__(*characters or [lord()], **scenario)

    def holding(self, key="Armand"):
        return self.month.world.keyed(Holding)[key]

    def rows(self, model, key="Armand"):
        return sorted(self.month.world.where(model, holding=self.holding(key)), key=lambda row: row.key)

    @property
    def unit(self):
        return self.rows(Unit)[0]

    @property
    def village(self):
        return self.rows(Settlement)[0]

    def appoint(self, *posts, die=6):
        for post in posts:
            self.month.world.add(Official(holding=self.holding(), post=post, name="Gaston", die=die), "Armand", post)
        return self

    def garrison(self, key, *kinds):
        for kind in kinds:
            enlist(self.month, self.holding(key), kind)
        return self

    def fortify(self, key, kind, of_ice=False):
        self.month.world.add(Fortification(holding=self.holding(key), kind=kind, of_ice=of_ice), key, kind)
        return self

    def give(self, dice=None, affairs=(), **commands):
        """Play a month in which Armand orders only this."""
        return self.play(ORDINARY | (dice or {}), {"Armand": {"holding": commands, "affairs": list(affairs)}})

    def wait(self, months, dice=None):
        for _ in range(months):
            self.give(dice)
        return self

    def entered(self, reason, key="Armand"):
        """This month's sum of the items in its accounts that begin so."""
        return sum(item.sous for item in self.month.state(Books).items[key] if item.reason.startswith(reason))

    @property
    def spent(self):
        return -sum(min(item.sous, 0) for item in self.month.state(Books).items["Armand"])

    @property
    def refused(self):
        return " ".join(entry.text for entry in self.entries("Armand") if entry.kind == "OrderFailed")

    @property
    def relationship(self):
        return self["Armand"]["holding.relationship.Valmont"]

    def status(self, reason, name="Armand"):
        return sum(
            line.status for entry in self.entries(name) for line in entry.lines if line.reason.startswith(reason)
        )
