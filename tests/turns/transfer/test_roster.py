"""The files in rosters/ are one workbook as LibreOffice saved it, in English and in French settings."""

import io
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest
from django.core.management import CommandError

from characters.models import Character
from society.models.ladies import Lady
from society.models.offices import Office
from tests.exports.specimen import Game
from tests.turns.transfer.files import digest_of, run
from turns import tasks
from turns.sheet import closing
from turns.simulation import campaigns
from turns.transfer.roster.download import workbook_of

ROSTERS = Path(__file__).with_name("rosters")
COLUMNS = {
    "name": ["Étienne de Bœuf", "Armand, dit le Beau", "Blaise", "Gaston Œillet"],
    "email": ["etienne@example.org", "armand@example.org", "", "gaston@example.org"],
    "sl": [9, 12, 3, 10],
    "cash": [1250, 15000, 40, 800],
    "str": [12, 9, 15, 10],
    "con": [11, 14, 8, 10],
    "exp": [13.5, 10, 11.25, 12],
    "ma": [4, 3.5, 1, 2],
    "club": ["hunters", "bothwells", "red-phillips", ""],
    "regiment": ["KM", "RFG", "", ""],
    "rank": ["captain", "major", "", ""],
    "title": ["", "baron", "", "chevalier"],
    "office": ["", "", "", "commissioner-of-public-safety"],
    "mistress": ["Hélène d’Arcy", "", "", ""],
}
UNDERSTOOD = [dict(zip(COLUMNS, row, strict=True)) for row in zip(*COLUMNS.values(), strict=True)]


@pytest.fixture
def understood(open_turn, saved):
    return lambda content, slug="paris": json.loads(run("roster", slug, saved(content), "--dry-run"))


@pytest.fixture
def refusal(campaign, open_turn, saved):
    def cause(content):
        before = digest_of(campaign)
        with pytest.raises(CommandError) as error:
            run("roster", "paris", saved(content))
        assert (digest_of(campaign), campaign.claims.count(), campaign.notices.count()) == (before, 0, 0)
        return str(error.value)

    return cause


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def zipped(members):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize("path", sorted(ROSTERS.iterdir()), ids=lambda path: path.name)
def test_a_roster_reads_the_same_however_it_was_saved(understood, path):
    assert understood(path.read_bytes()) == UNDERSTOOD
    assert not Character.objects.exists()


@pytest.mark.parametrize(
    "content",
    [
        "\ufeffname,cash,exp\r\nZoé,1250,12.5\r\n",
        "sep=;\r\nEXP;Cash (crowns);Nom\r\n12,5;1.250,00 €;Zoé\r\n;;\r\n".encode("cp1252"),
        "Paris, 1625\n\n Name | Expertise | Cash \n-|n/a|-\nZoé|12½|1,250 cr\n",
        "name\tcash\texp\rZoe\u0301\t1.25E+03\t12.50",
        workbook(Notes=[["Pay the printer"]], Men=[[], [None, "Name", "Cash", "Exp"], [None, "Zoé", "1 250", 12.5]]),
    ],
    ids=["mark", "windows", "title", "tabs", "second sheet"],
)
def test_separators_titles_and_ways_of_writing_numbers(understood, content):
    assert [(row["name"], row["cash"], row["exp"]) for row in understood(content)] == [("Zoé", 1250, 12.5)]


def test_a_roster_comes_to_paris_and_plays(campaign, open_turn, gm, mailoutbox):
    printed = run("roster", "paris", ROSTERS / "french.xlsx")
    man = Character.objects.get(name="Étienne de Bœuf")
    assert (man.social_level, man.cash, man.endurance, man.expertise("rapier")) == (9, 1250, 132, 13.5)
    assert (man.club, man.regiment, man.rank, man.player) == ("hunters", "KM", "captain", None)
    assert Lady.objects.get(lover=man).name == "Hélène d’Arcy"
    assert Office.objects.get(kind="commissioner-of-public-safety").holder.name == "Gaston Œillet"

    tasks.send_mail()
    links = {claim.email: claim.url for claim in campaign.claims.all()}
    assert all(link in printed for link in links.values())
    assert sorted(mail.to[0] for mail in mailoutbox if links[mail.to[0]] in mail.body) == sorted(filter(None, links))

    Game(campaign, gm).publish()
    assert open_turn.reports.count() == 4


