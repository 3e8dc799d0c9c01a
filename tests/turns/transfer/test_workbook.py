"""The whole town, in and out. `test_roster.py` has the ways of saving and spoiling a file."""

import io
from pathlib import Path

import openpyxl
import pytest
from django.core.management import CommandError

from arcadia.campaigns.models import AuditEntry, Campaign
from arcadia.engine import store
from arcadia.engine.tables import Tables
from characters.models import Character, Debt
from characters.tables.army import Army
from domains.models import Holding
from military.models.regiments import Officer
from society.models.influence import Favour
from society.models.investments import Investment
from society.models.ladies import Lady
from society.models.offices import Office
from tests.exports.specimen import Game
from tests.turns.transfer.files import digest_of, run
from tests.turns.transfer.test_roster import workbook
from turns.lifecycle.edits import edits_between
from turns.simulation import campaigns
from turns.transfer.roster.download import workbook_of
from turns.transfer.roster.kinds import kinds, letters

SAMPLE = Path(__file__).with_name("gm-roster.csv")


@pytest.fixture
def bring(open_turn, saved):
    def into(content, *meanings, slug="paris"):
        return run("roster", slug, saved(content), *(f"--meaning={each}" for each in meanings))

    return into


def man(name):
    return Character.objects.get(name__startswith=name)


def edited(content, change):
    """`change` is given a function from a sheet, a row's first cell and a heading to the cell."""
    book = openpyxl.load_workbook(io.BytesIO(content))

    def cell(sheet, first, heading):
        rows = list(book[sheet].rows)
        return next(row for row in rows if row[0].value == first)[[each.value for each in rows[0]].index(heading)]

    change(book, cell)
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_each_heading_of_a_download_leads_back_to_its_own_column():
    columns = [(kind, column) for kind in kinds().values() for column in kind.downloaded]
    assert [(kind.title, c.short) for kind, c in columns if kind.by_heading[letters(c.headings[0])] != c.short] == []


def test_one_wide_sheet_arrives_whole(campaign, bring):
    assert "not read" not in bring(SAMPLE.read_bytes(), "Gascon Regiment=new:PM")
    thibaut, marin, urbain = man("Thibaut"), man("Marin"), man("Urbain")
    assert (thibaut.social_level, thibaut.cash, thibaut.allowance, thibaut.club) == (14, 4200, 125, "bothwells")
    assert (thibaut.regiment, thibaut.rank, thibaut.title, thibaut.mentions) == ("RFG", "colonel", "baron", 4)
    assert (thibaut.horses, thibaut.expertise("rapier"), thibaut.expertise("sabre")) == (3, 18, 12)
    assert (thibaut.endurance, thibaut.residence) == (80, "small-mansion")
    assert (urbain.rank, urbain.brevet, urbain.title, urbain.mentions) == ("captain", "major", "chevalier", 2)
    ladies = Lady.objects.exclude(lover=None).values_list("lover__name", "name", "social_level")
    assert set(ladies) == {(thibaut.name, "Odette Vasseur", 17), (marin.name, "Ninon Perrault", 12)}
    assert [(debt.borrower, debt.lender, debt.amount) for debt in Debt.objects.all()] == [(marin, None, 400)]
    assert sorted(Favour.objects.values_list("man__name", "level")) == [
        (marin.name, 2),
        *((thibaut.name, n) for n in (3, 6)),
    ]
    campaign.refresh_from_db()
    assert Tables.under(campaign.house_rules)[Army].regiments[marin.regiment].name == "Gascon Regiment"


def test_an_unknown_word_is_asked_about_once(bring):
    with pytest.raises(CommandError, match="There is no regiment “GDMD”"):
        bring("Name,Regiment,Rank,Dosh\nAramis,GDMD,Lt.Col,Comfy")
    bring("Name,Regiment,Rank,Dosh\nAramis,GDMD,Lt.Col,500", "GDMD=KM", "Lt.Col=Lieutenant Colonel", "Dosh=Cash")
    bring("Name,Regiment,DOSH\nPorthos,gdmd,20")
    assert set(Character.objects.values_list("name", "regiment", "rank", "cash")) == {
        ("Aramis", "KM", "lt-colonel", 500),
        ("Porthos", "KM", "private", 20),
    }


