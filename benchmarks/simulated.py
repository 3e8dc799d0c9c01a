import json
import os
import subprocess
from typing import NamedTuple


class Simulated(NamedTuple):
    #: For each month, from closing to published.
    seconds: list[float]
    queries: list[int]
    peak_megabytes: float


def simulate(slug: str, characters: int, months: int) -> Simulated:
    """In a process of its own, so that its memory can be told apart."""
    command = f"arcadia simulate {slug} --characters {characters} --months {months} --seed 1 --json"
    with subprocess.Popen(command.split(), stdout=subprocess.PIPE) as process:
        assert process.stdout
        played = json.load(process.stdout)["months"]
        usage = os.wait4(process.pid, 0)[2]
    return Simulated([each["seconds"] for each in played], [each["queries"] for each in played], usage.ru_maxrss / 1024)
