import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
import schemathesis
import time_machine
from django.core.wsgi import get_wsgi_application
from django.test import Client
from hypothesis import HealthCheck, given
from hypothesis import settings as examples
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from characters.models import Character
from turns.api.reference import openapi
from turns.lifecycle import publishing, resolving
from turns.models import Orders, Report
from turns.models.tokens import Token
from turns.sheet import closing

API = "/api/v1/campaigns/paris/"
DOCS = Path(__file__).parents[2] / "docs"


def token_of(user):
    return Token(user=user, name="bot").issue()


class Api(Client):
    def __init__(self, user):
        super().__init__(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {token_of(user)}"})

    def send(self, method, path, body):
        return getattr(self, method)(API + path, body, content_type="application/json")

    def read(self, path):
        return self.get(API + path).json()

    def save(self, sheet, version=0, month="1625-09"):
        return self.send("put", "orders/", {"month": month, "version": version, "sheet": sheet})


@pytest.fixture
def api(armand):
    return Api(armand.player)


def publish(turn):
    closing.close(turn.pk)
    resolving.play(turn.pk)
    assert publishing.publish(turn.pk)


def test_only_his_own_character_comes_with_secrets(api, armand, blaise, client):
    secrets = {man["key"]: man["secrets"] for man in api.read("characters/")["results"]}
    assert (secrets["armand"]["cash"], secrets["blaise"]) == (armand.cash, None)
    assert [man["secrets"] for man in client.get(f"{API}characters/").json()["results"]] == [None, None]


def test_what_he_does_not_know_of_a_lady_is_left_out(api):
    facts = api.read("world/lady/")["results"][0]["facts"]
    assert ("beautiful" in facts, "wealthy" in facts) == (True, False)


def test_lists_are_paged(api):
    page = api.read("world/lady/?page_size=5&page=3")
    assert (page["count"], len(page["results"]), page["next"]) == (12, 2, None)


def test_a_token_is_shown_once_and_can_be_revoked(player_client, armand, client):
    secret = player_client.post("/accounts/tokens/", {"name": "bot"}).context["secret"]
    assert secret not in player_client.get("/accounts/tokens/").text
    headers = {"Authorization": f"Bearer {secret}"}
    assert client.get(f"{API}orders/", headers=headers).status_code == 200
    player_client.post(f"/accounts/tokens/{Token.objects.get().pk}/revoke/")
    assert client.get(f"{API}orders/", headers=headers).status_code == 401


def test_a_wrong_order_is_named_and_the_rest_is_kept(api):
    saved = api.save({"week1": [{"do": "rest"}], "affairs": [{"do": "borrow", "amount": -5}]}).json()
    assert (saved["sheet"], list(saved["problems"])) == ({"week1": [{"do": "rest"}]}, ["affairs.0.amount"])


def test_a_stale_late_or_misdated_sheet_is_refused(api, open_turn):
    assert [api.save({}).status_code, api.save({}).status_code, api.save({}, 1, "1625-10").status_code] == [
        200,
        409,
        409,
    ]
    with time_machine.travel(open_turn.deadline):
        assert "closed" in api.save({}, 1).json()["detail"]
    assert Orders.objects.get().version == 1


def test_a_petition_is_sent_and_answered(api, armand, blaise, open_turn):
    armand.has_leave, armand.cash = True, 500
    armand.save()
    api.save({"affairs": [{"do": "lend", "to": "blaise", "amount": 100}]})
    his = Api(blaise.player)
    [petition] = his.read("petitions/")["results"]
    assert his.send("post", "petitions/", {"key": petition["key"], "answer": "maybe"}).status_code == 400
    assert his.send("post", "petitions/", {"key": petition["key"], "answer": "accept"}).json()["given"] == "accept"
    publish(open_turn)
    assert "Armand lent you 100 crowns." in str(his.read("reports/1625-09/")["entries"])


def test_press_and_letters_pass_the_forms_checks(api, blaise):
    forged = {"title": "I confess", "text": "…", "byline": "pen-name", "pen_name": "blaise"}
    assert api.send("post", "press/", forged).json() == {
        "pen_name": ["That is a gentleman’s real name. Choose another."]
    }
    assert api.send("post", "letters/", {"to": "blaise", "text": "Dawn."}).status_code == 201
    assert [letter["text"] for letter in Api(blaise.player).read("letters/")["results"]] == ["Dawn."]


def test_a_character_is_rolled_once(player, open_turn):
    api = Api(player)
    assert [api.send("post", "characters/", {"name": name}).status_code for name in ("Denis", "Yves")] == [201, 400]
    assert Character.objects.get().name == "Denis"


@pytest.mark.parametrize("body", ['{"sheet":' * 20 + "1" + "}" * 20, "[" * 100_000, "[]", '{"a": "\\ud800"}', b"\xff"])
def test_a_body_that_is_no_plain_object_is_refused(api, body):
    assert api.send("put", "orders/", body).status_code == 400


def test_calls_beyond_the_limit_are_refused_with_a_time_to_wait(api, settings):
    settings.API_CALLS_A_MINUTE = 2
    with time_machine.travel("2027-01-01 12:00:15+00:00", tick=False):
        answers = [api.get(API) for _ in range(3)]
    assert ([each.status_code for each in answers], answers[2]["Retry-After"]) == ([200, 200, 429], "45")


def test_the_example_bot_plays_a_month(live_server, armand, open_turn):
    armand.social_level, armand.cash = 8, 500
    armand.save()
    bot = DOCS / "examples" / "bot.py"
    subprocess.run([sys.executable, bot, live_server.url + API, token_of(armand.player)], check=True)
    publish(open_turn)
    assert Character.objects.get().club == "red-phillips"
    assert "Carousing" in Report.objects.get().document


def test_the_guides_sheet_is_taken_whole(api):
    example = json.loads(re.search(r"```json(.*?)```", (DOCS / "api.md").read_text(), re.DOTALL)[1])
    saved = api.send("put", "orders/", example).json()
    assert (saved["sheet"], saved["problems"]) == (example["sheet"], {})


def test_the_reference_page_lists_every_call(client, db):
    page = client.get("/api/v1/").text
    assert [path for path in client.get("/api/v1/schema/").json()["paths"] if path not in page] == []


@pytest.mark.slow
def test_schemathesis_finds_no_server_error_nor_any_answer_unlike_the_schema(
    transactional_db, armand, blaise, open_turn, settings
):
    settings.API_CALLS_A_MINUTE = 10**6
    publish(open_turn)
    schema = schemathesis.openapi.from_dict(openapi())
    schema.app, headers, answers = get_wsgi_application(), {"Authorization": f"Bearer {token_of(armand.player)}"}, set()
    real = {"slug": "paris", "month": "1625-09", "key": "blaise"}
    checks = [not_a_server_error, response_schema_conformance]

    for found in schema.get_all_operations():
        operation = found.ok()
        modes = schemathesis.GenerationMode

        @examples(
            max_examples=8, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
        )
        @given(case=operation.as_strategy(modes.POSITIVE) | operation.as_strategy(modes.NEGATIVE))
        def call(case):
            case.path_parameters = {name: real.get(name, value) for name, value in case.path_parameters.items()}
            if isinstance(case.body, dict) and "version" in case.body:
                saved = Orders.objects.filter(character=armand).first()
                case.body |= {"month": "1625-10", "version": saved.version if saved else 0}
            answers.add(case.call_and_validate(headers=headers, checks=checks).status_code)

        call()
    assert {200, 201, 400, 404} <= answers
