"""Makes `{{ form }}` come out in the site's style, with no template of its own."""

from django import forms
from django.forms.renderers import DjangoTemplates


class StyledField(forms.BoundField):
    def __init__(self, form: forms.BaseForm, field: forms.Field, name: str) -> None:
        super().__init__(form, field, name)
        field.label_suffix = ""

    def css_classes(self, extra_classes: object = None) -> str:
        return "field"


class Renderer(DjangoTemplates):
    bound_field_class = StyledField
