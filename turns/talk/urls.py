from django.urls import path

from turns.talk.views import invitations

pages = [
    path("invitations/", invitations.board, name="invitations"),
    path("invitations/<int:number>/", invitations.answer, name="invitation"),
]
