"""Measures Arcadia on a site of its own: on SQLite, or in a new database on the server that DATABASE_URL names."""

import argparse
import sys
from importlib import import_module

from benchmarks.site import scratch_site

MEASURES = ("month", "shortcuts", "age", "pages", "rush", "workers")

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("measures", nargs="*", metavar="MEASURE", help=f"Any of {', '.join(MEASURES)}; all unless given.")
chosen = parser.parse_args().measures or MEASURES
if unknown := set(chosen) - set(MEASURES):
    parser.error(f"There is no measure “{unknown.pop()}”.")

missed = False
with scratch_site():
    for name in chosen:
        # Imported only now, because a measure imports models, and they need the site.
        for figure in import_module(f"benchmarks.{name}").measure():
            print(figure, flush=True)
            missed |= figure.missed
sys.exit(missed)
