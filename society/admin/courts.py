from django.contrib import admin

from characters.admin import GameRowAdmin
from society.models.arrests import Immunity, Misdeed
from society.models.embezzlement import Embezzlement
from society.models.gaol import Fine, GaolTerm
from society.models.tax import UnpaidTax
from society.tables.trials import Trials


@admin.register(Immunity)
class ImmunityAdmin(GameRowAdmin):
    list_display = ["man", "until"]


@admin.register(Misdeed)
class MisdeedAdmin(GameRowAdmin):
    list_display = ["man", "offence", "until"]
    table_keys = {"offence": lambda tables: tables[Trials].offences}


@admin.register(Embezzlement)
class EmbezzlementAdmin(GameRowAdmin):
    list_display = ["__str__", "until", "army", "penalty"]


@admin.register(GaolTerm)
class GaolTermAdmin(GameRowAdmin):
    list_display = ["man", "why", "begins", "months"]


@admin.register(Fine)
class FineAdmin(GameRowAdmin):
    list_display = ["man", "amount"]


@admin.register(UnpaidTax)
class UnpaidTaxAdmin(GameRowAdmin):
    list_display = ["charge", "amount"]
