"""A scenario file dropped into tests/scenarios/ is a test."""

from pathlib import Path

import pytest

from turns.simulation.scenarios.file import load
from turns.simulation.scenarios.play import Play, judge
from turns.simulation.scenarios.telling import result_in_words

FOLDER = Path(__file__).parents[1] / "scenarios"


@pytest.mark.parametrize("path", sorted(FOLDER.rglob("*.toml")), ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_scenario(path):
    play = Play(load(path))
    runs = play.runs()
    results = [judge(expectation, runs) for expectation in play.scenario.expectations]
    assert results
    assert [result_in_words(result, runs) for result in results if not result.met] == []
