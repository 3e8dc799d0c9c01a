import socket
from io import BytesIO

import pytest
import time_machine
from django.http import HttpResponse
from django.test import Client
from django.urls import path

from arcadia import urls
from arcadia.limits import rate_limit

pytestmark = pytest.mark.urls(__name__)

urlpatterns = [
    path("costly/", rate_limit(2)(lambda request: HttpResponse())),
    path("broken/", lambda request: 1 / 0),
    *urls.urlpatterns,
]


def test_a_costly_page_is_limited_for_each_caller_and_minute(client, player_client):
    with time_machine.travel("2026-01-01 12:00:45+00:00", tick=False) as clock:
        assert [client.get("/costly/").status_code for _ in range(3)] == [200, 200, 429]
        assert client.get("/costly/")["Retry-After"] == "15"
        assert player_client.get("/costly/").status_code == 200
        clock.shift(15)
        assert client.get("/costly/").status_code == 200


def test_a_limited_page_still_answers_when_redis_is_down(client, settings):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        address = f"redis://127.0.0.1:{not_listening.getsockname()[1]}"
        settings.CACHES = {"default": {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": address}}
        assert client.get("/costly/").status_code == 200


def test_a_request_over_a_megabyte_is_refused_unless_it_is_an_upload_to_the_admin(client, gm_client):
    large = {"CONTENT_LENGTH": str(1024**2 + 1)}
    assert "at most 1.0\xa0MB" in gm_client.post("/accounts/", **large).text
    assert client.post("/admin/nothing/", **large).status_code == 413
    assert gm_client.post("/admin/nothing/", {"file": BytesIO(bytes(1024**2))}).status_code == 404
    assert gm_client.post("/admin/nothing/", CONTENT_LENGTH=str(100 * 1024**2 + 1)).status_code == 413


def test_errors_have_pages_of_their_own(db):
    client = Client(enforce_csrf_checks=True, raise_request_exception=False)
    assert "No such address in Paris" in client.get("/nothing/").text
    assert "That form was out of date" in client.post("/accounts/login/").text
    assert "That could not be read" in client.get("/", headers={"Host": "elsewhere.example"}).text
    assert "A mishap at the printer’s" in client.get("/broken/").text


def test_the_content_security_policy_allows_nothing_inline_or_foreign(client, db):
    policy = client.get("/")["Content-Security-Policy"]
    assert {source for rule in policy.split("; ") for source in rule.split()[1:]} == {"'self'", "'none'", "data:"}
