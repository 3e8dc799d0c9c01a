"""Pages that belong to no one campaign."""

from django.urls import path

from turns.views.claim import claim
from turns.views.mail import mail_choices
from turns.views.tokens import revoke, tokens

urlpatterns = [
    path("accounts/mail/", mail_choices, name="mail_choices"),
    path("accounts/tokens/", tokens, name="tokens"),
    path("accounts/tokens/<int:number>/revoke/", revoke, name="revoke_token"),
    path("c/<slug:slug>/claim/<slug:secret>/", claim, name="claim"),
]
