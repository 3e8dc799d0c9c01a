"""House rules while they are being changed."""

import msgspec

from arcadia.engine.figures import written_out
from arcadia.engine.tables import SWITCHES, Document, Tables, all_tables, difference
from turns.handbook.figures import standard_of

HouseRules = dict[str, Document]
#: The table that the lists keep for themselves, and that no GM edits.
RETIRED = "retired"


class Draft(dict[str, Document]):
    """Whole tables by topic, each written out when it is first asked for, to be changed in place."""

    def __init__(self, rules: HouseRules) -> None:
        self.began_as = rules

    def __missing__(self, topic: str) -> Document:
        self[topic] = document = written_out(Tables.under(self.began_as)[all_tables()[topic]])
        return document

    def standard(self, topic: str) -> Document:
        return written_out(standard_of(self.began_as, topic)[all_tables()[topic]])

    def rules(self) -> HouseRules:
        """Only what differs from the standard tables."""
        changed = {topic: difference(self.standard(topic), document) for topic, document in self.items()}
        rules = {topic: changes for topic, changes in (self.began_as | changed).items() if changes}
        # A copy, and with the switches first, as a reader wants them.
        return msgspec.json.decode(msgspec.json.encode(dict(sorted(rules.items(), key=_order))), type=HouseRules)


def _order(item: tuple[str, Document]) -> tuple[bool, str]:
    return item[0] != SWITCHES, item[0]
