"""Accounts are for the superuser: GMs hold no Django permission, so they do not see these pages."""

from typing import Any

from allauth.account.admin import EmailAddressAdmin
from allauth.account.models import EmailAddress
from django import forms
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import AdminUserCreationForm, UserChangeForm
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.http import HttpRequest

from arcadia.accounts.addresses import is_anothers, set_address
from arcadia.accounts.models import User
from arcadia.writes.admin import StampedAdmin
from turns.gm.seats import close_account

admin.site.unregister(Group)
admin.site.unregister(EmailAddress)


class OwnAddressForm(forms.ModelForm):
    def clean_email(self) -> str:
        address: str = self.cleaned_data["email"]
        if address and "email" in self.changed_data and is_anothers(address, self.instance.pk):
            raise forms.ValidationError("Another account signs in with that address.")
        return address


class NewAccountForm(OwnAddressForm, AdminUserCreationForm):
    pass


class AccountForm(OwnAddressForm, UserChangeForm):
    pass


@admin.register(EmailAddress)
class AddressAdmin(StampedAdmin, EmailAddressAdmin):  # type: ignore[misc]  # allauth publishes no types
    def save_model(self, request: HttpRequest, obj: Any, form: forms.ModelForm, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if obj.primary or form.initial.get("email") == obj.user.email:
            set_address(obj.user, obj.email)


@admin.register(User)
class AccountAdmin(StampedAdmin, UserAdmin):
    not_relied_on = ("password", "last_login")
    form, add_form = AccountForm, NewAccountForm
    add_fieldsets = ((None, {"fields": ("username", "email", "usable_password", "password1", "password2")}),)

    def save_model(self, request: HttpRequest, obj: User, form: forms.ModelForm, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if "email" in form.changed_data:
            set_address(obj, obj.email)

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        close_account(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            close_account(user)
