"""An export as bytes: its format, its layout, its checksum, and the limits on what is read."""

import json
from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import Any

import msgspec

from turns.transfer.files import MEGABYTE, MovingError

#: Raise it when an earlier release would misread what this one writes. Every earlier format must still be read.
FORMAT = 1
LARGEST_FILE = 500 * MEGABYTE
#: Of a month, or of any other part. It bounds the memory that reading takes, as the file's size does not.
MOST_VALUES = 3_000_000
#: An export spends twice as many on each, since every field is named.
LEAST_BYTES_A_VALUE = 10
MOST_MONTHS = 2400
DEEPEST = 32
LONGEST_LINE = 1000
TOO_DEEP = f"The file is damaged: it is nested more than {DEEPEST} deep."

Plain = dict[str, Any]


def canonical(part: Plain) -> bytes:
    return json.dumps(part, sort_keys=True, separators=(",", ":")).encode()


def as_text(head: Plain, months: Iterable[Plain]) -> Iterator[bytes]:
    """A month at a time, so that a long campaign is never all in memory."""
    head = {"format": FORMAT, **head}
    checksum = sha256(canonical(head))
    yield laid_out(head).removesuffix(b"}").rstrip() + b',\n "months": ['
    for at, month in enumerate(months):
        checksum.update(canonical(month))
        yield b"," * bool(at) + b"\n  " + laid_out(month, indent=2)
    yield b'\n ],\n "checksum": "%s"\n}\n' % checksum.hexdigest().encode()


def laid_out(value: Any, indent: int = 0) -> bytes:
    """Whatever is short has one line, so that a row reads, greps and diffs as a row."""
    line = msgspec.json.encode(value)
    if len(line) <= LONGEST_LINE or not isinstance(value, dict | list):
        return msgspec.json.format(line, indent=0)
    if isinstance(value, dict):
        items = [msgspec.json.encode(name) + b": " + laid_out(each, indent + 1) for name, each in value.items()]
    else:
        items = [laid_out(each, indent + 1) for each in value]
    margin = b"\n" + b" " * indent
    return line[:1] + b",".join(margin + b" " + item for item in items) + margin + line[-1:]


class FormatHeader(msgspec.Struct):
    format: Any = None


class Sections(msgspec.Struct):
    months: list[msgspec.Raw]
    checksum: str = ""


class Text:
    """A file that is JSON of a known format, with its months still unread."""

    def __init__(self, content: bytes) -> None:
        try:
            whole = content.decode(json.detect_encoding(content))
            check_count(whole.count(","), most=max(MOST_VALUES, len(whole) // LEAST_BYTES_A_VALUE))
            check_format(msgspec.json.decode(whole, type=FormatHeader).format)
            sections = msgspec.json.decode(whole, type=Sections)
            parts = msgspec.json.decode(whole, type=dict[str, msgspec.Raw])
        except UnicodeError:
            raise MovingError("The file is damaged, or is not an export: it is not JSON text.") from None
        except msgspec.DecodeError as error:
            raise MovingError(f"The file is damaged, or is not an export: {error}.") from None
        except RecursionError:
            raise MovingError(TOO_DEEP) from None
        if len(sections.months) > MOST_MONTHS:
            raise MovingError(f"The export is too large: it has more than {MOST_MONTHS:,} months.")
        self.checksum, self._months = sections.checksum, sections.months
        self.head = {name: plain(part) for name, part in parts.items() if name not in Sections.__struct_fields__}
        self._found = sha256(canonical(self.head))

    def months(self) -> Iterator[Plain]:
        for month in map(plain, self._months):
            self._found.update(canonical(month))
            yield month

    def is_altered(self) -> bool:
        """Ask once the months have been read."""
        return self.checksum not in ("", self._found.hexdigest())


def check_format(number: object) -> None:
    if type(number) is not int or number < 1:
        raise MovingError("This is not an export of a campaign: it has no format number.")
    if number > FORMAT:
        raise MovingError(f"The export is in format {number}, newer than this release's {FORMAT}. Upgrade Arcadia.")


def check_count(commas: int, most: int) -> None:
    if commas > most:
        raise MovingError(f"The export is too large: it has more than {most:,} values.")


def plain(part: msgspec.Raw) -> Any:
    check_count(bytes(part).count(b","), MOST_VALUES)
    try:
        value = msgspec.json.decode(part)
    except (msgspec.DecodeError, RecursionError) as error:
        raise MovingError(f"The file is damaged: {error}.") from None
    level: list[Any] = [[value]]
    for _ in range(DEEPEST):
        inner = (each.values() if isinstance(each, dict) else each for each in level)
        level = [each for values in inner for each in values if isinstance(each, dict | list)]
    if level:
        raise MovingError(TOO_DEEP)
    return value
