"""The one place that decides what a viewer may know of the world.

Pages, the API, forecasts and rivals are never handed the true world: they get one from which the secrets are missing.
"""

from collections import defaultdict
from contextlib import AbstractContextManager

from arcadia.engine.layout import Values, layout
from arcadia.engine.rows import GameRow, game_models
from arcadia.engine.snapshot import Snapshot
from arcadia.engine.tables import Tables
from arcadia.engine.world import World


class Knowledge:
    """A snapshot split into what everyone knows, and what each character knows besides."""

    def __init__(self, snapshot: Snapshot, tables: Tables, campaign_id: int = 0) -> None:
        self.campaign_id = campaign_id
        self.public: Snapshot = {label: [] for label in game_models()}
        self._true: dict[str, Snapshot] = defaultdict(lambda: defaultdict(list))
        self._masked: dict[str, Snapshot] = defaultdict(lambda: defaultdict(list))
        world = World(snapshot, campaign_id)
        for label, model in game_models().items():
            rows = world.keyed(model)
            for values in snapshot.get(label, ()):
                if values[0] in rows:
                    self._divide(label, rows[values[0]], values, tables)
        world.discard()

    def world(self, viewer: str = "") -> World:
        """A fresh world as that character knows it; with no viewer, as the public does."""
        world = World(self.public, self.campaign_id)
        world.overlay(self._true.get(viewer, {}))
        return world

    def with_secrets_of(self, world: World, viewer: str) -> AbstractContextManager[None]:
        """Let a public world hold one character's secrets for a while, which is cheaper than building him his own."""
        return world.overlaid_with(self._true.get(viewer, {}), instead_of=self._masked.get(viewer, {}))

    def _divide(self, label: str, row: GameRow, values: Values, tables: Tables) -> None:
        shown = masked(row, values, tables) if row.is_public else None
        if shown is not None:
            self.public[label].append(shown)
        if shown is not values:
            for confidant in set(row.confidants()):
                self._true[confidant][label].append(values)
                if shown is not None:
                    self._masked[confidant][label].append(shown)


def masked(row: GameRow, values: Values, tables: Tables) -> Values:
    if not row.secrets:
        return values
    appearance = row.appearance(tables)
    return tuple(
        appearance.get(field.name, field.get_default()) if field.name in row.secrets else value
        for field, value in zip(layout(type(row)).fields, values, strict=True)
    )