def test_every_problem_is_told_at_its_row_and_column_and_nobody_comes_in(refusal):
    roster = """The roster

name,sl,club,email,regiment,rank
Armand,3,,a@example.org,,
armand,three,Hunters Club House,A@example.org,,

Crépin,0,,crepin,,captain
,4,,,,,stray
"""
    assert [line.partition(":")[0] for line in refusal(roster).splitlines()] == [
        "Nobody was brought in.",
        *(f"Row 5, column {column}" for column in ("B (sl)", "C (club)", "A (name)", "D (email)")),
        *(f"Row 7, column {column}" for column in ("D (email)", "B (sl)", "F (rank)")),
        *(f"Row 8, column {column}" for column in ("G", "A (name)")),
    ]


def with_cells_repeated():
    ods = zipfile.ZipFile(ROSTERS / "french.ods")
    cell = b'<table:table-cell table:number-columns-repeated="16000" office:value-type="float" office:value="1"/>'
    row = b"<table:table-row>%b</table:table-row>" % cell * 5000 + b"<table:table-row "
    return zipped({name: ods.read(name).replace(b"<table:table-row ", row, 1) for name in ods.namelist()})


REFUSED = {
    "repeated cells": (with_cells_repeated(), "too many cells"),
    "misspelt": ("name,club\nA,Bothwels", "Did you mean Bothwell"),
    "two colonels": ("name,regiment,rank\nA,KM,colonel\nB,KM,colonel", "Row 3, column C (rank)"),
    "one lady": ("name,mistress\nA,Zoé\nB,zoe", "Row 3, column B (mistress): Zoé is already"),
    "one office": ("name,office\nA,Minister of Justice\nB,minister of justice", "Row 3, column B (office)"),
    "half a crown": ("name,cash\nA,12.5", "a whole number"),
    "formula's error": ("name,cash\nA,#DIV/0!", "is not a number"),
    "totals": ("name,cash\nA,5\nTotal,5", "a row of totals"),
    "footnote": ("name,cash\nA,5\n\nUpdated in May", "Row 4, column A (name): Is this a note"),
    "column twice": ("name,sl,Social Level\nA,1,2", "columns B and C are both sl"),
    "no headings": ("Armand,3", "No row of headings"),
    "no rows": ("name,sl", "no characters below"),
    "too many": ("name\n" + "\n".join(f"Man {n}" for n in range(501)), "500 characters at most"),
    "too large": ("name\n" + "x" * 2**21, "the limit is 2 MB"),
    "zip bomb": (zipped({"xl/worksheets/sheet1.xml": bytes(11 * 2**20)}), "unpacks to more than 10 MB"),
    "cell bomb": (zipped({"xl/worksheets/sheet1.xml": "<c/>" * 500_001}), "too many cells"),
    "damaged ods": (zipped({"content.xml": ""}), "The workbook is damaged"),
    "damaged xls": (b"\xd0\xcf\x11\xe0" + bytes(100), "The workbook is damaged"),
    "uncalculated": (workbook(Men=[["name", "cash"], ["A", "=1+1"]]), "Men, row 2, column B (cash): This formula"),
    "far down": ("name\nA" + "\n" * 5000 + "B", "a sheet 5,000 rows"),
    "cut short": ((ROSTERS / "french.xlsx").read_bytes()[:3000], "The workbook is damaged"),
    "two sheets": (workbook(One=[["name"], ["A"]], Two=[["name"], ["B"]]), "both look like the roster"),
}


@pytest.mark.parametrize(("content", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_roster_is_refused_with_the_cause(refusal, content, cause):
    assert cause in refusal(content)


def test_a_roster_waits_while_a_month_is_being_played(refusal, open_turn):
    closing.close(open_turn.pk)
    assert "Publish the month" in refusal("name\nArmand")


def test_the_downloaded_roster_reads_back_in(campaign, understood):
    run("roster", "paris", ROSTERS / "french.xlsx")
    campaigns.start("lyon", 1)
    assert understood(workbook_of(campaign), "lyon") == sorted(UNDERSTOOD, key=lambda row: -row["sl"])


def test_a_name_that_begins_like_a_formula_stays_text(campaign, open_turn, saved):
    run("roster", "paris", saved("name\n=1+1\n@SUM(A1)"))
    _, *names = openpyxl.load_workbook(io.BytesIO(workbook_of(campaign))).active["A"]
    assert [(cell.value, cell.data_type) for cell in names] == [("=1+1", "s"), ("@SUM(A1)", "s")]
