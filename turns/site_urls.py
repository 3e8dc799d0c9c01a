"""Pages that belong to no one campaign."""

from django.urls import path

from turns.views.mail import mail_choices

urlpatterns = [
    path("accounts/mail/", mail_choices, name="mail_choices"),
]
