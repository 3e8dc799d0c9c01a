"""The game's calendar, whose smallest unit is the month."""

import re
from enum import IntEnum
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db import models

Moon = IntEnum("Moon", "JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER")
SEASONS = ("winter", "spring", "summer", "autumn")
MONTHS_IN_A_SEASON = 3
MONTHS_IN_A_YEAR = 12


class Date(int):
    """A month of a year. It counts months, so `date + 6` is half a year on and `date - earlier` is a number of them."""

    __slots__ = ()

    @classmethod
    def of(cls, year: int, month: int) -> "Date":
        return cls(year * 12 + month - 1)

    @classmethod
    def parse(cls, text: str) -> "Date":
        if found := re.fullmatch(r"([0-9]{4})-(0[1-9]|1[0-2])", text):
            return cls.of(int(found[1]), int(found[2]))
        raise ValueError(f"“{text}” is not a month: write the year and the month, as in 1625-09.")

    @property
    def year(self) -> int:
        return self // 12

    @property
    def month(self) -> int:
        """1 for January, as `Moon` numbers them."""
        return self % 12 + 1

    @property
    def month_name(self) -> str:
        return Moon(self.month).name.title()

    @property
    def season(self) -> str:
        return SEASONS[self.month % 12 // 3]

    @property
    def season_start(self) -> "Date":
        return self + -(self.month % 3)

    @property
    def opens_season(self) -> bool:
        return self.month % 3 == 0

    @property
    def closes_season(self) -> bool:
        return self.month % 3 == 2

    @property
    def iso(self) -> str:
        return f"{self.year:04}-{self.month:02}"

    def __add__(self, months: int) -> "Date":
        return Date(int(self) + months)

    def __str__(self) -> str:
        return f"{self.month_name} {self.year}"


class MonthInput(forms.CharField):
    def prepare_value(self, value: Any) -> Any:
        return Date(value).iso if isinstance(value, int) else value

    def to_python(self, value: Any) -> Any:
        text = super().to_python(self.prepare_value(value))
        try:
            return Date.parse(text) if text else None
        except ValueError as error:
            raise ValidationError(str(error)) from None


class MonthField(models.IntegerField):
    """A `Date`: a number in the database, and 1625-09 in a form."""

    _pyi_private_set_type: Date | int
    _pyi_private_get_type: Date

    def from_db_value(self, value: int | None, *_: Any) -> Date | None:
        return None if value is None else Date(value)

    def to_python(self, value: Any) -> Date | None:
        return self.from_db_value(super().to_python(value))

    def get_prep_value(self, value: Any) -> Any:
        return int(value) if isinstance(value, Date) else super().get_prep_value(value)

    def formfield(self, *args: Any, **kwargs: Any) -> forms.Field | None:
        return models.Field.formfield(self, **{**kwargs, "form_class": MonthInput, "widget": forms.TextInput})
