"""Reads a man's month by the reasons in his ledger, so that a test need not add up his whole month."""


def lines(paris, name, *reasons):
    every = (line for entry in paris.entries(name) for line in entry.lines)
    return [line for line in every if any(reason in line.reason for reason in reasons)]


def crowns(paris, name, *reasons):
    return sum(line.crowns for line in lines(paris, name, *reasons))


def status(paris, name, *reasons):
    return sum(line.status for line in lines(paris, name, *reasons))
