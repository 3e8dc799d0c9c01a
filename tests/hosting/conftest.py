"""These tests bring their own servers, so they are the same whichever database the rest of the suite is run on."""

import shutil
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch
from uuid import uuid4

import environ
import pytest
from django.db import connections

from tests.hosting.processes import ROOT, run
from tests.hosting.servers import Postgres, Redis, command_of, postgres_programs

KEY = "0123456789" * 6


@pytest.fixture(scope="session")
def postgres(missing, tmp_path_factory):
    """Its database `migrated` is the pattern for each test's own."""
    if not postgres_programs():
        missing("PostgreSQL's initdb")
    with TemporaryDirectory() as folder:  # Not one of pytest's, which no other user may enter.
        server = Postgres(Path(folder))
        server.start()
        try:
            server.call("createdb", "migrated")
            migration = run(command_of("migrate"), tmp_path_factory.mktemp("cwd"), DATABASE_URL=server.url("migrated"))
            assert migration.returncode == 0, migration.stderr
            yield server
        finally:
            server.crash()


@pytest.fixture
def redis(missing, tmp_path):
    if not shutil.which("redis-server"):
        missing("redis-server")
    server = Redis(tmp_path)
    with server.process:
        server.start()
        yield server


@pytest.fixture
def use_database(django_db_blocker):
    """Call it with a URL, and for the rest of the test the models are those of that database."""

    @contextmanager
    def using(url):
        usual = connections["default"]
        with patch.dict(
            connections.settings, connections.configure_settings({"default": environ.Env.db_url_config(url)})
        ):
            connections["default"] = connections.create_connection("default")
            try:
                yield
            finally:
                connections["default"].close()
                connections["default"] = usual

    with django_db_blocker.unblock(), ExitStack() as stack:
        yield lambda url: stack.enter_context(using(url))


@pytest.fixture
def new_database(postgres):
    def url_of_another(template="migrated"):
        name = uuid4().hex
        postgres.call("createdb", "--template", template, name)
        return postgres.url(name)

    return url_of_another


@pytest.fixture(scope="session")
def migrated_data_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("embedded")
    assert run(["arcadia", "migrate"], folder).returncode == 0
    return folder / "data"


@pytest.fixture
def embedded(migrated_data_folder, use_database, tmp_path):
    """The data folder of an embedded site, whose database the test's models are."""
    folder = shutil.copytree(migrated_data_folder, tmp_path / "data")
    use_database(f"sqlite:///{folder}/arcadia.sqlite3")
    return folder


@pytest.fixture
def production(new_database, redis, use_database):
    """The environment of a production site, whose database the test's models are."""
    url = new_database()
    use_database(url)
    return {"DATABASE_URL": url, "REDIS_URL": redis.url, "SECRET_KEY": KEY, "PYTHONPATH": str(ROOT)}
