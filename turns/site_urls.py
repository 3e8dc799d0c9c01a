"""Pages that belong to no one campaign, and those by which a visitor comes into one."""

from django.urls import include, path

from arcadia.campaigns.views import stop_seeing_as
from turns.api.tokens import revoke, tokens
from turns.home.views import joining
from turns.home.views.leaving import delete_account
from turns.notices.views import mail_choices, unsubscribe
from turns.own_games.views import play_now
from turns.transfer.views import claim

coming_in = [
    path("join/", joining.join, name="join"),
    path("join/<slug:invitation>/", joining.accept_invitation, name="invitation"),
    path("own-eyes/", stop_seeing_as, name="stop_seeing_as"),
]
urlpatterns = [
    path("play/", play_now, name="play_now"),
    path("c/<slug:slug>/", include((coming_in, "campaigns"))),
    path("accounts/delete/", delete_account, name="delete_account"),
    path("accounts/mail/", mail_choices, name="mail_choices"),
    path("accounts/mail/stop/<str:token>/", unsubscribe, name="unsubscribe"),
    path("accounts/tokens/", tokens, name="tokens"),
    path("accounts/tokens/<int:number>/revoke/", revoke, name="revoke_token"),
    path("c/<slug:slug>/claim/<slug:secret>/", claim, name="claim"),
]
