"""A scenario file dropped into tests/scenarios/ is a test."""

import re
from pathlib import Path

import pytest

from turns.simulation.scenarios.file import load
from turns.simulation.scenarios.play import Play, judge
from turns.simulation.scenarios.telling import result_in_words

FOLDER = Path(__file__).parents[1] / "scenarios"


def case(path):
    """One that is played hundreds of times, for its odds, is slow."""
    often = re.search(r"^runs = [0-9_]{3}", path.read_text(encoding="utf-8"), re.MULTILINE)
    return pytest.param(path, id=f"{path.parent.name}/{path.stem}", marks=[pytest.mark.slow] if often else [])


@pytest.mark.parametrize("path", list(map(case, sorted(FOLDER.rglob("*.toml")))))
def test_scenario(path):
    play = Play(load(path))
    runs = play.runs()
    results = [judge(expectation, runs) for expectation in play.scenario.expectations]
    assert results
    assert [result_in_words(result, runs) for result in results if not result.met] == []
