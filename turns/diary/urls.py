from django.urls import path

from turns.diary.views import invitations, occasions

pages = [
    path("invitations/", invitations.board, name="invitations"),
    path("invitations/<int:number>/", invitations.answer, name="invitation"),
    path("invitations/<slug:key>/<int:week>/", invitations.call_on, name="call_on"),
    path("occasions/new/", occasions.hold, name="hold_occasion"),
    path("occasions/<slug:key>/call-off/", occasions.call_off, name="call_off_occasion"),
    path("occasions/<month:date>/<slug:key>/", occasions.occasion, name="occasion"),
]
