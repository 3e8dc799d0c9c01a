import sys
from types import ModuleType

import pytest
from django.core import checks

from arcadia.engine import rooms
from arcadia.engine.hooks import Hook
from arcadia.engine.tables import Tables
from characters import hooks
from turns import phases
from turns.checks import check_game, shared_keys, unjoined_functions, unknown_columns
from turns.handbook.proofreading import unknown_figures

IMPORTS = """
from arcadia.engine.events import Event
from arcadia.engine.tables import Table
from characters import hooks
from characters.order import Affair
from characters.petitions import Policy
from characters.sheet import Part
"""


@pytest.fixture
def add_module(monkeypatch):
    """Puts a module into a room for one test. The hooks are copies, so that what joins them does not outlast it."""
    for name, hook in list(vars(hooks).items()):
        if isinstance(hook, Hook):
            copy = Hook(hook.key, hook.room, joined_by_name=hook.joined_by_name)
            copy.joined += hook.joined
            monkeypatch.setattr(hooks, name, copy)

    def add(name, source):
        module, others = ModuleType(name), rooms.modules
        monkeypatch.setitem(sys.modules, name, module)
        exec(IMPORTS + source, vars(module))
        monkeypatch.setattr(rooms, "modules", lambda room: others(room) + (module,) * (room == name.split(".")[1]))
        return module

    return add


def test_the_game_passes_the_checks_that_it_registers():
    assert check_game in checks.registry.registry.get_checks()
    assert check_game() == []


@pytest.mark.parametrize(
    ("module", "source", "start"),
    [
        ("domains.orders.alms", "class Borrow(Affair):\n label = 'Borrow'", "The order key “borrow” belongs to"),
        ("domains.events.alms", "class Rose(Event): pass", "The event key “Rose” belongs to"),
        ("domains.events.alms", "class Alms(Event):\n key = 'duels.Killed'", "The event key “duels.Killed” belongs"),
        ("domains.tables.ladies", "class Others(Table): pass", "The table key “ladies” belongs to"),
        ("domains.orders.alms", "class Alms(Part):\n key = 'duel'", "The part key “duel” belongs to"),
        ("domains.rules.alms", "P = Policy('shirk', 'Shirk', False)", "The policy key “shirk” belongs to"),
    ],
)
def test_a_second_holder_of_a_key_is_an_error(add_module, module, source, start):
    add_module(module, source)
    [error] = shared_keys()
    assert (error.id, error.msg[: len(start)]) == ("turns.E001", start)


def test_two_steps_or_two_hooks_may_not_share_a_key(add_module, monkeypatch):
    second = add_module("domains.rules.lottery", "def draw_lottery(month): pass").draw_lottery
    monkeypatch.setattr(phases, "PHASES", [*phases.PHASES, phases.Phase("Again", [second])])
    monkeypatch.setattr(hooks, "wages", Hook("income", "rules"), raising=False)
    assert [error.msg.split(" belongs")[0] for error in shared_keys()] == [
        "The step key “lottery.draw_lottery”",
        "The hook key “income”",
    ]


def test_an_unknown_column_is_an_error(add_module):
    add_module("society.events.alms", "class GaveAlms(Event):\n column = 'chruch'")
    assert [error.msg for error in unknown_columns()] == ["The gazette has no column “chruch”."]


@pytest.mark.parametrize(
    ("source", "unknown"),
    [
        ("{{ lottery.price|intcomma }}", []),
        ("{{ lottery.prise|intcomma }}", ["lottery.prise"]),
        ("{{ lotery.price }}", ["lotery.price"]),
        ("{{ lottery.price|add:lottery.fee }}", ["lottery.fee"]),
        ("{% if not switches.holding and lottery.price %}{% endif %}", ["switches.holding"]),
        ("{% if lottery.price %}{% else %}{{ lottery.prise }}{% endif %}", ["lottery.prise"]),
        ("{% for club in clubs.clubs.values %}{{ club.name }}{{ club.due }}{% endfor %}", ["club.due"]),
        ("{% for key, club in clubs.club.items %}{{ club.name }}{% endfor %}", ["clubs.club.items"]),
        ("{% with draw=lottery %}{{ draw.prise }}{% endwith %}", ["draw.prise"]),
        ('{% table "clubs.club" %}', ["clubs.club"]),
    ],
)
def test_a_misspelt_figure_is_found_wherever_it_stands(source, unknown):
    assert unknown_figures(source, Tables.under({})) == unknown


@pytest.mark.parametrize(
    ("room", "name"), [("rules", "income"), ("rules", "upkeep"), ("rules", "standing"), ("rivals", "plan")]
)
def test_four_hooks_are_joined_by_a_bare_name(add_module, room, name):
    module = add_module(f"society.{room}.alms", f"def {name}(*arguments): pass")
    assert list(getattr(hooks, name)).count(getattr(module, name)) == 1
    assert list(unjoined_functions()) == []


def test_any_other_hook_is_joined_by_its_decorator_and_a_namesake_is_warned_of(add_module):
    module = add_module("society.rules.alms", "def vacate(*_): pass\n@hooks.vacate.join\ndef stop_giving(*_): pass")
    assert [each for each in hooks.vacate if each.__module__ == module.__name__] == [module.stop_giving]
    assert [(each.id, each.obj) for each in unjoined_functions()] == [("turns.W001", "society.rules.alms.vacate")]


def test_joining_from_the_wrong_room_is_an_error(add_module):
    add_module("society.orders.alms", "@hooks.income.join\ndef alms(month, man): pass")
    assert [(each.id, each.obj) for each in unjoined_functions()] == [("turns.E004", "society.orders.alms.alms")]
