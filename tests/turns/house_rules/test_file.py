import re
import tomllib
from html import unescape
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from arcadia.campaigns.models import Campaign
from arcadia.engine.tables import Tables, all_tables
from characters.tables.switches import SUBSYSTEMS
from society.models.offices import Office
from society.tables.clubs import Clubs
from tests.turns.test_simulation import INVARIANTS
from turns.house_rules.amending import amend, with_added
from turns.house_rules.presets import PRESETS
from turns.lifecycle.opening import found
from turns.simulation import campaigns
from turns.transfer.files import MovingError
from turns.transfer.rules_file.reading import read
from turns.transfer.rules_file.writing import file_of

EXAMPLE = (Path(__file__).parents[3] / "docs" / "examples" / "house-rules.toml").read_bytes()


def address(page, campaign, *arguments):
    return reverse(f"admin:house_rules{page}", args=[campaign.pk, *arguments])


def load(client, campaign, content):
    return client.post(address("_file", campaign), {"file": SimpleUploadedFile("rules.toml", content)})


def agree(client, campaign, proposal):
    signed = unescape(re.search(r'name="proposal" value="(.*?)"', proposal.text)[1])
    response = client.post(address("_agree", campaign), {"proposal": signed}, follow=True)
    campaign.refresh_from_db()
    return response


def test_a_download_holds_only_the_differences_and_reads_back(campaign, open_turn, gm):
    changed = {"money": {"interest_percent": 20}, "clubs": {"clubs": {"hunters": {"limit": None}}}}
    amend(campaign, with_added(changed, "offices", "Master of the Hounds", "chancellor")[0], gm)
    campaign.refresh_from_db()
    written = tomllib.loads(text := file_of(campaign))["rules"]
    assert (written["money"], written["clubs"]) == (
        {"interest_percent": 20},
        {"clubs": {"hunters": {"limit": "(absent)"}}},
    )
    own, again = Tables.under(campaign.house_rules), Tables.under(read(text.encode()).rules)
    assert [topic for topic, table in all_tables().items() if own[table] != again[table]] == []


def test_wordings_and_saved_occasions_go_to_another_campaign(campaign, open_turn, gm, other_campaign, other_gm_client):
    ball = {"name": "The Bal des Ardents", "host": "The King", "place": "The Louvre", "first": {"crowns": 50}}
    amend(campaign, {"occasions": {"saved": {"ardents": ball}}}, gm)
    campaign.refresh_from_db()
    campaign.phrasings.create(topic="paper.name", wordings="Le Mercure", replaces=True)
    found(other_campaign).campaign.phrasings.create(topic="Defaulted.headline", wordings="{man} is ruined")
    proposal = load(other_gm_client, other_campaign, file_of(campaign).encode())
    assert dict(proposal.context["changes"])["The gazette’s wordings"] == [
        ("Defaulted.headline", "{man} is ruined", ""),
        ("paper.name", "", "Only: Le Mercure"),
    ]
    agree(other_gm_client, other_campaign, proposal)
    assert list(other_campaign.phrasings.values_list("topic", "wordings")) == [("paper.name", "Le Mercure")]
    assert Tables.under(other_campaign.house_rules).section("occasions.saved")["ardents"].first.crowns == 50


def test_a_file_is_shown_before_it_changes_anything(campaign, open_turn, gm_client):
    proposal = load(gm_client, campaign, EXAMPLE)
    assert ("Brigades › Swiss Brigade" in proposal.text, Campaign.objects.get().house_rules) == (True, {})
    agree(gm_client, campaign, proposal)
    assert Office.objects.filter(kind__in=["master-of-the-hounds", "provost-of-paris"]).count() == 2
    assert Office.objects.filter(kind="brigadier", unit="swiss").count() == 1


def test_a_proposal_that_has_been_overtaken_is_refused(campaign, open_turn, gm, gm_client):
    proposal = load(gm_client, campaign, EXAMPLE)
    amend(campaign, {"money": {"interest_percent": 20}}, gm)
    assert "have changed since you saw that page" in agree(gm_client, campaign, proposal).text
    assert campaign.house_rules == {"money": {"interest_percent": 20}}


def test_a_club_that_a_file_lacks_is_retired_and_its_members_are_named(campaign, open_turn, gm, gm_client, armand):
    amend(campaign, with_added({}, "clubs", "The Swan")[0], gm)
    armand.club = "the-swan"
    armand.save()
    proposal = load(gm_client, campaign, b"[rules.money]\ninterest_percent = 20")
    assert proposal.context["upheavals"] == [("Armand", "Member of The Swan", "No club")]
    agree(gm_client, campaign, proposal)
    armand.refresh_from_db()
    assert armand.club == ""


