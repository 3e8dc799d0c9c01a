from decimal import Decimal
from typing import Any

from django import forms
from django.db import models


class StepsInput(forms.DecimalField):
    def __init__(self, *, steps: int, **kwargs: Any) -> None:
        self.steps = steps
        super().__init__(min_value=0, max_value=99, step_size=Decimal(1) / steps, **kwargs)

    def prepare_value(self, value: Any) -> Any:
        return Decimal(value) / self.steps if isinstance(value, int) else value

    def clean(self, value: Any) -> int:
        return int(super().clean(value) * self.steps)

    def has_changed(self, initial: Any, data: Any) -> bool:
        return super().has_changed(self.prepare_value(initial), data)


class HalvesField(models.PositiveSmallIntegerField):
    """Stores 3.5 as 7, so that no fraction is stored, and shows a form 3.5."""

    _pyi_private_get_type: int
    steps = 2

    def formfield(self, *args: Any, **kwargs: Any) -> forms.Field | None:
        return models.Field.formfield(self, **{**kwargs, "form_class": StepsInput, "steps": self.steps})


class QuartersField(HalvesField):
    steps = 4
