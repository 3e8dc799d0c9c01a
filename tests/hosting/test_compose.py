"""The commands of docker-compose.yml, as plain processes."""

import re
import shutil
from functools import partial

import httpx
import pytest

from arcadia.accounts.models import User
from tests.hosting.months import SHEET, is_published, open_month, result_of, undisturbed
from tests.hosting.processes import PATIENCE, ROOT, free_port, run, running, wait_for_page, wait_until
from tests.hosting.servers import SERVICES, command_of
from turns.models.tokens import Token


@pytest.fixture
def site(production, tmp_path):
    """The web service, as its TLS proxy reaches it."""
    address = f"127.0.0.1:{free_port()}"
    web = [word.replace("0.0.0.0:8000", address) for word in command_of("web")]
    proxy = {"Host": "paris.example.org", "X-Forwarded-Proto": "https"}
    with (
        running(web, tmp_path, **production, SITE_URL="https://paris.example.org"),
        httpx.Client(base_url=f"http://{address}", headers=proxy, timeout=PATIENCE, trust_env=False) as site,
    ):
        wait_until(lambda: site.get("/").is_success, despite=[httpx.ConnectError])
        yield site


def send_orders(site):
    token = Token(user=User.objects.get(), name="bot").issue()
    orders = {"month": "1625-09", "version": 0, "ready": True, "sheet": SHEET}
    return site.put("/api/v1/campaigns/paris/orders/", json=orders, headers={"Authorization": f"Bearer {token}"})


def is_healthy(service, site, folder, settings):
    """By its own health check."""
    form, *words = SERVICES[service]["healthcheck"]["test"]
    words = [re.sub(r"[\w.]+:8000", site.base_url.netloc.decode(), word).replace("$$", "$") for word in words]
    return run(words if form == "CMD" else ["sh", "-c", *words], folder, **settings, no_proxy="*").returncode == 0


def test_docker_accepts_the_file(missing, tmp_path):
    plugin = shutil.which("docker") and run(["docker", "compose", "version"], tmp_path).returncode == 0
    compose = ["docker", "compose"] if plugin else [shutil.which("docker-compose") or missing("Docker Compose")]
    result = run([*compose, "--file", ROOT / "docker-compose.yml", "config", "--services"], tmp_path)
    assert (set(result.stdout.split()), result.stderr) == (
        {"migrate", "web", "worker", "beat", "postgres", "redis"},
        "",
    )


def test_web_worker_and_beat_play_a_month(site, production, tmp_path):
    assert site.get("/healthz").json() == {"database": True, "scheduler": False}
    with running(command_of("worker"), tmp_path, **production), running(command_of("beat"), tmp_path, **production):
        turn = open_month("paris", early_when_ready=True)
        assert send_orders(site).status_code == 200
        wait_until(lambda: is_published(turn))
        assert result_of(turn) == undisturbed()
        wait_for_page(site.base_url.join("/healthz"))
        for service in ("web", "worker", "beat"):
            wait_until(partial(is_healthy, service, site, tmp_path, production), every=1)

    assert "September 1625" in site.get("/c/paris/gazette/").text
    assert site.get("/static/admin/css/base.css").status_code == 200
    assert site.get("/", headers={"X-Forwarded-Proto": "http"}).headers["Location"] == "https://paris.example.org/"


def test_the_last_sheet_is_taken_while_redis_is_down_and_played_once_it_is_back(site, redis, production, tmp_path):
    turn = open_month("paris", early_when_ready=True)
    redis.crash()
    assert send_orders(site).status_code == 200
    redis.start()
    with running(command_of("worker"), tmp_path, **production):
        redis.send("turns.tasks.tick")
        wait_until(lambda: is_published(turn))
    assert result_of(turn) == undisturbed()
