"""Staging rivals, and what they think of a man."""

from arcadia.engine.secrecy import Knowledge
from characters.models import Regard
from characters.postbag import Postbag
from characters.rules.regard import regard_for
from tests.playing import Paris
from turns.rivals import rivals_sheets


class Town(Paris):
    """Raoul is a rival, though he keeps the orders that he is given. Everybody came to Paris long ago."""

    def __init__(self, *characters, temperament="climber", regard=0, **scenario):
        super().__init__(*characters, **scenario)
        self.man("Raoul").temperament = temperament
        for man in self.month.living.values():
            man.arrived = self.date - 24
        if regard:
            rival, man = self.man("Raoul"), self.man("Armand")
            self.month.world.add(Regard(rival=rival, man=man, points=regard, as_of=self.date - 1), rival, man)

    @property
    def regard(self):
        return regard_for(self.month, self.man("Raoul"), self.man("Armand"))

    @property
    def letters(self):
        return [letter.text for letter in self.month.state(Postbag) if letter.to == "Armand"]

    def raouls_own_sheet(self, seed="seed"):
        knowledge = Knowledge(self.month.world.snapshot(), self.month.tables)
        return rivals_sheets(self.date, knowledge, self.month.tables, seed)["Raoul"]