def test_retiring_says_who_is_affected_before_it_is_done(campaign, open_turn, gm_client, armand):
    armand.club = "hunters"
    armand.save()
    asked = {"act": "retire", "list": "clubs", "retiring": "hunters", "successor": "bothwells"}
    proposal = gm_client.post(address("_table", campaign, "clubs"), asked)
    assert proposal.context["upheavals"] == [("Armand", "Member of Hunter’s", "Member of Bothwell’s")]
    assert Campaign.objects.get().house_rules == {}
    agree(gm_client, campaign, proposal)
    assert "hunters" not in Tables.under(campaign.house_rules)[Clubs].clubs


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[rules.money]\ninterest_percent = ten", "(at line 2"),
        (
            "\n[rules.mony]\ninterest_percent = 5",
            "Line 2, rules.mony: There is nothing of this name. Did you mean “money”?",
        ),
        ("[rules.money]\nloan_months = 6\ninterest = 5", "Line 3, rules.money.interest: There is nothing"),
        (
            "[rules.clubs.clubs.hunters]\n# Dearer\ndues = 'lots'\nrank = 2",
            "Line 3, rules.clubs.clubs.hunters.dues: Give a whole",
        ),
        (
            "[rules.holdings]\nlevels_per_status = 0",
            "Line 2, rules.holdings.levels_per_status: Give a number from 1 to",
        ),
        ("[rules.army.regiments.DG]\nbrigade = 'dragoon'", "Line 2, rules.army.regiments.DG.brigade: “dragoon” is not"),
        ("[rules.clubs.clubs.swan]\nname = 'Swan'", "Line 1, rules.clubs.clubs.swan: It lacks rank, dues"),
        (
            "[rules.money]\nwealth = [{name='A', high=5}, {name='B', low=9}]",
            "Line 2, rules.money.wealth: “wealth” has a gap",
        ),
        (
            "[rules.army.brigades.frontier]\nname = 'F'\nstatus = 1",
            "Line 1, rules.army.brigades.frontier: Give it another key",
        ),
        ("[rules.switches]\nbattles = 'daily'", "Line 2, rules.switches.battles: “daily” is not one of"),
        ("[rules.duty]\npractice_gain = nan", "Line 2, rules.duty.practice_gain: Give a number"),
        ("release = '9.0.0'", "Line 1, release: It is from release 9.0.0"),
        ("[wordings.'Defaulted.headline']\nlines = ['{man.__class__}']", "Line 2, wordings.Defaulted.headline.lines:"),
        ("[wordings.nonsense]\nlines = ['Hello']", "The phrase book has no topic “nonsense”"),
        ("rules = 3", "Line 1, rules: Give a section."),
        ("x = " + "[" * 5000, "cannot be read as TOML"),
    ],
    ids=lambda value: value[:20],
)
def test_a_problem_is_named_at_its_line(text, cause):
    with pytest.raises(MovingError) as error:
        read(text.encode())
    assert cause in str(error.value)


def test_a_file_reads_the_same_as_people_type_it():
    typed = '[rules.offices.kinds.chancellor]\rpatron = "The King"\rmonth = "october"\rdie = "5"'.encode("utf-16")
    assert read(typed).rules == {"offices": {"kinds": {"chancellor": {"patron": "king", "month": 10, "die": 5}}}}


def test_a_campaign_starts_as_classic(gm_client):
    settings = {"time_zone": "Europe/Paris", "turn_days": 7, "deadline_time": "18:00", "petition_hours": 48}
    gm_client.post(
        "/admin/campaigns/campaign/add/",
        {"name": "Lyon", "slug": "lyon", "month": "1625-09", "rules": "classic"} | settings,
    )
    assert Campaign.objects.get(slug="lyon").house_rules == {"switches": dict.fromkeys(SUBSYSTEMS, False)}


def test_a_figure_is_found_by_what_it_does(campaign, open_turn, gm_client):
    found = gm_client.get(address("", campaign), {"q": "chancellor pay"}).context["found"]
    assert [(each.topic, each.row, each.part.path[-1]) for each in found] == [("offices", "kinds.chancellor", "pay")]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["classic", "file"])
def test_ten_years_under_other_rules_keep_every_invariant(name):
    rules, held = PRESETS["classic"].rules if name == "classic" else read(EXAMPLE).rules, set()
    for month in campaigns.in_memory(40, 120, house_rules=rules):
        for check in INVARIANTS:
            check(month)
        held |= {post.kind for post in month.world.all(Office) if post.holder}
    assert ({"master-of-the-hounds", "provost-of-paris"} <= held) == (name == "file")
