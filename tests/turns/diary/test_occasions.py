"""An occasion from its announcement to its account in the diary, through the pages."""

import io
from datetime import timedelta

import pytest
import time_machine
from django.core.management import call_command
from django.urls import reverse

from arcadia.campaigns.models import Campaign
from characters.models import Character, Exhibit
from society.models.occasions import Occasion
from society.proceedings import Proceedings, Result, Showing
from tests.writes.forms import form_on
from turns.diary.course import POST, START, course_of
from turns.lifecycle.births import add_rivals
from turns.sheet.briefing import brief_rivals
from turns.sheet.saving import save_sheet

DIARY, HOLD = "/c/paris/invitations/", "/c/paris/occasions/new/"


def page_of(occasion):
    return reverse("turns:occasion", args=["paris", occasion.month, occasion.key])


def errors(page):
    return [error for field in page.context["form"].errors.values() for error in field]


@pytest.fixture
def desk(campaign, paris):
    return reverse("admin:desk", args=[campaign.pk])


@pytest.fixture
def hold(paris, player_client):
    return lambda **terms: form_on(player_client, HOLD, "Announce").send(**{"name": "A supper", "week": 2} | terms)


@pytest.fixture
def stage(desk, gm_client):
    def staged(**terms):
        page = form_on(gm_client, f"{desk}occasions/new/", "diary").send(**{"name": "The games", "week": 3} | terms)
        return Occasion.objects.filter(premises="").last() if page.status_code == 302 else page

    return staged


@pytest.fixture
def clients(player_client, rival_client, gm_client):
    return {"Armand": player_client, "Blaise": rival_client, "Claude": gm_client}


class TestAPlayersOwn:
    def test_it_goes_on_his_sheet_and_a_guest_comes_with_one_tap(self, hold, rival_client, sheet_of, next_month):
        hold(fee=7)
        going = {"week2": [{"do": "occasion", "occasion": Occasion.objects.get().key}]}
        assert "−7 crowns" in rival_client.get(DIARY).text
        form_on(rival_client, DIARY, "Go").send()
        assert [sheet_of("Armand")["week2"], sheet_of("Blaise")["week2"]] == [going["week2"]] * 2
        address = page_of(Occasion.objects.get())
        next_month()
        assert rival_client.get(address).context["held"].company == [("Armand", "Armand"), ("Blaise", "Blaise")]
        assert address in rival_client.get("/c/paris/report/").text

    @pytest.mark.parametrize(
        ("terms", "why"),
        [
            ({"purse": 10}, "A purse needs a contest."),
            ({"level": ""}, "Nobody could come. Open it to a level, or tick some guests."),
            ({"month": "1700-01"}, "It can be from January 1626 to January 1627."),
            ({"fee": -1}, "Ensure this value is greater than or equal to 0."),
        ],
    )
    def test_one_that_cannot_be_held_is_refused_with_the_reason(self, hold, terms, why):
        assert (errors(hold(**terms)), Occasion.objects.count()) == ([why], 0)

    def test_he_holds_one_a_month(self, hold):
        hold()
        assert errors(hold(name="Another")) == ["You may hold one occasion a month, and January 1626 has a supper."]

    def test_this_month_is_closed_to_it_once_petitions_are(self, paris, player_client):
        form = form_on(player_client, HOLD, "Announce")
        with time_machine.travel(paris.petitions_close + timedelta(minutes=1)):
            assert errors(form.send(name="A supper")) == ["It can be from February 1626 to January 1627."]

    def test_a_man_with_no_premises_is_told_what_he_needs(self, paris, rival_client):
        assert "You need somewhere to hold it" in rival_client.get(HOLD).text

    def test_his_guests_learn_that_he_has_called_it_off(self, hold, player_client, rival_client, sheet_of):
        hold()
        form_on(rival_client, DIARY, "Go").send()
        calling_off = form_on(player_client, page_of(Occasion.objects.get()), "Call it off")
        rival_client.post(calling_off.action)
        assert Occasion.objects.get().is_on
        calling_off.send()
        assert "week2" not in sheet_of("Armand")
        assert "A supper has been called off." in rival_client.get("/c/paris/orders/").text

    def test_he_is_reminded_of_one_that_he_announced_long_ago(self, hold, player_client, next_month):
        hold(month="1626-02")
        next_month()
        assert "You are holding a supper in week 2." in player_client.get("/c/paris/").text

    def test_its_words_stay_text(self, hold, client):
        hold(name="<b>{winner}</b>", words="<script>{0}")
        pages = client.get(DIARY).text + client.get(page_of(Occasion.objects.get())).text
        assert ("<b>{winner}" in pages, "<script>{0}" in pages, "&lt;script&gt;{0}" in pages) == (False, False, True)


