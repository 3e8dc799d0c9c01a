from typing import Any, ClassVar

from django.contrib import admin
from django.contrib.admin.utils import flatten_fieldsets
from django.db import connection
from django.db.models import Model
from django.http import HttpRequest
from django.utils.text import capfirst

from arcadia.writes import stamps


class StampedAdmin(admin.ModelAdmin):
    """Refuses to change or delete a row that is no longer as its page showed it."""

    #: Fields on the page that may change meanwhile, or that must not be in a stamp.
    not_relied_on: ClassVar[tuple[str, ...]] = ()

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> Any:
        row = super().get_object(request, object_id, from_field)
        if row and request.method == "POST" and connection.in_atomic_block:
            self.lock(row)
            row = super().get_object(request, object_id, from_field)
        if row:
            shown = set(flatten_fieldsets(self.get_fieldsets(request, row))).difference(self.not_relied_on)
            stamps.rely_on(request, self.facts_of(row, shown), f"“{row}”")
        return row

    def lock(self, row: Model) -> None:
        """Until the request's transaction ends, so that nothing comes between the check and the write."""
        type(row)._base_manager.select_for_update(no_key=True).filter(pk=row.pk).first()

    def facts_of(self, row: Model, names: set[str]) -> stamps.Facts:
        fields = (field for field in row._meta.fields if field.name in names)
        return {capfirst(str(field.verbose_name)): getattr(row, field.name) for field in fields}
