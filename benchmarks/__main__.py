"""Measures Arcadia on a site of its own: on SQLite, or in a new database on the server that DATABASE_URL names."""

import argparse
import subprocess
import sys
from importlib import import_module

from benchmarks.site import scratch_site

MEASURES = ("month", "shortcuts", "age", "pages", "rush", "workers")

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("measures", nargs="*", metavar="MEASURE", help=f"Any of {', '.join(MEASURES)}; all unless given.")
chosen = parser.parse_args().measures or MEASURES
if unknown := set(chosen) - set(MEASURES):
    parser.error(f"There is no measure “{unknown.pop()}”.")

if len(chosen) > 1:
    # Each has a site of its own, or its servers would be busy with the campaigns that another had left.
    statuses = [subprocess.call([sys.executable, "-m", "benchmarks", name]) for name in chosen]
    sys.exit(any(statuses))

missed = False
with scratch_site():
    # Imported only now, because a measure imports models, and they need the site.
    for figure in import_module(f"benchmarks.{chosen[0]}").measure():
        print(figure, flush=True)
        missed |= figure.missed
sys.exit(missed)
