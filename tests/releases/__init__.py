"""What each release stored: its standard tables, a database, and what that showed.

None of these files is ever changed. `./run python -m tests.releases` writes this release's, with its export and
the layout of its snapshots.
"""