def test_each_sheet_of_a_gm_s_own_workbook_comes_in_and_the_town_plays(campaign, gm, bring):
    bring(
        workbook(
            Players=[["Name", "Initials", "SL"], ["Thibaut de Sorel", "TdS", 14], ["Marin Loiseau", "ML", 9]],
            Mistresses=[["Lady", "SL", "Attr", "Beau"], ["Odette", 17, "B W I", "TdS"], ["Ninon", 12, "W", None]],
            Army=[["Name", "Regiment", "Rank", "MA"], ["Hector Brun", "KM", "Colonel", 5]],
            Government=[["Post", "Held by"], ["Minister of Justice", "Comte de Vaux"], ["Minister of War", "NPC"]],
            Loans=[["Debtor", "Creditor", "Owes", "Due"], ["ML", "TdS", "1,000", "March 1627"]],
            Favours=[["Name", "Class"], ["TdS", 7]],
            Investments=[["Name", "Type", "Crowns"], ["ML", "Commerce", 500]],
            Estates=[["Estate", "Owner", "Treasury"], ["Sorel", "TdS", 900]],
        )
    )
    thibaut, marin = man("Thibaut"), man("Marin")
    ladies = Lady.objects.values_list("name", "social_level", "beautiful", "wealthy", "influential", "lover__name")
    assert set(ladies) == {("Odette", 17, True, True, True, thibaut.name), ("Ninon", 12, False, True, False, None)}
    assert Officer.objects.get(regiment="KM", rank="colonel").name == "Hector Brun"
    assert Office.objects.get(kind="minister-of-justice").npc == "Comte de Vaux"
    debt = Debt.objects.get()
    assert (debt.borrower, debt.lender, debt.amount, str(debt.due)) == (marin, thibaut, 1000, "March 1627")
    assert (Favour.objects.get(man=thibaut).level, Investment.objects.get(investor=marin).stake) == (7, 500)
    assert Holding.objects.filter(ruler=thibaut).values_list("name", "treasury").get() == ("Sorel", 900)
    Game(campaign, gm).publish()
    assert thibaut.reports.count() == 1


def test_what_does_not_hang_together_keeps_everything_out(campaign, bring):
    before = digest_of(campaign)
    with pytest.raises(CommandError) as error:
        bring(
            workbook(
                Roster=[["Name", "Mistress"], ["Aramis", "Odette"], ["Porthos"]],
                Ladies=[["Name", "Lover"], ["Odette", "Porthos"]],
                Debts=[["Borrower", "Lender", "Amount"], ["Aramis", "Aramis", 5], ["Athos", None, 5]],
            )
        )
    assert [line.partition(":")[0] for line in str(error.value).splitlines()[1:]] == [
        "Roster, row 2, column B (mistress)",
        "Debts, row 2, column B (lender)",
        "Debts, row 3, column A (borrower)",
    ]
    assert digest_of(campaign) == before


def test_an_edited_download_is_applied_as_logged_edits(campaign, bring):
    bring("name,sl,cash,regiment,rank,debt\nAramis,8,100,KM,colonel,50\nPorthos,8,100,KM,major,")
    download, logged = workbook_of(campaign), AuditEntry.objects.count()

    def change(book, cell):
        cell("Roster", "Aramis", "Cash").value = 250
        cell("Roster", "Aramis", "Rank").value, cell("Roster", "Porthos", "Rank").value = "Major", "Colonel"
        book["Debts"].delete_rows(2)

    assert "Records changed: 3." in bring(edited(download, change))
    assert set(Character.objects.values_list("name", "cash", "rank")) == {
        ("Aramis", 250, "major"),
        ("Porthos", 100, "colonel"),
    }
    assert (Debt.objects.count(), AuditEntry.objects.count() - logged) == (0, 3)


def test_an_untouched_download_changes_nothing_and_a_stale_one_is_refused(campaign, gm, bring):
    bring("name,sl\nAramis,8")
    download, before = workbook_of(campaign), store.read(campaign.pk)
    bring(download)
    assert list(edits_between(before, store.read(campaign.pk))) == []
    Game(campaign, gm).publish()
    with pytest.raises(CommandError, match="Download it again"):
        bring(download)


@pytest.mark.parametrize(
    ("seed", "months"), [(1, 7), *(pytest.param(seed, 12 * seed, marks=pytest.mark.slow) for seed in (1, 2, 3, 5))]
)
def test_a_download_gives_the_same_town_in_an_empty_campaign(db, saved, seed, months):
    run("simulate", "old", "--characters", "20", "--months", str(months), "--seed", str(seed))
    old, new = Campaign.objects.get(slug="old"), campaigns.start("new", 99)
    run("roster", "new", saved(workbook_of(old)))
    new.refresh_from_db()
    assert (new.month, list(edits_between(store.read(old.pk), store.read(new.pk)))) == (old.month, [])