class TestGoing:
    def test_the_diary_shows_his_entry_but_not_his_vote_his_wager_or_a_quiet_man(self, stage, clients):
        address = page_of(stage(contest="voted"))
        before = clients["Claude"].get(address).context["listing"].coming
        form_on(clients["Armand"], address, "Put it").send(entry="O moon!\r\nO spoon!", vote="Blaise", stake=73)
        form_on(clients["Blaise"], address, "Put it").send(entry="Hush", quietly="on")
        page = clients["Claude"].get(address)
        coming = [(each.man.key, *each[1:]) for each in page.context["listing"].coming]
        assert (before, coming, "Hush" in page.text) == ([], [("Armand", True, "O moon!\nO spoon!")], False)

    def test_a_wager_beyond_his_level_is_refused_and_his_entry_kept(self, stage, player_client, sheet_of):
        page = form_on(player_client, page_of(stage(contest="voted")), "Put it").send(entry="O moon!", stake=81)
        assert errors(page) == ["At your level you may stake up to 80 crowns."]
        assert ("O moon!" in page.text, sheet_of("Armand")) == (True, None)

    def test_the_sheet_asks_only_what_the_contest_needs(self, stage, rival_client):
        form_on(rival_client, page_of(stage(contest="race")), "Put it").send(compete="on")
        page = rival_client.get("/c/paris/orders/").text
        assert ("Wager" in page, "% chance" in page, "Vote for" in page) == (True, True, False)

    def test_a_man_with_no_horse_is_warned_unless_he_is_buying_one(self, campaign, stage, player_client):
        address = page_of(stage(contest="race"))

        def told():
            page = form_on(player_client, address, "Compete").send(compete="on", follow=True)
            return [each.level_tag for each in page.context["messages"]]

        assert told() == ["warning"]
        campaign.refresh_from_db()
        save_sheet(campaign, "Armand", {"affairs": [{"do": "buy_horse"}]}, month=campaign.month, version=None)
        assert told() == ["success"]

    def test_a_tap_on_last_months_page_changes_nothing(self, stage, rival_client, next_month, sheet_of):
        form = form_on(rival_client, page_of(stage()), "Put it")
        next_month()
        assert (form.send().status_code, sheet_of("Blaise")) == (409, None)

    def test_rivals_who_have_written_their_sheets_think_again(self, campaign, paris, stage, client):
        add_rivals(campaign, 8)
        brief_rivals(paris.pk)
        assert client.get(page_of(stage(contest="dancing"))).context["listing"].coming


