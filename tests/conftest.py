"""The fixed cast of every view test, and the settings that differ under test. Plain `client` is not signed in."""

import gc
import os
import sqlite3
from contextlib import closing
from hashlib import sha256
from pathlib import Path

import pytest
from django.conf import settings
from django.core.cache import cache
from django.test import Client, override_settings

from arcadia.campaigns.models import Role
from arcadia.engine.garbage import collect_seldom
from tests.arcadia.factories import CampaignFactory, MembershipFactory, UserFactory

SLOW_FOLDERS = ("browser", "hosting")
DATABASE_FIXTURES = {"db", "transactional_db", "live_server", "django_db_setup"}


def pytest_collection_finish():
    collect_seldom()
    gc.freeze()  # The modules and the tests themselves last as long as the run.


def pytest_xdist_auto_num_workers(config):
    """The whole suite is spread over the cores. A part of it, named on the command line, starts sooner without."""
    return 0 if config.args_source == config.ArgsSource.ARGS or config.option.keyword else None


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Slow tests run only when asked for: by `-m`, or by naming their file or folder."""
    for item in items:
        if item.path.parent.name in SLOW_FOLDERS:
            item.add_marker(pytest.mark.slow)
        if DATABASE_FIXTURES.intersection(item.fixturenames) or item.get_closest_marker("django_db"):
            item.add_marker(pytest.mark.database)
        if DATABASE_FIXTURES.intersection(item.fixturenames) == {"django_db_setup"} and not item.get_closest_marker(
            "django_db"
        ):
            # Or, run alone, it would be given no test database, and so would have the developer's own.
            item.add_marker(pytest.mark.django_db)
    named = {Path(config.invocation_params.dir, each.partition("::")[0]).resolve() for each in config.args}
    everything = config.args_source != config.ArgsSource.ARGS or named.intersection(Path(__file__).parents)
    if everything and not config.option.markexpr:
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.fixture(scope="session", autouse=True)
def _test_settings():
    with override_settings(
        CACHES={"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}},
        CELERY_TASK_ALWAYS_EAGER=True,
        PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],
        SECURE_SSL_REDIRECT=False,
        WHITENOISE_AUTOREFRESH=True,  # Or each test client would index every static file.
    ):
        yield


@pytest.fixture(autouse=True)
def _empty_cache(_test_settings):
    cache.clear()


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings_parallel_suffix, tmp_path_factory):
    database = settings.DATABASES["default"]
    database["CONN_MAX_AGE"] = 0  # A server thread's idle connection would keep the database from being dropped.
    if not settings.DATABASE_URL:
        # A file, so that threads have their own connections and real locks.
        database["TEST"]["NAME"] = str(tmp_path_factory.mktemp("database") / "test.sqlite3")
        database["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"


@pytest.fixture(scope="session")
def django_db_keepdb():
    return not settings.DATABASE_URL


@pytest.fixture(scope="session")
def _migrated(request, django_db_modify_db_settings):
    """An empty SQLite database is kept between runs, and migrated anew only when a migration or a library changes."""
    root = request.config.rootpath
    sources = [root / "uv.lock", *sorted(root.glob("[a-z]*/**/migrations/*.py"))]
    name = sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()
    kept = request.config.cache.mkdir("databases") / name
    if kept.exists() and not settings.DATABASE_URL:
        Path(settings.DATABASES["default"]["TEST"]["NAME"]).write_bytes(kept.read_bytes())
    return kept


@pytest.fixture(scope="session")
def django_db_setup(_migrated, django_db_setup):
    if not settings.DATABASE_URL and not _migrated.exists():
        part = _migrated.with_suffix(f".{os.getpid()}")
        with closing(sqlite3.connect(settings.DATABASES["default"]["NAME"])) as database:
            database.execute("VACUUM INTO ?", [str(part)])
        part.replace(_migrated)


@pytest.fixture(scope="session")
def missing():
    """Call it when a browser or server is not there: the test is skipped, but in CI it fails."""
    return lambda what: (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not available.")


@pytest.fixture
def campaign(db):
    return CampaignFactory(slug="paris")


@pytest.fixture
def other_campaign(db):
    return CampaignFactory(slug="lyon")


@pytest.fixture
def gm(campaign):
    return MembershipFactory(campaign=campaign, user__username="treville", role=Role.GM).user


@pytest.fixture
def player(campaign):
    return MembershipFactory(campaign=campaign, user__username="alice").user


@pytest.fixture
def rival_player(campaign):
    return MembershipFactory(campaign=campaign, user__username="bob").user


@pytest.fixture
def other_gm(other_campaign):
    return MembershipFactory(campaign=other_campaign, user__username="rochefort", role=Role.GM).user


@pytest.fixture
def stranger(db):
    """Has an account, and belongs to no campaign."""
    return UserFactory(username="stranger")


@pytest.fixture
def client_of(db):
    def signed_in(user):
        client = Client()
        client.force_login(user)
        return client

    return signed_in


@pytest.fixture
def gm_client(client_of, gm):
    return client_of(gm)


@pytest.fixture
def player_client(client_of, player):
    return client_of(player)


@pytest.fixture
def rival_client(client_of, rival_player):
    return client_of(rival_player)


@pytest.fixture
def other_gm_client(client_of, other_gm):
    return client_of(other_gm)


@pytest.fixture
def stranger_client(client_of, stranger):
    return client_of(stranger)
