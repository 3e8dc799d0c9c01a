"""What every form gets from the site: its style, with no template of its own, and no control characters."""

from django import forms
from django.core.validators import ProhibitNullCharactersValidator
from django.forms.renderers import DjangoTemplates

from arcadia.text import validate_printable


class SiteField(forms.BoundField):
    def __init__(self, form: forms.BaseForm, field: forms.Field, name: str) -> None:
        super().__init__(form, field, name)
        field.label_suffix = ""
        if isinstance(field, forms.CharField) and not isinstance(field.widget, forms.PasswordInput):
            # In the place of Django's, which finds only one of them.
            others = (each for each in field.validators if not isinstance(each, ProhibitNullCharactersValidator))
            field.validators = [*others, validate_printable]

    def css_classes(self, extra_classes: object = None) -> str:
        return "field"


class Renderer(DjangoTemplates):
    bound_field_class = SiteField
