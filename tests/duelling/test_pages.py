import pytest

from duelling.models import SavedPlan
from duelling.rules.hall import spar
from tests.duelling.bouts import CAUSE, TABLES, duel, fighter
from tests.playing import Paris, man
from tests.staging import install

HALL = "/c/paris/practice-hall/"
REPLAY = "/c/paris/duels/1626-01/Armand.v.Blaise/"
PLAN = {"routines.0": "lunge", "routines.1": "kick", "routines.2": "block"}


def test_the_hall_gives_the_odds_of_the_dice():
    # One even throw of a dagger decides it: he fells his man, or is left unarmed and surrenders.
    prospects = spar(TABLES, fighter("throw", weapon="dagger"), fighter(endurance=80))
    assert (prospects.bouts, prospects.die, prospects.bad_wound) == (1000, 0, 0)
    assert (prospects.win, prospects.lose, prospects.kill) == pytest.approx((1 / 2, 1 / 2, 1 / 4), abs=0.05)


def test_the_hall_fights_fewer_bouts_when_they_are_endless():
    assert spar(TABLES, fighter("lunge", *["rest"] * 23, strength=3), fighter(), to_the_death=True).bouts < 1000


def test_anyone_can_read_a_replay_and_its_words_stay_words(campaign, other_campaign, client):
    install(campaign, duel(challenge={"reason": "<b>{hat}"}))
    page = client.get(REPLAY).text
    assert (page.count("hits for 20"), "&lt;b&gt;{hat}" in page, "<b>{hat}" in page) == (3, True, False)
    assert client.get(REPLAY.replace("paris", "lyon")).status_code == 404


@pytest.mark.parametrize(
    ("query", "listed"), [("", True), ("?man=Blaise", True), ("?man=Arm", False), ("?page=x", True)]
)
def test_duels_are_listed_for_everyone_or_one_man(campaign, client, query, listed):
    install(campaign, duel())
    assert (REPLAY in client.get(f"/c/paris/duels/{query}").text) == listed


def test_a_cause_is_shown_only_to_the_two_men(campaign, player, player_client, client):
    install(campaign, Paris(man("Armand"), man("Blaise"), cause=CAUSE), Blaise=player)
    assert "Armand has cause against Blaise" in player_client.get("/c/paris/character/").text
    assert "has cause" not in client.get("/c/paris/people/Blaise/").text


def test_the_schools_say_what_they_would_teach_him(campaign, player, player_client):
    install(campaign, Paris(man("Armand", exp=15)), Armand=player)
    listed = player_client.get("/c/paris/fencing-schools/").context["schools"]
    assert [school.name for school, _, weapons in listed if weapons] == ["Le Chien"]


def test_the_hall_knows_his_own_abilities_and_nobody_elses(campaign, player, player_client):
    install(campaign, Paris(man("Armand", str=17), man("Blaise", str=18)), Armand=player)
    assert player_client.get(HALL).context["form"]["strength"].value() == "17"
    assert player_client.post(HALL, {"act": "fight", "partner": "Blaise"}).context["form"].errors.keys() == {"partner"}


def test_the_hall_starts_a_wounded_man_at_his_own_endurance(campaign, player, player_client):
    install(campaign, Paris(man("Armand", str=14, con=10, end=60)), Armand=player)
    hurt = player_client.post(HALL, {"act": "fight"})
    assert (hurt.context["prospects"].win, "at 60 of 140 endurance" in hurt.text) == (0, True)
    assert player_client.post(HALL, {"act": "fight", "endurance": ""}).context["prospects"].win > 0


def test_a_link_from_the_sheet_brings_his_weapon_and_when_he_surrenders(campaign, client):
    form = client.get(HALL, {"weapon": "cutlass", "surrender_below": 20}).context["form"]
    assert (form["weapon"].value(), form["surrender_below"].value()) == ("cutlass", "20")


@pytest.mark.parametrize(
    ("act", "after"),
    [
        ("add:routines:slash", "lunge kick block slash"),
        ("add:routines:pirouette", "lunge kick block"),
        ("up:routines.1", "kick lunge block"),
        ("up:routines.0", "lunge kick block"),
        ("down:routines.1", "lunge block kick"),
        ("remove:routines.0", "kick block"),
        ("remove:routines.9", "lunge kick block"),
        ("set:routines:rest,parry", "rest parry"),
        ("clear:routines", ""),
    ],
)
def test_the_editors_buttons(campaign, client, act, after):
    assert client.post(HALL, PLAN | {"act": act}).context["routines"] == after.split()


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("", "The plan has no routines."),
        ("weapon=foil&routines.0=finesse", "A finesse cannot be made with a foil."),
        ("weapon=cutlass&routines.0=lunge", "A lunge with a cutlass does no damage."),
        ("&".join(f"routines.{at}=rest" for at in range(25)), "the most allowed is 24"),
    ],
)
def test_the_editor_says_what_is_wrong(campaign, client, query, message):
    assert message in client.get(f"{HALL}?{query}").text


@pytest.mark.parametrize("bad", [{"strength": "mighty"}, {"expertise": "NaN"}, {"weapon": "pike"}, {"endurance": "0"}])
def test_a_bad_figure_is_marked_and_the_plan_kept(campaign, client, bad):
    page = client.post(HALL, PLAN | {"act": "fight"} | bad).context
    assert (page["form"].errors.keys(), len(page["routines"]), "prospects" in page) == (bad.keys(), 3, False)


def test_he_may_describe_his_opponent(campaign, client):
    typed = {"act": "fight", "partner": "typed", "his_weapon": "sabre", "his_strength": 5, "his_constitution": 4}
    stranger = client.post(HALL, PLAN | typed).context["prospects"].sample.principals[1]
    assert (stranger.weapon, stranger.endurance) == ("sabre", 20)


def test_sparring_is_rate_limited(campaign, client, time_machine):
    time_machine.move_to(0, tick=False)
    answers = [client.post(HALL, {"act": "fight", "routines.0": "surrender"}).status_code for _ in range(21)]
    assert answers == [200] * 20 + [429]


def test_a_plan_is_saved_by_name_for_its_owner_alone(campaign, player, player_client, rival_client, client):
    install(campaign, Paris(man("Armand")), Armand=player)
    player_client.post(HALL, PLAN | {"act": "save", "name": "The boot", "weapon": "foil"})
    rival_client.post(HALL, {"act": "forget:The boot"})
    assert rival_client.post(HALL, {"act": "load:The boot"}).context["routines"] == []
    assert player_client.post(HALL, {"act": "load:The boot"}).context["routines"] == ["lunge", "kick", "block"]
    assert client.post(HALL, PLAN | {"act": "save", "name": "Mine"}).status_code == 403
    player_client.post(HALL, {"act": "forget:The boot"})
    assert SavedPlan.objects.count() == 0


@pytest.mark.parametrize("typed", [PLAN, {"name": "Nothing"}, {"name": "x" * 41, **PLAN}])
def test_a_nameless_or_faulty_plan_is_not_saved(campaign, player_client, typed):
    assert "Not saved." in player_client.post(HALL, typed | {"act": "save"}).text
    assert SavedPlan.objects.count() == 0
