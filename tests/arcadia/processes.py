"""Runs the project's own programs as an operator would, with none of the test run's settings."""

import os
import socket
import subprocess
import sysconfig
import time
from contextlib import contextmanager, suppress

import httpx

SETTINGS = {"DATABASE_URL", "REDIS_URL", "SECRET_KEY", "SITE_URL", "EMAIL_URL", "DJANGO_SETTINGS_MODULE"}


def environment(folder, **settings):
    inherited = {name: value for name, value in os.environ.items() if name not in SETTINGS}
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    return {**inherited, "PATH": path, "ARCADIA_DATA_DIR": str(folder / "data"), **settings}


def run(command, folder, **settings):
    return subprocess.run(command, cwd=folder, env=environment(folder, **settings), capture_output=True, text=True)


@contextmanager
def running(command, folder, **settings):
    with subprocess.Popen(command, cwd=folder, env=environment(folder, **settings)) as process:
        try:
            yield process
        finally:
            process.terminate()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until_healthy(site, seconds=120):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(httpx.TransportError):
            if httpx.get(f"{site}/healthz", trust_env=False).is_success:
                return
        time.sleep(0.2)
    raise AssertionError(f"{site} never became healthy.")
