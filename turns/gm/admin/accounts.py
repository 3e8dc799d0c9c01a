"""Accounts are for the superuser: GMs hold no Django permission, so they do not see these pages."""

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.http import HttpRequest

from arcadia.accounts.models import User
from turns.gm.seats import close_account

admin.site.unregister(Group)


@admin.register(User)
class AccountAdmin(UserAdmin):
    def delete_model(self, request: HttpRequest, obj: User) -> None:
        close_account(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            close_account(user)
