from society.events.clubs import Hosted, Seen


class GaveAParty(Hosted, frozen=True):
    headline = "All Paris at the door of {man}"
    gazette = (
        "{man} threw open his doors to {guests}, and has since counted the spoons.",
        "{man} had violins, a swan in pastry and the company of {guests}.",
        "{man} was at home to {guests}; the neighbours have complained.",
    )

    def importance(self) -> int:
        return min(4 * len(self.guests), 40)


class NobodyCame(Seen, frozen=True):
    report = {"man": "Nobody came to your party."}
    gazette = (
        "{man} lit two hundred candles and stood at the top of the stairs. Nobody came.",
        "{man} gave a party, and will be eating it for a fortnight.",
        "The musicians engaged by {man} outnumbered the guests by all of them.",
    )
