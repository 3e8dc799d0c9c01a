"""The order that each release's manual builds works on today's code."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MANUALS = [*Path(__file__).parent.glob("*.orders.md"), ROOT / "docs" / "orders.md"]
FILE = re.compile(r"^```\w+\n(?:# (\S+)\n|\{# (\S+) #\})(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.mark.slow
@pytest.mark.parametrize("manual", MANUALS, ids=lambda path: path.name)
def test_the_worked_example_passes_its_test_and_the_checks(manual, tmp_path):
    copy = shutil.copytree(ROOT, tmp_path / "copy", ignore=shutil.ignore_patterns(".*"))
    for path, template, text in FILE.findall(manual.read_text(encoding="utf-8")):
        with (copy / (path or template)).open("a", encoding="utf-8") as file:
            file.write(text)
    for command in (["-m", "pytest", "-q", "tests/society/test_alms.py"], ["manage.py", "check"]):
        ran = subprocess.run([sys.executable, *command], cwd=copy, capture_output=True, text=True, check=False)
        assert ran.returncode == 0, ran.stdout + ran.stderr
