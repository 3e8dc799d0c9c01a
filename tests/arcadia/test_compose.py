"""The commands of docker-compose.yml, as plain processes on the test database and a Redis of their own."""

import shlex
import shutil
from contextlib import ExitStack
from urllib.parse import urlsplit

import httpx
import pytest
import yaml
from django.conf import settings
from django.db import connection

from tests.arcadia.processes import free_port, run, running, wait_until_healthy


@pytest.mark.skipif(not settings.DATABASE_URL, reason="It needs PostgreSQL: set DATABASE_URL.")
def test_web_worker_and_beat_make_a_healthy_site(transactional_db, tmp_path, missing):
    if not shutil.which("redis-server"):
        missing("redis-server")
    services = yaml.safe_load((settings.ASSETS / "docker-compose.yml").read_text())["services"]
    web, redis = f"127.0.0.1:{free_port()}", str(free_port())
    production = {
        "DATABASE_URL": urlsplit(settings.DATABASE_URL)._replace(path=connection.settings_dict["NAME"]).geturl(),
        "REDIS_URL": f"redis://127.0.0.1:{redis}/0",
        "SECRET_KEY": "0123456789" * 6,
        "SITE_URL": "https://paris.example.org",
    }

    def command(service):
        return shlex.split(services[service]["command"].replace("0.0.0.0:8000", web))

    assert run(command("migrate"), tmp_path, **production).returncode == 0
    with ExitStack() as stack:
        stack.enter_context(running([*services["redis"]["command"], "--bind", "127.0.0.1", "--port", redis], tmp_path))
        for service in ("web", "worker", "beat"):
            stack.enter_context(running(command(service), tmp_path, **production))
        wait_until_healthy(f"http://{web}")

        site = stack.enter_context(httpx.Client(base_url=f"http://{web}", trust_env=False))
        site.headers["Host"] = "paris.example.org"
        assert site.get("/").headers["Location"] == "https://paris.example.org/"
        site.headers["X-Forwarded-Proto"] = "https"
        assert [site.get(page).status_code for page in ("/", "/static/admin/css/base.css")] == [200, 200]
