import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

ARMAND = '[[character]]\nname = "Armand"\n'


def expecting(fact, value, who="Armand"):
    return f'[[expect]]\nwho = "{who}"\nfact = "{fact}"\nis = {value}\n'


@pytest.fixture
def tried(tmp_path):
    def run(text, *options):
        path, out = tmp_path / "scenario.toml", StringIO()
        path.write_text(text, encoding="utf-8")
        call_command("try", str(path), *options, stdout=out)
        return out.getvalue()

    return run


def test_it_tells_the_month_and_what_was_met(tried):
    printed = tried(ARMAND + expecting("cash", 992))
    assert ("Plain living" in printed, "met   Armand’s cash is 992" in printed) == (True, True)


def test_an_unmet_expectation_exits_with_1(tried):
    with pytest.raises(CommandError) as failure:
        tried(ARMAND + expecting("cash", 993))
    assert failure.value.returncode == 1


def test_json_gives_every_runs_facts_and_checks_nothing(tried):
    runs = json.loads(tried("runs = 2\n" + ARMAND + expecting("cash", 993), "--json"))["runs"]
    assert [(run["Armand"]["cash"], run["Armand"]["club"], run["Armand"]["exp.foil"]) for run in runs] == [
        (992, "", 10)
    ] * 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("month = ", "Invalid value"),
        ('month = "1626-13"', "is not a month"),
        ("runs = 1_000_000", "<= 10000"),
        ("rules = {plague = true}", "plague"),
        (ARMAND * 2, "Two characters are named Armand"),
        (ARMAND + "level = 4", "unknown field `level`"),
        (ARMAND + 'club = "whites"', "There is no club “whites”"),
        (ARMAND + 'orders.week1 = [{do = "dance"}]', "dance"),
        (ARMAND + 'orders.week1 = [{do = "court", lady = "Marie"}]', "There is no lady “Marie”"),
        (ARMAND + 'orders.affairs = [{do = "give", to = "Blaize", amount = 1}]', "There is no gentleman “Blaize”"),
        (ARMAND + expecting("wit", 3), "There is no fact “wit”"),
        (ARMAND + expecting("sl", 3, who="Blaise"), "“Blaise”, who is not a character"),
        ("#" * 300_000, "larger than 256 KB"),
    ],
    ids=range(13),
)
def test_an_invalid_file_exits_with_2_and_names_the_cause(tried, text, cause):
    with pytest.raises(CommandError, match=cause) as failure:
        tried(text)
    assert failure.value.returncode == 2
