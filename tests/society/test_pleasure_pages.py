import pytest

from society.models.arts import Play
from society.models.ladies import Lady, Liaison
from tests.playing import Paris, man, order
from tests.staging import install


@pytest.fixture
def paris(campaign, player, rival_player):
    paris = Paris(
        man("Armand", sl=9, club="hunters", mistress="Marie", affairs=order("stage", play="Le Cid")),
        man("Blaise", sl=1),
        lady=[
            {"name": "Marie", "sl": 18, "wealthy": True},
            *({"name": f"Éloïse {n:02}", "sl": 3 + n % 12} for n in range(40)),
        ],
    )
    world, marie = paris.month.world, paris.month.world.keyed(Lady)["Marie"]
    marie.bond = "wife"
    world.add(Liaison(lady=marie, lover=paris.man("Blaise")), "affair")
    for title, weeks in (("Le Cid", 4), ("<b>Secret</b> Draft", 1)):
        world.add(Play(author=paris.man("Armand"), title=title, weeks=weeks), weeks)
    install(campaign, paris.play({"the play’s acceptance": 6, "the reception": 12}), Armand=player, Blaise=rival_player)
    return paris


def text(client, address, **query):
    response = client.get(f"/c/paris/{address}", query)
    assert response.status_code == 200
    return response.content.decode()


def test_the_clubs_show_members_and_where_he_stands(paris, player_client, rival_client):
    assert text(player_client, "clubs/").count("would have you") == 3
    assert "+5 SP for a week as a guest" in text(rival_client, "clubs/")


def test_a_ladys_wealth_is_shown_only_to_a_lover(paris, player_client, gm_client):
    assert [">wealthy<" in text(client, "ladies/") for client in (player_client, gm_client)] == [True, False]


def test_a_secret_lover_is_shown_only_to_himself(paris, player_client, rival_client):
    pages = (player_client, "character/"), (player_client, "people/Blaise/"), (rival_client, "character/")
    assert ["in secret" in text(*page) for page in pages] == [False, False, True]


@pytest.mark.parametrize(
    ("query", "count"),
    [
        ({}, 30),
        ({"page": "2"}, 11),
        ({"page": "nonsense", "show": "?"}, 30),
        ({"q": "ELOISE 07"}, 1),
        ({"q": "armand"}, 1),
        ({"show": "taken"}, 1),
        ({"show": "reach"}, 19),
        ({"q": "nobody"}, 0),
    ],
)
def test_the_ladies_are_paged_searched_and_sifted(paris, rival_client, query, count):
    assert len(rival_client.get("/c/paris/ladies/", query).context["rows"]) == count


def test_the_playbill_shows_reviews_to_all_and_a_manuscript_to_its_author(paris, player_client, rival_client):
    his, anothers = text(player_client, "playbill/"), text(rival_client, "playbill/")
    assert ("a triumph" in anothers, "Secret" in anothers) == (True, False)
    assert "&lt;b&gt;Secret&lt;/b&gt; Draft" in his
