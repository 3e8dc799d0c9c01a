"""Accounts are for the superuser: GMs hold no Django permission, so they do not see these pages."""

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import Group

from arcadia.accounts.models import User

admin.site.register(User, UserAdmin)
admin.site.unregister(Group)
