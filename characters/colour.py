"""A line of a player's own, which goes with an order and which the gazette prints unless the GM strikes it."""

from hashlib import blake2b
from typing import Annotated

from msgspec import Meta

from characters.month import Month

LONGEST_LINE = 200
STRUCK = "struck"

Colour = Annotated[
    str,
    Meta(max_length=LONGEST_LINE, pattern=r"\A[^\x00-\x1f\x7f]*\Z", title="In your own words"),
    Meta(description="The gazette quotes you, if this is how you spend the week."),
]


def line_key(man: str, words: str) -> str:
    """Of the GM's ruling on it, which does not hold for other words."""
    return f"line:{man}:{blake2b(words.strip().encode(), digest_size=6).hexdigest()}"


def unless_struck(month: Month, man: str, words: str) -> str:
    return "" if not words or month.judgements.get(line_key(man, words)) == STRUCK else words.strip()
