from arcadia.engine.dice import Dice
from arcadia.engine.rewinding import RewindableWorld
from arcadia.engine.snapshot import digest
from arcadia.engine.world import World
from characters.month import Month
from turns.resolver import resolve
from turns.simulation.campaigns import in_memory


def test_a_world_that_is_rewound_plays_as_a_new_one_does():
    *_, last = in_memory(12, 5)
    start = last.world.began
    world = RewindableWorld(start)
    for seed in "abcd":
        again, fresh = (
            resolve(Month(last.date, each, last.tables, Dice(seed, seed), last.sheets))
            for each in (world, World(start))
        )
        assert digest(again.world.snapshot()) == digest(fresh.world.snapshot()) != digest(start)
        assert again.chronicle.entries == fresh.chronicle.entries
        world.rewind()
        assert digest(world.snapshot()) == digest(start)