class TestTheGMs:
    def test_its_prizes_are_given_and_the_draw_can_be_watched(self, stage, clients, client, next_month):
        address = page_of(stage(contest="fencing", **{"first-crowns": 4321}))
        for each in clients.values():
            form_on(each, address, "Put it").send(compete="on")
        next_month()
        result = client.get(address).context["held"].result
        assert Character.objects.get(cash__gt=4000).key == result.placed[0].key
        [_, final] = [client.get(f"/c/paris/{match.link}") for each in result.rounds for match in each.matches]
        assert (f"{result.placed[0].name} takes the bout" in final.text, address in final.text) == (True, True)

    def test_he_judges_entries_from_his_queue(self, desk, stage, clients, gm_client, next_month):
        occasion = stage(contest="judged")
        for key, each in clients.items():
            form_on(each, page_of(occasion), "Put it").send(entry=f"Lines by {key}", quietly="on")
        judging = f"{desk}occasions/{occasion.key}/judge/"
        assert judging in gm_client.get(desk).text
        read = form_on(gm_client, judging, "Lines by Blaise")
        form_on(clients["Blaise"], page_of(occasion), "Change").send(entry="Other lines")
        assert "An entry has changed" in read.send(first="Blaise", follow=True).text
        form_on(gm_client, judging, "Other lines").send(first="Claude", second="Blaise", third="Armand")
        assert judging not in gm_client.get(desk).text
        next_month()
        held = Exhibit.objects.get(kind=Proceedings.KIND).read_as(Proceedings)
        assert [each.key for each in held.result.placed] == ["Claude", "Blaise", "Armand"]

    @pytest.mark.slow
    def test_a_saved_one_is_a_house_rule_from_which_another_is_staged(self, campaign, desk, stage, gm_client):
        key = stage(fee=9, level="5", also="officers", keep="save", **{"all-story": "{name} came."}).key
        campaign.refresh_from_db()
        assert list(campaign.house_rules["occasions"]["saved"]) == [key]
        form_on(gm_client, f"{desk}occasions/new/?like={key}", "diary").send(month="1626-06")
        again = Occasion.objects.exclude(key=key).get()
        assert (again.fee, again.guests, again.prizes.all.story) == (9, ["5", "officers"], "{name} came.")
        form_on(gm_client, f"{desk}occasions/", "Forget it").send()
        assert Campaign.objects.get().house_rules.get("occasions") is None

    @pytest.mark.slow
    def test_a_yearly_one_is_held_once_and_returns(self, stage, client, next_month):
        key = stage(keep="yearly").key
        assert client.get(DIARY).text.count(f"/{key}/") == 1
        next_month()
        assert f"/occasions/1627-01/{key}/" in client.get(DIARY).text

    def test_one_of_the_calendars_is_called_off_for_one_year(self, desk, gm_client, client, next_month):
        gm_client.post(f"{desk}occasions/twelfth-night/call-off/")
        assert "Called off" in client.get(DIARY).text
        next_month()
        assert "/occasions/1627-01/twelfth-night/" in client.get(DIARY).text

    @pytest.mark.slow
    def test_it_survives_undo_and_export(self, campaign, desk, stage, hold, clients, gm_client, next_month, tmp_path):
        address = page_of(stage(contest="wrestling", keep="yearly"))
        for each in clients.values():
            form_on(each, address, "Put it").send(compete="on", stake=5)
        next_month()
        hold(month="1626-05")
        next_month()

        def state(campaign):
            held = Exhibit.objects.filter(campaign=campaign, kind=Proceedings.KIND)
            diary = Occasion.objects.filter(campaign=campaign).values_list("key", "month", "host__key")
            return [each.read_as(Proceedings) for each in held], list(diary), campaign.house_rules

        before = state(campaign)
        gm_client.post(f"{desk}undo/", {"month": "1626-01", "way": "replay", "reason": "To see."})
        campaign.refresh_from_db()
        assert campaign.month.iso == "1626-01"
        next_month()
        next_month()
        assert state(campaign) == before
        call_command("export", "paris", tmp_path / "paris.json", stdout=io.StringIO())
        call_command("import", tmp_path / "paris.json", slug="copy", stdout=io.StringIO())
        assert state(Campaign.objects.get(slug="copy")) == before


def test_a_race_is_drawn_to_scale_and_a_fallen_rider_stops():
    winner, fallen = Showing("z", "Zénon", (5, 5, 10)), Showing("a", "Albert", (10,), fell=True)
    half, quarter = (START + POST) // 2, START + (POST - START) // 4
    lanes = course_of(Result([winner, fallen])).lanes
    assert [lane.marks for lane in lanes] == [[START, half, half, half], [START, quarter, half, POST]]
