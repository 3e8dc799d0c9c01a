"""A site that lasts for one run, and the processes that serve it."""

import os
import secrets
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

import django
import psycopg
from django.core.management import call_command
from django.db import connections

PATIENCE = 300


@contextmanager
def scratch_site() -> Iterator[None]:
    with ExitStack() as stack:
        os.environ.pop("REDIS_URL", None)
        os.environ.update(
            ARCADIA_DATA_DIR=stack.enter_context(tempfile.TemporaryDirectory()),
            DJANGO_SETTINGS_MODULE="arcadia.settings",
            EMAIL_URL="dummymail://",
            SECRET_KEY=secrets.token_hex(32),
            SITE_URL="http://127.0.0.1",
        )
        if server := os.environ.get("DATABASE_URL"):
            os.environ["DATABASE_URL"] = stack.enter_context(scratch_database(server))
        django.setup()
        stack.callback(connections.close_all)
        call_command("migrate", verbosity=0)
        yield


@contextmanager
def scratch_database(server: str) -> Iterator[str]:
    name = f"arcadia_benchmark_{secrets.token_hex(4)}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(server)._replace(path=name).geturl()
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(done: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not done():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still waiting after {PATIENCE} seconds.")
        time.sleep(0.1)


@contextmanager
def running(command: str, **settings: str) -> Iterator[None]:
    with subprocess.Popen(command.split(), env=os.environ | settings, stdout=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.terminate()


@contextmanager
def redis() -> Iterator[str]:
    """Its address, which as REDIS_URL puts a process in production mode."""
    port = free_port()
    with running(f"redis-server --bind 127.0.0.1 --port {port} --dir {os.environ['ARCADIA_DATA_DIR']}"):
        wait_until(lambda: listening(port))
        yield f"redis://127.0.0.1:{port}/0"
