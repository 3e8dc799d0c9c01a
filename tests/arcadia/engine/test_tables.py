import msgspec
import pytest

from arcadia.engine.tables import Tables, all_tables
from characters.tables.money import Money
from characters.tables.status import Status


def test_a_house_rule_changes_one_figure_and_leaves_the_rest():
    support = Tables({"status": {"support": {"concon": {"status": 2}}}})[Status].support
    assert (support["concon"].status, support["concon"].cost_per_level, support["concon2"].status) == (2, 3, 2)


@pytest.mark.parametrize(("second_starts", "complaint"), [(300, "gap between 249 and 300"), (200, "overlap")])
def test_bands_must_meet(second_starts, complaint):
    bands = [{"low": 0, "high": 249, "name": "Poor"}, {"low": second_starts, "name": "Rich"}]
    with pytest.raises(msgspec.ValidationError, match=complaint):
        Tables({"money": {"wealth": bands}})[Money]


def test_the_recorded_figures_give_the_same_tables():
    tables = Tables({"switches": {"duelling": "variant"}, "money": {"interest_percent": 25}})
    replayed = Tables(tables.documents())
    assert [replayed[table] for table in all_tables().values()] == [tables[table] for table in all_tables().values()]
