"""Runs the project's own programs as an operator would, with none of the test run's settings."""

import os
import signal
import socket
import subprocess
import sysconfig
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

ROOT = Path(__file__).parents[2]
SETTINGS = {"DATABASE_URL", "REDIS_URL", "SECRET_KEY", "SITE_URL", "EMAIL_URL", "DJANGO_SETTINGS_MODULE"}
#: In seconds. Only a test that is failing waits this long.
PATIENCE = 180


def environment(folder, **settings):
    inherited = {name: value for name, value in os.environ.items() if name not in SETTINGS}
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    return {**inherited, "PATH": path, "ARCADIA_DATA_DIR": str(folder / "data"), **settings}


def run(command, folder, **settings):
    return subprocess.run(command, cwd=folder, env=environment(folder, **settings), capture_output=True, text=True)


@contextmanager
def running(command, folder, stdout=None, **settings):
    """Leaving the block is `kill -9`, for the program and every child of its own."""
    env = environment(folder, **settings)
    with subprocess.Popen(command, cwd=folder, env=env, stdout=stdout, process_group=0) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, *, despite=(), every=0.1):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(*despite):
            if condition():
                return
        time.sleep(every)
    raise AssertionError(f"{condition} never came true.")


def wait_for_page(address):
    wait_until(lambda: httpx.get(address, trust_env=False).is_success, despite=[httpx.TransportError])
