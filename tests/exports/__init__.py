"""A campaign as each release exported it. Every later release must open them all, so none is ever changed.

`./run python -m tests.releases` writes this release's.
"""
