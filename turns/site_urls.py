"""Pages that belong to no one campaign."""

from django.urls import path

from turns.api.tokens import revoke, tokens
from turns.home.views.leaving import delete_account
from turns.notices.views import mail_choices, unsubscribe
from turns.transfer.views import claim

urlpatterns = [
    path("accounts/delete/", delete_account, name="delete_account"),
    path("accounts/mail/", mail_choices, name="mail_choices"),
    path("accounts/mail/stop/<str:token>/", unsubscribe, name="unsubscribe"),
    path("accounts/tokens/", tokens, name="tokens"),
    path("accounts/tokens/<int:number>/revoke/", revoke, name="revoke_token"),
    path("c/<slug:slug>/claim/<slug:secret>/", claim, name="claim"),
]
