from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest

from arcadia.campaigns.models import Membership, Role
from arcadia.campaigns.scoping import CampaignScopedAdmin, OneCampaignForm
from turns.gm import seats


class MemberForm(OneCampaignForm):
    def clean_role(self) -> str:
        role: str = self.cleaned_data["role"]
        if role != Role.GM and seats.is_last_gm(self.instance):
            raise forms.ValidationError("A campaign needs a GM. Make another member one first.")
        return role


@admin.register(Membership)
class MembershipAdmin(CampaignScopedAdmin):
    """People come in by joining, never by being added: a GM cannot list the site's accounts, or mail a stranger."""

    form = MemberForm
    list_display = fields = ("user", "campaign", "role")
    readonly_fields = ["user", "campaign"]
    list_filter = ["role"]
    search_fields = ["user__username"]
    ordering = ["user__username"]
    actions = None

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return super().has_delete_permission(request, obj) and not (obj and seats.is_last_gm(obj))

    def save_model(self, request: HttpRequest, obj: Membership, form: forms.ModelForm, change: bool) -> None:
        if form.has_changed():
            seats.change_role(obj, form.initial["role"], request.user)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Django would list his devices, and with them the notices of his letters."""
        return [str(each) for each in objs], {}, set(), []

    def delete_model(self, request: HttpRequest, obj: Membership) -> None:
        seats.remove(obj, request.user)
