from django.contrib import admin

from characters.admin.rows import GameRowAdmin
from characters.models import Bar, Charge, Debt, Grievance, Posting, Regard

__all__ = ["GameRowAdmin"]


@admin.register(Debt)
class DebtAdmin(GameRowAdmin):
    list_display = ["borrower", "lender", "amount", "due"]


@admin.register(Bar)
class BarAdmin(GameRowAdmin):
    list_display = ["man", "door", "until"]


@admin.register(Grievance)
class GrievanceAdmin(GameRowAdmin):
    list_display = ["by", "against", "kind", "since"]


@admin.register(Charge)
class ChargeAdmin(GameRowAdmin):
    list_display = ["accused", "offence", "martial", "guilty", "laid"]


@admin.register(Posting)
class PostingAdmin(GameRowAdmin):
    list_display = ["man", "cause", "begins", "months"]


@admin.register(Regard)
class RegardAdmin(GameRowAdmin):
    list_display = ["rival", "man", "points", "as_of"]
