"""A month's rulings, as resolving and publishing read them."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import structs

from duelling.rules.challenges import as_asked
from turns.gazette.composing import QUIET
from turns.models import Turn
from turns.models.edition import FEATURES, Edition, Paragraph, Section, Story
from turns.models.rulings import Ruling
from turns.rules.rulings import AnyEffect, Rulings

EDITORIAL = "editorial"


def rulings_for(turn: Turn) -> Rulings:
    rulings = Rulings()
    by_key: dict[str, dict[str, Any]] = {
        Ruling.Kind.DIE.value: rulings.dice,
        Ruling.Kind.DECISION.value: rulings.decisions,
        Ruling.Kind.JUDGEMENT.value: rulings.judgements,
        Ruling.Kind.STRIKE.value: rulings.judgements,
    }
    effects = []
    for kind, key, value in turn.rulings.exclude(kind__in=Ruling.ON_THE_PAPER).values_list("kind", "key", "value"):
        if kind in by_key:
            by_key[kind][key] = value
        else:
            effects.append(value)
    for key, question in turn.rulings.filter(kind=Ruling.Kind.JUDGEMENT).values_list("key", "subject"):
        rulings.judgements[as_asked(key)] = question
    return structs.replace(rulings, effects=msgspec.convert(effects, list[AnyEffect]))


def wordings_for(turn: Turn) -> dict[str, str]:
    return dict(turn.rulings.filter(kind=Ruling.Kind.WORDING).values_list("key", "value"))


def headline_key(edition: Edition) -> str:
    """His headline goes with the lead story that he wrote it for."""
    return f"headline-{edition.lead.id}" if edition.lead else "headline"


def feature_headlines(edition: Edition) -> dict[str, str]:
    """By the key under which each may be reworded."""
    features = (each for section in edition.sections if section.key == FEATURES for each in section.paragraphs)
    return {f"headline-{each.stories[0].id}": each.place for each in features}


def reworded(edition: Edition, wordings: Mapping[str, str]) -> Edition:
    """A story whose wording is empty is struck out, and the lead takes its headline with it."""
    if not wordings:
        return edition

    def retold(stories: list[Story]) -> list[Story]:
        told = (
            structs.replace(each, text=wordings[each.id], marks=None) if each.id in wordings else each
            for each in stories
        )
        return [story for story in told if story.text]

    def heading(section: Section, paragraph: Paragraph) -> str:
        return (section.key == FEATURES and wordings.get(f"headline-{paragraph.stories[0].id}")) or paragraph.place

    def reset(section: Section) -> Section:
        paragraphs = (Paragraph(heading(section, each), retold(each.stories)) for each in section.paragraphs)
        return structs.replace(section, paragraphs=[each for each in paragraphs if each.stories])

    lead = next(iter(retold([edition.lead] if edition.lead else [])), None)
    return structs.replace(
        edition,
        headline=wordings.get(headline_key(edition)) or (edition.headline if lead else QUIET),
        lead=lead,
        sections=[section for section in map(reset, edition.sections) if section.paragraphs],
        editorial=wordings.get(EDITORIAL, ""),
    )
