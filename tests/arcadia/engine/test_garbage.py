import gc
import subprocess
import sys

import pytest
from celery import signals

from arcadia.engine.garbage import collect_seldom, uncollected

WEB_PROCESS = """
import gc
before = gc.get_threshold()
import arcadia.wsgi
from arcadia.engine.garbage import uncollected
with uncollected():
    print(gc.isenabled(), gc.get_threshold() == before)
"""


@pytest.mark.slow
def test_a_process_that_serves_pages_leaves_the_collector_alone_even_for_a_month():
    assert subprocess.check_output([sys.executable, "-c", WEB_PROCESS], text=True) == "True True\n"


@pytest.fixture
def pythons_threshold():
    before = gc.get_threshold()
    gc.set_threshold(700)
    yield
    gc.set_threshold(*before)


def test_a_worker_pauses_the_collector_for_a_month(pythons_threshold):
    assert collect_seldom in [receiver() for _, receiver in signals.worker_init.receivers]
    collect_seldom()
    with uncollected():
        assert not gc.isenabled()
    assert gc.isenabled()
