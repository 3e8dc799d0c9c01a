"""The player rules: `templates/APP/rules/TOPIC.md`, filled in with one campaign's own figures."""

import re
from difflib import SequenceMatcher
from functools import cache, lru_cache
from html import unescape
from pathlib import Path
from typing import NamedTuple

import msgspec
import nh3
from django.conf import settings
from django.template import Context, Engine
from django.utils.html import strip_tags
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

from arcadia.engine.tables import SWITCHES, Tables, all_tables
from characters.tables.switches import Switches

CHAPTERS = {
    "turns": "The month",
    "characters": "A gentleman",
    "society": "Society",
    "military": "The army",
    "duelling": "Duelling",
    "domains": "Holdings",
}
#: Begins a page's last paragraph, which says what is from the printed tables and what is a house ruling.
PROVENANCE = "† "
ALLOWED = {
    **nh3.ALLOWED_ATTRIBUTES,
    "p": {"class"},
    "div": {"class", "tabindex", "role", "aria-label"},
    "th": {"scope"},
}

markdown = MarkdownIt("commonmark").enable("table")
engine = Engine(
    dirs=[str(settings.ASSETS / "templates")],
    builtins=["turns.handbook.tables", "django.contrib.humanize.templatetags.humanize"],
)


class Page(NamedTuple):
    topic: str
    chapter: str
    title: str
    html: SafeString
    text: str
    #: Whether this campaign's house rules alter it.
    changed: bool


@cache
def sources() -> dict[str, list[Path]]:
    """By topic. Where two apps have the same topic, they share its page."""
    found: dict[str, list[Path]] = {}
    for app in CHAPTERS:
        for path in sorted((settings.ASSETS / "templates" / app / "rules").glob("*.md")):
            found.setdefault(path.stem, []).append(path)
    return found


def handbook(house_rules: dict) -> dict[str, Page]:
    return _handbook(msgspec.json.encode(house_rules))


@lru_cache(maxsize=16)
def _handbook(encoded: bytes) -> dict[str, Page]:
    house_rules = msgspec.json.decode(encoded)
    own, standard = Tables.under(house_rules), Tables.under({SWITCHES: house_rules.get(SWITCHES, {})})
    pages = {}
    for topic, paths in sources().items():
        if topic not in own[Switches].left_out:
            title, html = written(paths, own)
            marked = (
                html if house_rules.keys() <= {SWITCHES} else with_changes_marked(written(paths, standard)[1], html)
            )
            text = " ".join(unescape(strip_tags(html.replace("<", " <"))).split())
            pages[topic] = Page(topic, CHAPTERS[paths[0].parts[-3]], title, mark_safe(marked), text, marked != html)
    return pages


def figures_of(tables: Tables) -> Context:
    return Context({topic: tables[table] for topic, table in all_tables().items()})


def written(paths: list[Path], tables: Tables) -> tuple[str, str]:
    source = "\n#".join(path.read_text(encoding="utf-8") for path in paths)
    title, _, body = engine.from_string(source).render(figures_of(tables)).strip().partition("\n")
    html = markdown.render(body)
    html = re.sub(r"<table>\n.*?</table>", scrolling, html, flags=re.DOTALL)
    html = html.replace(f"<p>{PROVENANCE}", '<p class="provenance"><b>Where this comes from.</b> ')
    return unescape(title.lstrip("# ")), nh3.clean(html, attributes=ALLOWED, link_rel=None)


def scrolling(table: re.Match[str]) -> str:
    return f'<div class="scroll" tabindex="0" role="group" aria-label="Table">{table[0]}</div>'


def with_changes_marked(standard: str, own: str) -> str:
    if standard == own:
        return own
    before, after = (re.findall(r"<[^>]*>|[^<\s]+|\s+", html) for html in (standard, own))
    for change, _, _, start, end in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        for at in range(start, end):
            if change != "equal" and after[at].strip() and not after[at].startswith("<"):
                after[at] = f"<mark>{after[at]}</mark>"
    return "".join(after)
