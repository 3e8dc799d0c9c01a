import pytest
from django.urls import reverse

from arcadia.campaigns.audit import shown_to
from arcadia.engine.figures import written_out
from arcadia.engine.tables import Tables, all_tables, difference
from characters.tables.army import Army
from military.models.regiments import Officer
from turns.handbook.outline import outline
from turns.house_rules import layout
from turns.house_rules.forms import TableForm
from turns.lifecycle import publishing, resolving
from turns.models import Orders
from turns.models.house_rules import Amendment
from turns.sheet import closing


def as_shown(form):
    return {field.name: field.value() for field in form if field.value() is not None and field.value() is not False}


@pytest.fixture
def edit(gm_client, campaign, open_turn):
    def post(topic, **changes):
        address = reverse("admin:house_rules_table", args=[campaign.pk, topic])
        response = gm_client.post(address, as_shown(gm_client.get(address).context["form"]) | {"act": "save"} | changes)
        campaign.refresh_from_db()
        return response

    return post


def publish(campaign):
    turn = campaign.turns.current().get()
    closing.close(turn.pk)
    resolving.play(turn.pk)
    assert publishing.publish(turn.pk)
    campaign.refresh_from_db()


@pytest.mark.parametrize("topic", all_tables())
def test_every_table_comes_back_from_its_form_unchanged(topic):
    tables = Tables.under({})
    for row in list(layout.pages(outline(tables, topic)))[:3]:
        form = TableForm(tables, topic, row, as_shown(TableForm(tables, topic, row)))
        assert form.errors == {}
        assert difference(written_out(tables[all_tables()[topic]]), form.edited()) == {}


def test_every_figure_has_a_label_and_a_line():
    tables = [outline(Tables.under({}), topic) for topic in all_tables() if topic != "retired"]
    fields = [part for table in tables for each in table.everything() if each.is_struct for part in each.parts]
    lacking = {f"{part.within.figure.kind.cls.__name__}.{part.path[-1]}" for part in fields if not part.legend.line}
    assert lacking | {table.label for table in tables if not table.legend.line} == set(), "See tables/legends.toml."


def test_only_the_change_is_stored_and_it_waits_for_next_month(edit, campaign, open_turn, armand):
    Orders.objects.create(turn=open_turn, character=armand)
    edit("clubs", **{"clubs.hunters.dues": 25, "clubs.hunters.name": "The Huntsman"})
    assert campaign.house_rules == {}
    publish(campaign)
    assert campaign.house_rules == {"clubs": {"clubs": {"hunters": {"dues": 25, "name": "The Huntsman"}}}}
    assert not Amendment.objects.exists()


def test_every_player_can_read_what_was_changed(edit, campaign, player):
    edit("clubs", **{"clubs.hunters.dues": 25})
    [entry] = shown_to(player, campaign)
    assert (entry.by, entry.subject, entry.changes) == ("treville", "Clubs", [["Clubs › Hunter’s › Dues", "20", "25"]])


def test_a_campaign_that_has_not_begun_takes_a_switch_at_once(edit, campaign):
    edit("switches", duelling="variant")
    assert campaign.house_rules == {"switches": {"duelling": "variant"}}
    edit("switches", act="restore")
    assert campaign.house_rules == {}


@pytest.mark.parametrize(
    ("topic", "changes", "complaint"),
    [
        ("money", {"wealth.1.low": 300}, "has a gap between 249 and 300"),
        ("money", {"wealth.1.low": 200}, "overlap"),
        ("money", {"credit_per_level": 10**9}, "Give a number from 0 to 10,000."),
        ("birth", {"ability_dice": "999d6"}, "Give dice"),
        ("names", {"men": ""}, "Give from 2 to 500 entries."),
        ("holdings", {"levels_per_status": 0}, "Give a number from 1 to 100."),
        ("clubs", {"clubs.hunters.army_rank": "Colonel"}, "“Colonel” is not one of: private, subaltern,"),
        ("clubs", {"clubs.hunters.clergy": "bishop, pope"}, "“pope” is not one of: priest, curate,"),
        ("clubs", {"clubs.hunters.limit": 39}, "Give no less than its minimum bet, 40."),
        ("army", {"regiments.DG.brigade": "dragoon"}, "“dragoon” is not one of: guards, horse-guards,"),
        ("duty", {"practice_gain": 0.1}, "in steps of 0.25"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused_and_his_figures_stay_in_the_form(
    edit, campaign, topic, changes, complaint
):
    response = edit(topic, **changes)
    [(name, value)] = changes.items()
    assert complaint in response.text
    assert response.context["form"][name].value() in (str(value), [value])
    assert (campaign.house_rules, Amendment.objects.exists()) == ({}, False)


def test_a_new_regiment_gets_its_officers_and_the_old_keep_theirs(edit, campaign):
    before = set(Officer.objects.values_list("key", "name"))
    edit("army", act="add", **{"new-name": "Gascon Cadets", "new-like": "27M"})
    assert Tables.under(campaign.house_rules)[Army].regiments["gascon-cadets"].name == "Gascon Cadets"
    assert Officer.objects.filter(regiment="gascon-cadets", rank="colonel").count() == 1
    assert set(Officer.objects.exclude(regiment="gascon-cadets").values_list("key", "name")) == before
    publish(campaign)


def test_another_campaigns_gm_cannot_reach_them(campaign, other_gm_client):
    assert other_gm_client.get(reverse("admin:house_rules", args=[campaign.pk])).status_code == 404
