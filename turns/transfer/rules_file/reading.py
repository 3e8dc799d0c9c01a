"""Reading a rules file. It is data: each value must be of its figure's type, and within its limit."""

import io
import re
import tomllib
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from itertools import islice
from typing import Any

import msgspec
from msgspec import inspect

from arcadia.engine.figures import Figure, Route, faults
from arcadia.engine.old_tables import pinned
from arcadia.engine.tables import ABSENT, SWITCHES, Tables, all_tables, type_info
from arcadia.engine.upgrades import RELEASE, TABLES, numbered
from arcadia.text import has_control_characters
from turns.gazette.writing import topics
from turns.gazette.writing.book import Overlay
from turns.handbook.outline import choices
from turns.house_rules.draft import Draft, HouseRules
from turns.house_rules.lists import LISTS, LONGEST_KEY, MOST_ROWS, RESERVED
from turns.transfer.files import MEGABYTE, MovingError, text_of
from turns.transfer.rules_file.writing import FORMAT

LARGEST_FILE = MEGABYTE // 4
MOST_PROBLEMS = 10
MOST_ENTRIES = 500
ROW_KEY = re.compile(rf"[A-Za-z0-9][-\w]{{0,{LONGEST_KEY - 1}}}", re.ASCII)
OTHER_KEY = re.compile(r"[^.\x00-\x1f]{1,100}")
OF_A_TOPIC = re.compile(".{1,100}")
#: A line that begins a section or a value, and is not within another.
STATEMENT = re.compile(r"""^[ \t]*(\[+[\w"' ]|[\w"'][^=\n,{]*=)""", re.MULTILINE)
PLAIN: dict[type[inspect.Type], tuple[tuple[type, ...], str]] = {
    inspect.BoolType: ((bool,), "true or false"),
    inspect.IntType: ((int,), "a whole number, without quotation marks"),
    inspect.FloatType: ((int, float), "a number, without quotation marks"),
    inspect.StrType: ((str,), "text, in quotation marks"),
    inspect.StructType: ((dict,), "a section"),
    inspect.DictType: ((dict,), "a section"),
    inspect.VarTupleType: ((list,), "a list, in square brackets"),
    inspect.TupleType: ((list,), "a list, in square brackets"),
}

Problem = tuple[Route, str]


class RulesFile(msgspec.Struct):
    rules: HouseRules
    #: By topic. None for a change that leaves the campaign's as they are.
    wordings: dict[str, Overlay] | None = None


class Wordings(msgspec.Struct):
    """As the file has them."""

    lines: tuple[str, ...]
    replaces: bool = False


def read(content: bytes) -> RulesFile:
    text = text_of(content, "This is not text. A rules file is TOML, as House rules downloads it.")
    text = io.StringIO(text, newline=None).read()
    try:
        document = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise MovingError(f"This cannot be read as TOML: {error}.") from None

    def refuse(problems: Iterable[Problem], *section: str) -> None:
        found = [((*section, *route), words) for route, words in islice(problems, MOST_PROBLEMS)]
        if found:
            raise MovingError(
                "\n".join(f"Line {line_of(text, at)}, {'.'.join(map(str, at))}: {why}" for at, why in found)
            )

    refuse(heading_problems(document))
    release, written = document.get("release", RELEASE), document.get("rules", {})
    rules = TABLES.applied(written, release)
    refuse(unknown(rules, all_tables()), "rules")
    rules = {topic: as_meant(Figure.of(type_info(all_tables()[topic]), rules[topic])) for topic in rules}
    # The switches choose the tables that the rest is laid over.
    for topic in sorted(rules, key=lambda topic: topic != SWITCHES):
        table = all_tables()[topic]
        refuse(misfits(Figure.of(type_info(table), Tables(rules, release).document(table), (topic,))), "rules")
        refuse(unreadable(Tables(rules, release), topic), "rules")
    rules = rules if release == RELEASE else pinned(rules, release, upgraded=True)
    refuse(bad_keys(Draft(rules)), "rules")
    refuse(faults(Tables.under(rules)).items(), "rules")
    wordings = document.get("wordings", {})
    refuse(misfits(Figure.of(type_info(dict[str, Wordings]), wordings, ("wordings",)), OF_A_TOPIC))
    refuse(wording_problems(wordings), "wordings")
    own = {topic: Overlay(tuple(each["lines"]), each.get("replaces", False)) for topic, each in wordings.items()}
    return RulesFile(rules, {topic: each for topic, each in own.items() if each.wordings})


def wording_problems(wordings: dict[str, Any]) -> Iterator[Problem]:
    for topic, each in wordings.items():
        if len(each["lines"]) > topics.MOST_WORDINGS:
            yield (topic, "lines"), f"Give {topics.MOST_WORDINGS} wordings at most."
        for line in each["lines"]:
            if has_control_characters(line) or line.splitlines() != [line.strip()]:
                yield (topic, "lines"), "A wording is one line of plain text, with no space at either end."
            yield from (((topic, "lines"), fault) for fault in topics.faults(topic, line))


