"""A PostgreSQL and a Redis that belong to the tests, which may therefore break them."""

import os
import shlex
import shutil
import signal
import subprocess
from contextlib import ExitStack
from pathlib import Path

import redis
import yaml
from celery import Celery

from tests.hosting.processes import ROOT, free_port, running, wait_until

SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]


def command_of(service):
    command = SERVICES[service]["command"]
    return shlex.split(command) if isinstance(command, str) else command


def postgres_programs():
    """Their folder, which Debian keeps off the path."""
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return initdb and Path(initdb).resolve().parent


class Postgres:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.address = {"PGHOST": "127.0.0.1", "PGPORT": str(self.port), "PGUSER": "arcadia"}
        self.user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self.user:
            shutil.chown(folder, self.user)
        self.call("initdb", "--username", "arcadia", "--auth", "trust", "--encoding", "UTF8", "--no-sync")

    def url(self, database):
        return f"postgres://arcadia@127.0.0.1:{self.port}/{database}"

    def call(self, program, *arguments):
        own = {"PGDATA": "cluster", **self.address}
        subprocess.run(
            [postgres_programs() / program, *arguments], cwd=self.folder, env=own, user=self.user, check=True
        )

    def start(self):
        # Without fsync a commit still outlives the server, though not the machine.
        options = "-c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off"
        self.call("pg_ctl", "start", "--silent", "--log", "log", "--options", options)

    def crash(self):
        self.call("pg_ctl", "stop", "--silent", "--mode", "immediate")


class Redis:
    def __init__(self, folder):
        self.folder, self.port, self.process = folder, free_port(), ExitStack()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        own = ["--bind", "127.0.0.1", "--port", str(self.port), "--loglevel", "warning"]
        self.server = self.process.enter_context(running([*command_of("redis"), *own], self.folder))
        wait_until(lambda: self.call("PING"), despite=[redis.ConnectionError])

    def crash(self):
        self.process.close()

    def freeze(self):
        """It keeps its connections, and answers none."""
        self.server.send_signal(signal.SIGSTOP)

    def call(self, *command):
        with redis.Redis.from_url(self.url) as client:
            return client.execute_command(*command)

    def send(self, task, *arguments):
        with Celery(broker=self.url, set_as_current=False, fixups=[]) as app, app.connection_for_write() as broker:
            app.send_task(task, arguments, connection=broker)
