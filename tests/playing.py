"""Plays a few lines of a scenario, with chosen dice, for a test of one rule.

paris = play(man("Armand", sl=5, week1=order("court", lady="Marie")), lady=[{"name": "Marie"}], dice={"courting": 4})
assert paris["Armand"]["mistress"] == "Marie"
"""

from collections import defaultdict

import msgspec

from arcadia.engine.dice import Dice
from arcadia.engine.world import World
from characters.models import Character
from characters.month import Month
from turns.resolver import resolve
from turns.rules import sheets
from turns.simulation.scenarios.file import Man, Scenario
from turns.simulation.scenarios.play import Play, read_sheet

ATTRIBUTES = {field.encode_name for field in msgspec.structs.fields(Man)}
LISTS = {"affairs", "week1", "week2", "week3", "week4"}


def order(do, **options):
    return {"do": do, **options}


def sheet(**parts):
    return {key: [value] if key in LISTS and isinstance(value, dict) else value for key, value in parts.items()}


def man(name, **given):
    """A scenario's character; whatever is not one of his attributes is a part of his sheet."""
    orders = sheet(**{key: value for key, value in given.items() if key not in ATTRIBUTES})
    return {"name": name, "orders": orders, **{key: value for key, value in given.items() if key in ATTRIBUTES}}


class Loaded(dict):
    """Set dice by `purpose` or `who/purpose`. A list gives successive rolls, and its last repeats."""

    def __init__(self, totals):
        super().__init__(totals)
        self.used = defaultdict(int)

    def name_of(self, key):
        _, who, purpose = key.rpartition("/")[0].split("/", 2)
        return next((name for name in (f"{who}/{purpose}", purpose) if dict.__contains__(self, name)), None)

    def __contains__(self, key):
        return self.name_of(key) is not None

    def __getitem__(self, key):
        name = self.name_of(key)
        totals = super().__getitem__(name)
        self.used[name] += 1
        return totals[min(self.used[name], len(totals)) - 1] if isinstance(totals, list) else totals


class Paris:
    """A staged scenario. Change `month.world` as needed, then `play()` one month at a time."""

    def __init__(self, *characters, **scenario):
        self.script = Play(msgspec.convert({"character": characters, **scenario}, Scenario))
        self.month = self.script.opening()
        self.date = self.month.date

    def play(self, dice=None, orders=None, judgements=None, seed="seed"):
        """`orders` replaces those men's sheets from now on; `None` for a sheet makes him absent."""
        script = self.script
        for name, parts in (orders or {}).items():
            script.sheets[name] = None if parts is None else read_sheet(name, sheet(**parts))
        rolls = Dice(f"{seed}{self.date.iso}", f"secret{seed}{self.date.iso}", Loaded(dice or {}))
        given = {name: each for name, each in script.sheets.items() if each is not None}
        self.month = Month(
            self.date, World(self.month.world.snapshot()), script.tables, rolls, given, judgements, fixed=script.fixed
        )
        resolve(self.month)
        self.date += 1
        return self

    def __getitem__(self, name):
        """His facts, as a scenario's expectations name them."""
        return self.script.facts_after(self.month)[name]

    def man(self, name):
        return self.month.world.keyed(Character)[name]

    def entries(self, name):
        return self.month.chronicle.entries[name]

    def told(self, name):
        """The kinds of event in his report."""
        return [entry.kind for entry in self.entries(name) if entry.kind]

    def report(self, name):
        return "\n".join(entry.text for entry in self.entries(name) if entry.text)

    def roll(self, name, purpose):
        return next(roll for entry in self.entries(name) for roll in entry.rolls if roll.purpose == purpose)

    def news(self):
        return [type(news.event).__name__ for news in self.month.chronicle.news]

    def refusal(self, name, do, **options):
        """Why he could not give this order as the world now stands."""
        given = msgspec.convert(options, sheets.catalogue(sheets.Order)[do])
        return given.refusal(self.month, self.man(name))


def play(*characters, dice=None, months=1, judgements=None, **scenario):
    paris = Paris(*characters, **scenario)
    for _ in range(months):
        paris.play(dice, judgements=judgements)
    return paris