def heading_problems(document: dict[str, Any]) -> Iterator[Problem]:
    yield from unknown(document, ("format", "release", *RulesFile.__struct_fields__))
    if not document:
        raise MovingError("The file holds no rules.")
    if document.get("format", FORMAT) != FORMAT:
        yield ("format",), f"This site reads format {FORMAT}."
    release = document.get("release", RELEASE)
    if not (isinstance(release, str) and re.fullmatch(r"[0-9]{1,4}(\.[0-9]{1,4}){2}", release)):
        yield ("release",), f"Give a release, such as “{RELEASE}”."
    elif numbered(release) > numbered(RELEASE):
        yield ("release",), f"It is from release {release}, and this site has only {RELEASE}."
    if not isinstance(rules := document.get("rules", {}), dict):
        yield ("rules",), "Give a section."
    else:
        yield from ((("rules", topic), "Give a section.") for topic in rules if not isinstance(rules[topic], dict))


def unknown(given: Iterable[str], known: Iterable[str], route: Route = ()) -> Iterator[Problem]:
    for name in given:
        if name not in known:
            near = "".join(f" Did you mean “{each}”?" for each in get_close_matches(name.lower()[:100], known, n=1))
            yield (*route, name), f"There is nothing of this name.{near}"


def as_meant(figure: Figure) -> Any:
    """With a number out of its quotation marks, and a choice by its key however it is spelt. The rest is as it was."""
    match figure.kind, figure.value:
        case inspect.StructType(fields=fields), dict(given):
            kinds = {each.encode_name: each.type for each in fields}
            return {
                name: as_meant(Figure.of(kinds[name], each)) if name in kinds else each for name, each in given.items()
            }
        case inspect.DictType(value_type=kind), dict(given):
            return {key: as_meant(Figure.of(kind, each)) for key, each in given.items()}
        case inspect.VarTupleType(item_type=kind), list(given):
            return [as_meant(Figure.of(kind, each)) for each in given]
        case _, str(given) if given != ABSENT:
            if isinstance(figure.kind, inspect.IntType | inspect.FloatType) and re.fullmatch("-?[0-9]{1,9}", given):
                return int(given)
            names = choices(figure, Tables.under({})) or {}
            meant = (key for key, name in names.items() if given.casefold() in (str(key).casefold(), name.casefold()))
            return given if given in names else next(meant, given)
    return figure.value


def misfits(figure: Figure, keys: re.Pattern[str] = OTHER_KEY) -> Iterator[Problem]:
    """Where a value is not of its figure's type."""
    kind, value, route = figure.kind, figure.value, figure.path
    types, words = PLAIN.get(type(kind), ((str,), "text, in quotation marks"))
    if type(value) not in types or (isinstance(value, int | float) and not abs(value) < 10**12):
        yield route, f"Give {words}."
        return
    inner: Iterable[tuple[Any, inspect.Type]] = ()
    match kind:
        case inspect.LiteralType() if value not in kind.values:
            yield route, f"“{value}” is not one of: {', '.join(map(str, filter(None, kind.values)))}."
        case inspect.StructType():
            fields = {each.encode_name: each for each in kind.fields}
            yield from unknown(value, fields, route)
            if missing := [name for name, each in fields.items() if each.required and name not in value]:
                yield route, f"It lacks {', '.join(missing)}."
            inner = ((name, each.type) for name, each in fields.items() if name in value)
        case inspect.DictType() | inspect.VarTupleType() if len(value) > MOST_ENTRIES:
            yield route, f"Give {MOST_ENTRIES} entries at most."
        case inspect.DictType():
            yield from (
                ((*route, key), "A key has no full stop, and 100 letters at most.")
                for key in value
                if not keys.fullmatch(key)
            )
            inner = ((key, kind.value_type) for key in value)
        case inspect.VarTupleType():
            inner = ((at, kind.item_type) for at in range(len(value)))
        case inspect.TupleType():
            inner = zip(range(len(value)), kind.item_types, strict=False)
    for step, each in inner:
        yield from misfits(Figure.of(each, value[step], (*route, step)))


def unreadable(tables: Tables, topic: str) -> Iterator[Problem]:
    try:
        tables[all_tables()[topic]]
    except msgspec.ValidationError as error:
        words, _, at = str(error).partition(" - at ")
        section = re.findall(r"^`\$\.(\w+)", at) or re.findall(r"`(\w+)`", words)
        yield (topic, *section[:1]), re.sub("`(.*?)`", r"“\1”", words) + "."


def bad_keys(draft: Draft) -> Iterator[Problem]:
    for listing in LISTS.values():
        route, names = (listing.topic, *listing.path), listing.names(draft)
        if not 0 < len(names) <= MOST_ROWS:
            yield route, f"Give from 1 to {MOST_ROWS} {listing.title.lower()}."
        for key in sorted(names.keys() - listing.standard_keys({})) if not listing.is_place else ():
            if key in RESERVED or not ROW_KEY.fullmatch(key):
                yield (*route, key), f"Give it another key, of up to {LONGEST_KEY} plain letters, digits and hyphens."


def line_of(text: str, route: Route) -> int:
    """That of the statement by which as much of the route as the file has is there. TOML's reader keeps no lines."""

    def depth(end: int) -> int:
        try:
            value: Any = tomllib.loads(text[:end])
        except ValueError:
            return -1
        for reached, step in enumerate(route):
            try:
                value = value[step]
            except (LookupError, TypeError):
                return reached
        return len(route)

    starts, whole = [each.start() for each in STATEMENT.finditer(text)] or [0], depth(len(text))
    ends = [*starts[1:], len(text)]
    return text.count("\n", 0, starts[bisect_left(ends, True, key=lambda end: depth(end) >= whole)]) + 1
