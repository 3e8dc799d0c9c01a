import shutil
import socket
import subprocess

import httpx
import pytest
from django.core.management import CommandError, call_command

from arcadia.checks import check_settings
from tests.hosting.processes import ROOT, free_port, run, running, wait_for_page

# The commands that are run with these open no connection.
PRODUCTION = {"DATABASE_URL": "postgres:///unused", "REDIS_URL": "redis://unused.invalid"}


@pytest.mark.slow
def test_serve_makes_its_database_and_key_and_runs_the_scheduler(tmp_path):
    port = free_port()
    with running(["arcadia", "serve", "--port", str(port)], tmp_path):
        wait_for_page(f"http://127.0.0.1:{port}/healthz")
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as site:
            assert [site.get(page).status_code for page in ("/", "/static/arcadia/arcadia.css")] == [200, 200]
    key = tmp_path / "data" / "secret-key"
    assert key.stat().st_mode & 0o777 == 0o600
    asked = "from django.conf import settings; print(settings.SECRET_KEY)"
    assert run(["arcadia", "shell", "-v0", "-c", asked], tmp_path).stdout.strip() == key.read_text()


def test_serve_says_when_its_port_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(CommandError, match="Try another --port"):
        call_command("serve", port=taken.getsockname()[1])


@pytest.mark.slow
@pytest.mark.parametrize("command", ["help", "makemigrations --dry-run"])
def test_a_command_that_needs_no_database_writes_nothing(tmp_path, command):
    result = run(["arcadia", *command.split()], tmp_path)
    assert (result.returncode, result.stderr, list(tmp_path.iterdir())) == (0, "", [])


def test_production_refuses_to_start_without_a_secret_key(tmp_path):
    result = run(["arcadia", "check"], tmp_path, **PRODUCTION)
    assert (result.returncode, result.stderr.split(".")[0]) == (1, "Production needs SECRET_KEY")


@pytest.mark.parametrize("name", ["UPLOAD_MAX_MB", "LOG_LEVEL"])
def test_a_setting_that_cannot_be_read_is_named(tmp_path, name):
    result = run(["arcadia", "check"], tmp_path, **{name: "lots"})
    assert (result.returncode, result.stderr.split(".")[0]) == (1, f"{name} is “lots”")


@pytest.mark.slow
def test_production_passes_djangos_deployment_checks(tmp_path):
    site = {"SECRET_KEY": "0123456789" * 6, "SITE_URL": "https://example.org", "EMAIL_URL": "smtp://mail.example.org"}
    result = run(["arcadia", "check", "--deploy", "--fail-level", "WARNING"], tmp_path, **PRODUCTION, **site)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("changed", "found"),
    [
        ({"SITE_URL": "paris.example.org"}, ["arcadia.E001"]),
        ({"SITE_URL": "https://example.org/paris"}, ["arcadia.E001"]),
        ({"REDIS_URL": "redis://redis"}, ["arcadia.E002"]),
        ({"DATABASE_URL": "mysql://db/arcadia"}, ["arcadia.E003"]),
        ({**PRODUCTION, "REDIS_URL": "redis:6379"}, ["arcadia.E004"]),
        ({"WEBHOOK_ORIGINS": ["https://discord.com/api"]}, ["arcadia.E005"]),
        ({**PRODUCTION, "PRODUCTION": True, "SITE_URL": "https://localhost"}, ["arcadia.W001", "arcadia.W002"]),
    ],
)
def test_a_bad_setting_is_a_system_check(settings, changed, found):
    for name, value in {"DATABASE_URL": "", "REDIS_URL": "", "PRODUCTION": False, **changed}.items():
        setattr(settings, name, value)
    assert [problem.id for problem in check_settings()] == found


@pytest.mark.parametrize("password", ["se#cret", "12#cret", "se/cret"])
def test_a_password_that_breaks_its_address_is_explained_and_not_printed(tmp_path, password):
    result = run(["arcadia", "check"], tmp_path, EMAIL_URL=f"smtp+tls://me:{password}@mail.invalid:587")
    assert (result.returncode, result.stderr.split(".")[0]) == (1, "EMAIL_URL cannot be read as an address")
    assert ("%23 for #" in result.stderr, "cret" in result.stderr) == (True, False)


def test_run_says_what_to_install_on_a_machine_with_neither_uv_nor_pip(tmp_path):
    shutil.copy(ROOT / "run", tmp_path)
    (tmp_path / "dirname").symlink_to(shutil.which("dirname"))
    result = subprocess.run([tmp_path / "run", "arcadia"], env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert (result.returncode, "python3-pip" in result.stderr) == (1, True)


def test_a_dump_is_the_same_in_every_encoding(campaign, tmp_path):
    campaign.name = "Sacrecœur 🗡️"
    campaign.save()
    call_command("dumpdata", "campaigns.campaign", output=str(tmp_path / "site.json"))
    assert (tmp_path / "site.json").read_bytes().isascii()
    type(campaign).objects.update(name="")
    call_command("loaddata", tmp_path / "site.json")
    campaign.refresh_from_db()
    assert campaign.name == "Sacrecœur 🗡️"
