"""A world that is played many times over from one beginning."""

from copy import deepcopy
from typing import Any, NamedTuple

from arcadia.engine.layout import layout
from arcadia.engine.rows import GameRow
from arcadia.engine.snapshot import Snapshot
from arcadia.engine.world import World


class Image(NamedTuple):
    """A row as it began."""

    row: GameRow
    attributes: dict[str, Any]
    links: dict[str, Any]

    @classmethod
    def of(cls, row: GameRow) -> "Image":
        return cls(row, with_own_documents(row, vars(row)), dict(row._state.fields_cache))

    def restore(self) -> None:
        vars(self.row).clear()
        vars(self.row).update(with_own_documents(self.row, self.attributes))
        self.row._state.fields_cache = dict(self.links)


def with_own_documents(row: GameRow, attributes: dict[str, Any]) -> dict[str, Any]:
    columns = layout(type(row))
    return attributes | {columns.attnames[at]: deepcopy(attributes[columns.attnames[at]]) for at in columns.documents}


class RewindableWorld(World):
    """A play changes few rows, and putting those back costs far less than building them all again."""

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        self._images: dict[type[GameRow], list[Image]] = {}

    def rewind(self) -> None:
        used = list(self._row_sets)
        self._row_sets = {model: self._row_sets[model] for model in self._images}
        for model, images in self._images.items():
            for image in images:
                if image.row.__dict__ != image.attributes:
                    image.restore()
            row_set = self._row_sets[model]
            row_set.rows, row_set.indexes, row_set.by_field = {image.row.key: image.row for image in images}, {}, {}
        # What was first asked for during the last play is built anew, now that all that it links to is as it began.
        for model in used:
            self._row_set(model)
        for model in self._row_sets.keys() - self._images.keys():
            self._images[model] = [Image.of(row) for row in self.all(model)]
