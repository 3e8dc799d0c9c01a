"""What every file that comes in has in common."""

from pathlib import Path
from typing import IO

from turns.desk.chair import DeskError

MEGABYTE = 1024**2


class MovingError(DeskError):
    """A file is refused, or cannot be made. The message names the cause."""


def contents(file: IO[bytes], most: int) -> bytes:
    content = file.read(most + 1)
    if len(content) > most:
        raise MovingError(f"The file is too large: the limit is {most // MEGABYTE} MB.")
    if not content:
        raise MovingError("The file is empty.")
    return content


def contents_at(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            return contents(file, most)
    except OSError as error:
        raise MovingError(f"Cannot read {path}: {error.strerror}.") from None
