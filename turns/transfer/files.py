"""What every file that comes in or goes out has in common."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

import charset_normalizer

from arcadia.errors import RefusedError

MEGABYTE = 1024**2


class MovingError(RefusedError):
    """A file is refused, or cannot be made. The message names the cause."""


def contents(file: IO[bytes], most: int) -> bytes:
    content = file.read(most + 1)
    if len(content) > most:
        raise MovingError(f"The file is too large: the limit is {most / MEGABYTE:g} MB.")
    if not content:
        raise MovingError("The file is empty.")
    return content


def text_of(content: bytes, otherwise: str) -> str:
    text = charset_normalizer.from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if text is None:
        raise MovingError(otherwise)
    return str(text)


def contents_at(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            return contents(file, most)
    except OSError as error:
        raise MovingError(f"Cannot read {path}: {error.strerror}.") from None


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A file for its owner's eyes only, which takes the place of `path` once it is whole."""
    try:
        if path.exists() and not path.is_file():  # A pipe or a device, such as /dev/stdout
            with path.open("wb") as stream:
                yield stream
            return
        with TemporaryDirectory(dir=path.resolve().parent) as folder:
            draft = Path(folder, path.name)
            draft.touch(mode=0o600)
            with draft.open("wb") as file:
                yield file
            draft.replace(path.resolve())
    except OSError as error:
        raise MovingError(f"Cannot write {path}: {error.strerror}.") from None
