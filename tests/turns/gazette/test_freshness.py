"""Three years of thirty rivals, as one who reads every number finds them. `-s` shows the figures."""

import re
from statistics import mean, median

import pytest

from tests.turns.gazette.printing import Press
from turns.simulation.campaigns import in_memory

#: Capitalised words and numbers, with the particles that join them, stand for any other such.
A_NAME = r"(?:[A-ZÀ-Ý][\w’'-]*|\d[\w,]*)"
A_RUN_OF_NAMES = re.compile(rf"{A_NAME}(?:(?:,| (?:and|&|de la|de|du|of|the))? (?:d’)?{A_NAME})*")


def shape(text):
    return tuple(re.findall(r"[\w’#]+", A_RUN_OF_NAMES.sub("#", text)))


def phrases(words):
    """Each run of five that is mostly not names, by where it starts."""
    return {at: five for at in range(len(words) - 4) if (five := words[at : at + 5]).count("#") < 3}


def share_seen_before(edition, earlier):
    known = {five for each in earlier for story in each.stories() for five in phrases(shape(story.text)).values()}
    stale = total = 0
    for words in (shape(story.text) for story in edition.stories()):
        covered = set()
        for at, five in phrases(words).items():
            covered |= set(range(at, at + 5)) if five in known else set()
            known.add(five)
        stale, total = stale + len(covered), total + len(words)
    return stale / total, total


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_regular_reader_finds_it_fresh(seed):
    press = Press()
    editions = [press.print(month) for month in in_memory(30, 36, seed)]
    shares, lengths = zip(
        *(share_seen_before(each, editions[max(n - 3, 0) : n]) for n, each in enumerate(editions)), strict=True
    )
    headlines = [shape(each.headline) for each in editions]
    stale, repeated = mean(shares[3:]), mean(each in headlines[max(n - 12, 0) : n] for n, each in enumerate(headlines))
    lead, issue = median(len(each.lead.text.split()) for each in editions), median(lengths)
    print(f"\n{stale:.0%} stale, {repeated:.0%} of headlines repeated, a lead of {lead} words in {issue}")
    assert (stale <= 0.2, repeated <= 0.05, lead >= 80, 700 <= issue <= 1500) == (True,) * 4
