"""Rehearses a sheet in a staged Paris, from what its player would know, with no database."""

import msgspec

from arcadia.engine.secrecy import Knowledge
from characters.month import Month
from turns.rules import sheets
from turns.sheet.forecast import forecast
from turns.sheet.parsing import parse_sheet
from turns.sheet.rehearsal import Rehearsal
from turns.sheet.solo import Disclosure, Received
from turns.sheet.tally import tally_of


class Players:
    """Everyone at his sheet, before a month is played."""

    def __init__(self, date, snapshot, tables):
        self.date, self.tables, self.knowledge = date, tables, Knowledge(snapshot, tables)
        self.written, self.sent = {}, []

    @classmethod
    def of(cls, paris):
        """With the scenario's sheets saved, and their petitions delivered."""
        players = cls(paris.date, paris.month.world.snapshot(), paris.script.tables)
        players.written = dict(paris.script.sheets)
        players.sent = [(key, each) for key in players.written for each in players.rehearsal(key).walk().petitions]
        return players

    def known(self, key):
        return Month(self.date, self.knowledge.world(key), self.tables)

    def received(self, key):
        return [Received(sender, each.key, Disclosure.of(each)) for sender, each in self.sent if each.to.key == key]

    def rehearsal(self, key, sheet=None):
        month, draft = self.known(key), msgspec.json.decode(sheets.dumps(sheet or self.written[key]))
        return Rehearsal(month, month.living[key], parse_sheet(draft), self.received(key))

    def verdicts(self, key):
        return self.rehearsal(key).walk().verdicts

    def tally(self, key):
        return tally_of(self.rehearsal(key).walk())

    def forecast(self, key, plays=20):
        return forecast(self.known(key), key, self.written[key], plays, self.received(key))
